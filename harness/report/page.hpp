#pragma once

// What the parts of the HTML report share.

#include "mock_server/util/json.hpp"

#include <pugixml.hpp>

namespace rehearse {

using Node = pugi::xml_node;

/// pugixml escapes all text and attributes, so a client's words cannot become markup.
Node add_element(Node parent, const char* tag, std::string_view text = {},
                 std::string_view css_class = {});

/// A link to the section of a client's scenario, the clients being counted from 0.
Node add_entry_link(Node parent, size_t client, const Json& entry, std::string_view text,
                    std::string_view css_class = {});

/// That section: the findings, their differences, and the transcript with their places marked.
void add_entry_section(Node parent, const Json& report, size_t client, const Json& entry);

} // namespace rehearse

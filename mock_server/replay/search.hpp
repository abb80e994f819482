#pragma once

#include "mock_server/api/request.hpp"

namespace rehearse {

/// The lower-case words of a text or a name, without the commonest English ones.
std::vector<std::string> keywords(std::string_view text);

/// The candidates that share a word with the query, best first, by BM25 over names, descriptions,
/// argument names and argument descriptions.
std::vector<const Tool*> rank_tools(const std::vector<const Tool*>& candidates,
                                    std::string_view query);

/// Runs a tool search tool on the request's deferred tools. Gives the call and its result, as
/// blocks.
Json search_tools(const Request& request, const Tool& searcher, std::string_view query,
                  uint64_t seed);

} // namespace rehearse

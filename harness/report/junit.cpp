#include "harness/report/junit.hpp"

#include "harness/report/report.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <re2/re2.h>

#include <sstream>

namespace rehearse {
namespace {

/// For text that `printable` has been over: XML forbids two more characters.
std::string xml_safe(std::string text) {
  RE2::GlobalReplace(&text, R"([\x{FFFE}\x{FFFF}])", "\uFFFD");
  return text;
}

void set_attribute(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = xml_safe(printable(value)).c_str();
}

void add_case(pugi::xml_node suite, const Json& entry) {
  const std::string_view id = text_of(entry, "id");
  const std::string_view verdict = text_of(entry, "verdict");
  auto node = suite.append_child("testcase");
  set_attribute(node, "classname", id.substr(0, id.find('/')));
  set_attribute(node, "name", id);
  set_attribute(node, "time", fmt::to_string(number_or(entry, "seconds", 0)));
  const std::string details = xml_safe(fmt::to_string(fmt::join(describe_entry(entry), "\n")));
  if (is_new_failure(entry)) {
    auto failure = node.append_child(verdict == "fail" ? "failure" : "error");
    set_attribute(failure, "type", text_of(at_path(entry, "findings.0.rule")));
    set_attribute(failure, "message", text_of(at_path(entry, "findings.0.message")));
    failure.text() = details.c_str();
    return;
  }
  if (verdict != "pass" && verdict != "warn") {
    set_attribute(node.append_child("skipped"), "message",
                  verdict == "skip" ? text_or(entry, "reason")
                                    : "known failure: " + text_or(entry, "known"));
  }
  if (!details.empty()) node.append_child("system-out").text() = details.c_str();
}

} // namespace

std::string junit_report(const Json::array_t& reports) {
  pugi::xml_document document;
  auto root = document.append_child("testsuites");
  for (const Json& report : reports) {
    auto suite = root.append_child("testsuite");
    set_attribute(suite, "name", client_label(report));
    for (const Json& entry : items_of(report, "scenarios")) add_case(suite, entry);
    auto problems = strings_of(get(report, "problems"));
    if (nothing_ran(report)) problems.emplace_back("nothing ran");
    for (const auto& problem : problems) {
      add_case(suite, {{"id", "run/" + problem},
                       {"verdict", "fail"},
                       {"findings", {{{"rule", "run"}, {"message", problem}}}}});
    }
    for (const auto& [name, query] :
         {std::pair("tests", "testcase"), std::pair("failures", "testcase/failure"),
          std::pair("errors", "testcase/error"), std::pair("skipped", "testcase/skipped")}) {
      suite.append_attribute(name) = suite.select_nodes(query).size();
    }
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

} // namespace rehearse

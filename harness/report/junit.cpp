#include "harness/report/junit.hpp"

#include "harness/report/report.hpp"
#include "harness/report/summary.hpp"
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

void add_cause_properties(pugi::xml_node suite, const Json& report) {
  if (get(report, "causes").empty()) return;
  auto properties = suite.append_child("properties");
  for (const Json& cause : report["causes"]) {
    const auto property = properties.append_child("property");
    set_attribute(property, "name", "cause: " + text_or(cause, "cause"));
    set_attribute(
        property, "value",
        fmt::format("{}; simplest: {}", describe_reach(cause), text_of(cause, "simplest")));
  }
}

void add_case(pugi::xml_node suite, const Json& entry) {
  const std::string_view id = text_of(entry, "id");
  const Verdict verdict = verdict_in(entry);
  auto node = suite.append_child("testcase");
  set_attribute(node, "classname", id.substr(0, id.find('/')));
  set_attribute(node, "name", id);
  set_attribute(node, "time", fmt::to_string(number_or(entry, "seconds", 0)));
  const std::string details = xml_safe(fmt::to_string(fmt::join(describe_entry(entry), "\n")));
  if (is_new_failure(entry)) {
    auto failure = node.append_child(verdict == Verdict::fail ? "failure" : "error");
    set_attribute(failure, "type", text_of(at_path(entry, "findings.0.rule")));
    set_attribute(failure, "message", text_of(at_path(entry, "findings.0.message")));
    failure.text() = details.c_str();
    return;
  }
  if (verdict > Verdict::warn) {
    set_attribute(node.append_child("skipped"), "message",
                  verdict == Verdict::skip ? text_or(entry, "reason")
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
    add_cause_properties(suite, report);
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

#include "harness/cli/report_files.hpp"

#include "harness/report/html.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/markdown.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/files.hpp"

namespace rehearse {

void ReportFiles::add_options(CLI::App& command) {
  command.add_option("--json", json, "Write the report as JSON")->type_name("FILE");
  command.add_option("--junit", junit, "Write the report as JUnit XML")->type_name("FILE");
  command.add_option("--html", html, "Write the report as one HTML page")->type_name("FILE");
  command.add_option("--markdown", markdown, "Write a summary as Markdown")->type_name("FILE");
}

void ReportFiles::write(const Json::array_t& reports) const {
  if (!json.empty() && reports.size() > 1)
    throw InputError("--json holds one client, but the reports are of {}", reports.size());
  if (!json.empty()) write_file(json, dump(reports[0], 1) + "\n");
  if (!junit.empty()) write_file(junit, junit_report(reports));
  if (!html.empty()) write_file(html, html_report(reports));
  if (!markdown.empty()) write_file(markdown, markdown_report(reports));
}

} // namespace rehearse

#include "harness/host_script/script.hpp"

#include "harness/host_script/event.hpp"
#include "harness/host_script/hook_program.hpp"
#include "mock_server/rules/rule.hpp"
#include "mock_server/util/error.hpp"

namespace rehearse::code_mode {
namespace {

const Json& script_defaults() {
  static const Json defaults = DataFile::embedded("harness/host_script/defaults.yaml").root();
  return defaults;
}

void check_entry(const DataFile& file, const std::string& path, bool is_pattern) {
  const Json& entry = at_path(file.root(), path);
  if (is_pattern && Pattern::count_kinds(entry) != 1) {
    file.fail(path, "a pattern names exactly one event, such as `call: {}`");
  }
  for (const auto& [key, companion] : {std::pair{"until", "at_most"}, {"after", "not_before"}}) {
    if (has_field(entry, key)) {
      check_entry(file, join_path(path, key), true);
    } else if (has_field(entry, companion)) {
      file.fail(join_path(path, companion), fmt::format("this needs `{}`", key));
    }
  }
  if (!has_field(entry, "rule")) return;
  try {
    find_rule(text_of(entry, "rule"));
  } catch (const InputError& error) {
    file.fail(join_path(path, "rule"), error.what());
  }
}

/// A hook as a settings file has it.
Json hook_setting(const Json& hook, const std::string& case_url) {
  const std::string_view name = text_of(hook, "name");
  const std::string_view type = text_of(hook, "type");
  Json setting{{"type", type}};
  if (type == "command") {
    setting["command"] =
        text_or(hook, "command", hook_command(fmt::format("{}/command/{}", case_url, name)));
  } else if (type == "http") {
    setting["url"] = fmt::format("{}/http/{}", case_url, name);
  } else {
    setting.update({{"server", "rehearse"}, {"tool", name}});
  }
  for (const char* key : {"timeout", "onFailure"}) {
    if (has_field(hook, key)) setting[key] = hook[key];
  }
  return setting;
}

} // namespace

Json script_shapes() {
  return DataFile::embedded("harness/host_script/shapes.yaml").root();
}

void check_script(const DataFile& file) {
  const Json& script = get(file.root(), "host");
  check_entry(file, "host", false);
  if (get(script, "expect").empty()) file.fail("host.expect", "a pass needs an expectation");
  for (const std::string_view list : {"answers", "user", "expect"}) {
    for (size_t i = 0; i < items_of(script, list).size(); ++i) {
      check_entry(file, fmt::format("host.{}.{}", list, i), list != "user");
    }
  }
}

const Json& default_request() {
  return get(script_defaults(), "request");
}

size_t spare_turns(const Json& script) {
  const auto waits = [](const Json& step) { return text_of(step, "action") == "wait"; };
  return std::ranges::any_of(items_of(script, "user"), waits) ? 3 : 0;
}

double time_scale(const Json& script) {
  return number_or(get(script, "start"), "time_scale", 1);
}

Json describe_host(const Json& script, const std::string& case_url) {
  Json host = get(script_defaults(), "start");
  if (has_field(script, "start")) host.merge_patch(script["start"]);
  if (const Json& env = at_path(script, "start.env"); !env.is_null()) host["env"] = env;
  host["url"] = case_url;
  host["time_scale"] = time_scale(script);
  for (const Json& hook : items_of(script, "hooks")) {
    Json group{{"hooks", Json::array({hook_setting(hook, case_url)})}};
    if (has_field(hook, "matcher")) group["matcher"] = hook["matcher"];
    host["settings"]["user"]["hooks"][text_or(hook, "event")].push_back(std::move(group));
  }
  return host;
}

} // namespace rehearse::code_mode

#include "mock_server/api/catalog.hpp"

#include "mock_server/util/data_file.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

/// Code execution's versions are also the names of callers.
void add_caller_shapes(const Json& tools, Json& shapes) {
  std::string names = "enum direct code_execution_20250825";
  Json caller{{"$by", "type"}, {"direct", Json::object()}};
  caller["code_execution_20250825"] = {{"tool_id!", "string"}};
  for (const auto& [type, entry] : fields_of(tools)) {
    if (get(entry, "calls_tools") != true) continue;
    names += " " + type;
    caller[type] = {{"tool_id!", "string"}};
  }
  shapes["caller_name"] = names;
  shapes["caller"] = std::move(caller);
}

} // namespace

bool Model::lacks(std::string_view capability) const {
  return has(lacking, capability);
}

bool ToolType::runs_on(const Model& model) const {
  return model.version >= since && (before == 0 || model.version < before) && !model.lacks(needs) &&
         std::ranges::none_of(not_on,
                              [&](const auto& glob) { return glob_matches(glob, model.id); });
}

Catalog::Catalog(const std::vector<std::string>& extensions) {
  Json all = DataFile::embedded("mock_server/api/catalog.yaml").root();
  Json shapes = DataFile::embedded("mock_server/api/shapes.yaml").root();
  add_caller_shapes(all["tools"], shapes);
  for (const auto& path : extensions) {
    const DataFile file = DataFile::read(path);
    file.require_shape(Shapes(shapes), "catalog_file");
    for (const Json& beta : items_of(file.root(), "betas")) all["betas"].push_back(beta);
    for (const auto& [id, entry] : fields_of(get(file.root(), "models"))) all["models"][id] = entry;
    for (const auto& [type, entry] : fields_of(get(file.root(), "tools"))) {
      all["tools"][type] = entry;
      try {
        add_tool(type, entry, shapes);
        const Shapes trial(shapes);
      } catch (const InputError& error) {
        file.fail(fmt::format("tools.{}.fields", type), error.what());
      }
    }
    add_caller_shapes(all["tools"], shapes);
  }
  m_betas = strings_of(all["betas"]);
  for (const auto& [id, entry] : fields_of(all["models"])) add_model(id, entry);
  for (const auto& [type, entry] : fields_of(all["tools"])) add_tool(type, entry, shapes);
  m_shapes = std::make_unique<Shapes>(shapes);
}

const Catalog& Catalog::built_in() {
  static const Catalog catalog;
  return catalog;
}

void Catalog::add_model(const std::string& id, const Json& entry) {
  const auto words = split(id, '-');
  const auto line = std::ranges::find_if(
      words, [](std::string_view word) { return word != "claude" && word[0] > '9'; });
  for (const auto& alias : strings_of(get(entry, "aliases")))
    m_model_index[alias] = m_models.size();
  m_model_index[id] = m_models.size();
  m_models.push_back({
      .id = id,
      .line = std::string(line == words.end() ? "" : *line),
      .version = number_or(entry, "version", 99),
      .created = text_or(entry, "created", "1970-01-01"),
      .retired = get(entry, "retired") == true,
      .binds_thinking = get(entry, "binds_thinking") == true,
      .max_input_tokens = static_cast<size_t>(number_or(entry, "max_input_tokens", 1'000'000)),
      .max_tokens = static_cast<size_t>(number_or(entry, "max_tokens", 128'000)),
      .cache_minimum = static_cast<size_t>(number_or(entry, "cache_minimum", 512)),
      .lacking = strings_of(get(entry, "lacks")),
  });
}

void Catalog::add_tool(const std::string& type, const Json& entry, Json& shapes) {
  static const std::map<std::string_view, ToolKind> kinds{{"client", ToolKind::client},
                                                          {"wait", ToolKind::wait},
                                                          {"toolset", ToolKind::toolset},
                                                          {"server", ToolKind::server},
                                                          {"mcp", ToolKind::mcp}};
  ToolType tool{
      .type = type,
      .name = text_or(entry, "name"),
      .kind = kinds.at(text_of(entry, "kind")),
      .family = text_or(entry, "family", text_of(entry, "name")),
      .betas = strings_of(get(entry, "betas")),
      .since = number_or(entry, "since", 0),
      .before = number_or(entry, "before", 0),
      .not_on = strings_of(get(entry, "not_on")),
      .needs = text_or(entry, "needs"),
      .tokens = static_cast<size_t>(number_or(entry, "tokens", 500)),
      .calls_tools = get(entry, "calls_tools") == true,
      .called_from_code = get(entry, "called_from_code") == true,
      .example = fields_of(get(entry, "example")),
      .halt_text = text_or(entry, "halt_text"),
  };
  Json shape = fields_of(get(entry, "fields"));
  shape["$with"] = text_or(entry, "kind") + "_tool";
  if (tool.kind != ToolKind::toolset && !tool.name.empty()) shape["name!"] = "enum " + tool.name;
  for (const bool enabled : {true, false}) {
    for (const auto& name : strings_of(get(entry, enabled ? "members" : "members_off"))) {
      tool.members.push_back({name, enabled, fields_of(get(get(entry, "member_inputs"), name))});
      shape["configs~"][name + "~"] = "member_config";
    }
  }
  shapes["tool"][type] = std::move(shape);
  m_tools[type] = std::move(tool);
}

const Model* Catalog::model(std::string_view id) const {
  const auto found = m_model_index.find(id);
  return found == m_model_index.end() ? nullptr : &m_models[found->second];
}

const ToolType* Catalog::tool(std::string_view type) const {
  const auto found = m_tools.find(type);
  return found == m_tools.end() ? nullptr : &found->second;
}

bool Catalog::knows_beta(std::string_view beta) const {
  return std::ranges::any_of(m_betas, [&](std::string_view known) {
    return known.ends_with('*') ? beta.starts_with(known.substr(0, known.size() - 1))
                                : beta == known;
  });
}

} // namespace rehearse

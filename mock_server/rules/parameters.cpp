#include "mock_server/rules/review.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

const Rule k_unknown_model(
    {"model/unknown", Level::should, Basis::observed, k_real_traffic,
     "The API answers 404 for a model that it does not have. One that our catalogue lacks may be "
     "newer than the catalogue, so it is served, with no rule about what it supports.",
     "model: claude-sonet-5", "model: claude-sonnet-5"});

const Rule
    k_model_lacks({"model/unsupported-feature", Level::must, Basis::observed, k_real_traffic,
                   "Output formats and effort levels depend on the model, as the Models API tells.",
                   "model: claude-opus-4-6, output_config: {effort: xhigh}",
                   "model: claude-opus-4-6, output_config: {effort: max}"});

const Rule k_max_tokens(
    {"model/max-tokens", Level::must, Basis::observed, k_quoted_errors,
     "`max_tokens` is at most the model's limit, unless an output beta lifts it.",
     "model: claude-haiku-4-5, max_tokens: 64001", "model: claude-haiku-4-5, max_tokens: 64000"});

const Rule k_too_long({"model/prompt-too-long", Level::must, Basis::documented, "/api/errors",
                       "The input fits the context window. Our token counts are estimates, so the "
                       "mock refuses only at "
                       "three times the window.",
                       "model: claude-haiku-4-5, system: {$letters: 2500000}",
                       "model: claude-opus-5, system: {$letters: 2500000}"});

const Rule k_maybe_too_long({"model/prompt-may-be-too-long", Level::must, Basis::inferred,
                             "/api/errors",
                             "By our estimate of its tokens, the input is over the context window.",
                             "model: claude-haiku-4-5, system: {$letters: 900000}",
                             "model: claude-haiku-4-5, system: {$letters: 700000}"});

const Rule k_sampling_removed(
    {"sampling/removed", Level::must, Basis::documented, "/api/migration-2026-10-21",
     "Under version 2026-10-21 there is no `temperature`, `top_p` or `top_k`, even at its default.",
     "temperature: 1, headers: {anthropic-version: 2026-10-21}", "temperature: 1"});

const Rule k_sampling_range({"sampling/range", Level::must, Basis::observed, k_real_traffic,
                             "`temperature` and `top_p` lie between 0 and 1.", "temperature: 1.5",
                             "temperature: 1"});

const Rule k_sampling_both({"sampling/temperature-and-top-p", Level::must, Basis::observed,
                            k_quoted_errors,
                            "From Opus 4.1 on, a request has `temperature` or `top_p`, not both.",
                            "model: claude-haiku-4-5, temperature: 0.5, top_p: 0.9",
                            "model: claude-sonnet-4-0, temperature: 0.5, top_p: 0.9"});

const Rule k_zero_tokens(
    {"request/zero-max-tokens", Level::must, Basis::documented, "/build-with-claude/prompt-caching",
     "`max_tokens: 0` only warms the cache. It does not go with streaming, a thinking budget, an "
     "output format or a forced tool.",
     "max_tokens: 0, stream: true", "max_tokens: 0"});

void check_sampling(const Request& request, Review& review) {
  int given = 0;
  for (const auto [key, element] : request.body.fields()) {
    if (element.is_null() || (key != "temperature" && key != "top_p" && key != "top_k")) continue;
    const std::string path(key);
    if (request.version >= k_current_version) {
      review.at(k_sampling_removed, path, "is not supported in API version {}", request.version);
    }
    const double number = Value(element).number();
    // Some SDKs send -1 for a top_p that is not set.
    if (key == "top_k" || (key == "top_p" && number == -1)) continue;
    if (number < 0 || number > 1) review.at(k_sampling_range, path, "range: 0..1");
    ++given;
  }
  if (given == 2 && request.model != nullptr && request.model->version > 4) {
    review.say(
        k_sampling_both, "top_p",
        "`temperature` and `top_p` cannot both be specified for this model. Please use only one.");
  }
}

void check_model(const Request& request, const Model& model, Review& review) {
  if (request.output_format() && model.lacks("structured_outputs")) {
    review.say(k_model_lacks, "output_config.format", "'{}' does not support output format.",
               model.id);
  }
  if (const auto effort = request.body["output_config"]["effort"].text(); !effort.empty()) {
    if (model.lacks("effort")) {
      review.say(k_model_lacks, "output_config.effort",
                 "This model does not support the effort parameter.");
    } else if (model.lacks(fmt::format("effort.{}", effort))) {
      review.say(
          k_model_lacks, "output_config.effort",
          "This model does not support effort level '{}'. Supported levels: high, low, {}medium.",
          effort, model.lacks("effort.max") ? "" : "max, ");
    }
  }
  const double max_tokens = request.body["max_tokens"].number();
  if (max_tokens > static_cast<double>(model.max_tokens) && !request.has_beta("output-")) {
    review.at(k_max_tokens, "max_tokens",
              "{:.0f} > {}, which is the maximum allowed number of output tokens for {}",
              max_tokens, model.max_tokens, model.id);
  }
  if (request.endpoint == Endpoint::count_tokens || request.body["context_management"]) return;
  if (const size_t tokens = request.estimate_tokens(); tokens > model.max_input_tokens) {
    review.say(tokens > 3 * model.max_input_tokens ? k_too_long : k_maybe_too_long, "messages",
               "prompt is too long: {} tokens > {} maximum", tokens, model.max_input_tokens);
  }
}

} // namespace

void check_parameters(const Request& request, Review& review) {
  check_sampling(request, review);
  if (request.model != nullptr) {
    check_model(request, *request.model, review);
  } else if (!request.model_id.empty()) {
    std::vector<std::string_view> ids;
    for (const Model& model : request.catalog.models()) ids.push_back(model.id);
    review.at(k_unknown_model, "model", "{} is not in the catalogue{}", clip(request.model_id, 100),
              did_you_mean(request.model_id, ids));
  }
  if (request.body["max_tokens"].number(1) == 0 &&
      (request.streams || request.thinking["type"].text() == "enabled" || request.output_format() ||
       request.forces_tool())) {
    review.at(k_zero_tokens, "max_tokens",
              "0 cannot be used with streaming, thinking, an output format or a forced tool");
  }
}

} // namespace rehearse

#include "mock_server/api/image_size.hpp"
#include "mock_server/rules/review.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_citations_page = "/build-with-claude/citations";

const Rule k_image_limits(
    {"image/limits", Level::must, Basis::documented, "/build-with-claude/vision",
     "A request has at most 600 images, each at most 10 MiB of base64 and 8000 pixels a side. The "
     "mock reads the size of PNG and JPEG images.",
     "messages: [{role: user, content: [{$times: 601, <<: *image}]}]",
     "messages: [{role: user, content: [{$times: 600, <<: *image}]}]"});

const Rule k_screenshot_size(
    {"toolset/image-too-large", Level::must, Basis::documented,
     "/agents-and-tools/tool-use/computer-use-tool",
     "An image in a member's result is not scaled down. It is at most 2576 pixels a side, and 4784 "
     "tiles of 28 by 28.",
     "turns: [[*browser_call], [{<<: *browser_result, content: [{type: image, source: "
     "{type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAADwAAAAhw}}]}]]",
     "turns: [[*browser_call], [{<<: *browser_result, content: [{type: image, source: "
     "{type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAB4AAAAQ4}}]}]]",
     400, "image_dimensions_too_large"});

const Rule k_citations_mixed({"citations/all-or-none", Level::must, Basis::documented,
                              k_citations_page,
                              "Citations are on for all documents of a request, or for none.",
                              "messages: [{role: user, content: [*cited, *document, *text]}]",
                              "messages: [{role: user, content: [*cited, *cited, *text]}]"});

const Rule k_citations_unsupported(
    {"citations/unsupported", Level::must, Basis::documented, k_citations_page,
     "Citations do not go with an output format, nor with Claude 3 Haiku.",
     "messages: [{role: user, content: [*cited]}], output_config: {format: {type: json_schema, "
     "schema: *closed}}",
     "messages: [{role: user, content: [*document]}], output_config: {format: {type: json_schema, "
     "schema: *closed}}"});

const Rule k_user_citations(
    {"citations/in-user-text", Level::must, Basis::documented, "/api/migration-2026-10-21",
     "Under version 2026-10-21 a user's text carries no citations.",
     "headers: {anthropic-version: 2026-10-21}, messages: [{role: user, content: [{<<: *text, "
     "citations: "
     "[{type: web_search_result_location, cited_text: a, url: b, encrypted_index: c}]}]}]",
     "headers: {anthropic-version: 2026-10-21}, messages: [{role: user, content: [{<<: *text, "
     "citations: []}]}]"});

class MediaChecker {
public:
  MediaChecker(const Request& request, Review& review) : m_request(request), m_review(review) {}

  /// `value` is `owner`'s JSON, or a block inside it.
  void visit(const Block& owner, Value value, std::string_view type) {
    if (type == "image") {
      check_image(owner, value);
    } else if (type == "document") {
      ++(value["citations"]["enabled"].is_true() ? m_cited : m_uncited);
    } else if (type == "text") {
      if (m_request.version >= k_current_version && value["citations"].items().size() > 0) {
        m_review.at(k_user_citations, m_request.path(owner),
                    "citations are not allowed in a user message");
      }
    } else {
      for (const Value item : value["content"].items()) visit(owner, item, item["type"].text());
    }
  }

  void finish() {
    if (m_images > 600) m_review.at(k_image_limits, "messages", "at most 600 images are allowed");
    if (m_cited == 0) return;
    if (m_uncited > 0) {
      m_review.say(k_citations_mixed, "messages",
                   "Citations must be either enabled or disabled on all `document` blocks.");
    }
    if (m_request.model_lacks("citations")) {
      m_review.say(k_citations_unsupported, "model", "'{}' does not support citations.",
                   m_request.model->id);
    }
    if (m_request.output_format()) {
      m_review.say(k_citations_unsupported, "output_config.format",
                   "Citations cannot be enabled when an output format is set.");
    }
  }

private:
  void check_image(const Block& owner, Value image) {
    ++m_images;
    const std::string_view data = image["source"]["data"].text();
    const auto [width, height] = image_size(data);
    if (data.size() > (10U << 20U) || std::max(width, height) > 8000) {
      m_review.at(k_image_limits, m_request.path(owner),
                  "image exceeds 10 MB or 8000 pixels a side");
    } else if (!owner.toolset.empty() &&
               image["transformations"]["oversized_image"].text() != "downsize" &&
               (std::max(width, height) > 2576 ||
                ((width + 27) / 28) * ((height + 27) / 28) > 4784)) {
      m_review.at(k_screenshot_size, m_request.path(owner),
                  "an image of {}x{} pixels is too large for a toolset result", width, height);
    }
  }

  const Request& m_request;
  Review& m_review;
  size_t m_images = 0;
  size_t m_cited = 0;
  size_t m_uncited = 0;
};

} // namespace

void check_media(const Request& request, Review& review) {
  MediaChecker checker(request, review);
  for (const Turn& turn : request.turns) {
    if (turn.role != Role::user) continue;
    for (const Block& block : turn.blocks) {
      if (!block.content.is_string()) checker.visit(block, block.json, block.type);
    }
  }
  checker.finish();
}

} // namespace rehearse

#include "mock_server/service/mock_service.hpp"

#include "mock_server/api/tool_references.hpp"
#include "mock_server/rules/review.hpp"
#include "mock_server/service/models_route.hpp"
#include "mock_server/service/proxy.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

void give(JournalEntry& entry, Reply reply, std::string source) {
  entry.answer = {std::make_shared<const Reply>(std::move(reply)), std::move(source)};
}

/// True if a finding refuses the request.
bool refuse(JournalEntry& entry) {
  const Finding* failure = first_failure(entry.findings);
  if (failure != nullptr) give(entry, refusal_reply(*failure), "refused");
  return failure != nullptr;
}

void describe(const Request& request, JournalEntry& entry) {
  entry.model = prefix(request.model_id, 200);
  entry.betas = fmt::to_string(fmt::join(request.betas, ","));
  if (!request.blocks.empty())
    entry.conversation = mix(hash_bytes(entry.key), request.blocks[0].fingerprint().hash);
  for (const Tool* tool : visible_tools(request)) {
    entry.visible_tools.append(tool->kind == ToolKind::mcp ? tool->json["mcp_server_name"].text()
                                                           : tool->name) += ',';
  }
}

} // namespace

MockService::MockService(const Catalog& catalog, const Options& options, Observer observer,
                         Proxy* proxy)
    : m_pace(options.pace), m_stall_seconds(options.stall_seconds), m_observer(std::move(observer)),
      m_proxy(proxy), m_gate(catalog, options.allow), m_responder(options.replies) {}

HttpResponse MockService::handle(HttpRequest& request) {
  if (request.path().starts_with("/_rehearse")) return handle_own_route(request);
  JournalEntry entry{.time = std::chrono::system_clock::now(),
                     .method = request.method,
                     .target = request.target,
                     .key = std::string(api_key(request.headers)),
                     .version = std::string(header(request.headers, "anthropic-version"))};
  if (request.fault != HttpRequest::Fault::none) {
    entry.findings.push_back(body_fault(request));
    request.body = {};
    refuse(entry);
  } else if (const auto endpoint = endpoint_at(request.method, request.path())) {
    answer_conversation(request, *endpoint, entry);
  } else {
    answer_other(request, entry);
  }

  if (!entry.answer.reply) {
    entry.request_body = request.body;
    return m_proxy->relay(request, [this, entry](Reply reply) mutable {
      give(entry, std::move(reply), "upstream");
      file(std::move(entry));
    });
  }
  Pace pace = m_pace;
  if (entry.answer.fault == Fault::stall) pace.stall_seconds = m_stall_seconds;
  HttpResponse response = transmit(entry.answer.reply, pace);
  if (header(response.headers, "request-id").empty()) {
    response.headers.emplace_back("request-id",
                                  make_id("req_", mix(entry.conversation, request.body.size())));
  }
  entry.request_body = std::move(request.body);
  file(std::move(entry));
  return response;
}

void MockService::file(JournalEntry&& entry) {
  entry.status = entry.answer.reply->status;
  m_observer(entry);
  m_journal.add(std::move(entry));
}

void MockService::answer_conversation(const HttpRequest& request, Endpoint endpoint,
                                      JournalEntry& entry) {
  Admission admission = m_gate.admit(request.headers, request.body, endpoint);
  if (admission.request) describe(*admission.request, entry);
  entry.findings = std::move(admission.findings);
  if (refuse(entry)) return;
  if (m_proxy != nullptr && admission.request->body["thread"]) {
    // A thread that is partly replayed would be unknown upstream.
    return give(entry, threads_unsupported_reply(), "generated");
  }
  entry.answer = m_responder.respond(*admission.request);
  if (entry.answer.reply) {
    m_gate.remember(admission, *entry.answer.reply);
  } else if (m_proxy == nullptr) {
    entry.findings.push_back(m_responder.library()->explain_miss(*admission.request));
    refuse(entry);
  }
}

void MockService::answer_other(const HttpRequest& request, JournalEntry& entry) {
  const std::string_view path = request.path();
  auto models = serve_models(m_gate.catalog(), request);
  const bool is_batches =
      path == "/v1/messages/batches" || path.starts_with("/v1/messages/batches/");
  entry.answer =
      m_responder.replay({request.method, request.target, request.headers, request.body});
  if (is_batches && entry.answer.reply) {
    Reply reply = *entry.answer.reply;
    if (localise_results_url(reply.body, header(request.headers, "host"))) reply.chunks.clear();
    return give(entry, std::move(reply), entry.answer.source);
  }
  if (entry.answer.reply || (m_proxy != nullptr && path.starts_with("/v1/"))) return;
  if (models || is_batches) {
    entry.findings = m_gate.soften(review_headers(request.headers, m_gate.catalog()));
    if (refuse(entry)) return;
  }
  if (models) return give(entry, std::move(*models), "generated");
  if (auto reply = is_batches ? m_batches.serve(request, entry.findings) : std::nullopt) {
    return give(entry, std::move(*reply), "generated");
  }
  entry.findings = m_gate.soften({route_is_unknown(request.method, path)});
  give(entry, refusal_reply(entry.findings[0]), "refused");
}

void MockService::reset() {
  m_journal.clear();
  m_responder.reset();
  m_batches.clear();
  m_gate.forget_threads();
}

} // namespace rehearse

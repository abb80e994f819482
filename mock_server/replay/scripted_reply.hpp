#pragma once

#include "mock_server/replay/generator.hpp"
#include "mock_server/util/data_file.hpp"

namespace rehearse {

/// A reply as a stub or a scenario describes it; see docs/scenario-format.md. Immutable.
class ScriptedReply {
public:
  /// Reads the reply at `path`, which has passed its shape. Throws InputError.
  ScriptedReply(const DataFile& file, const std::string& path);

  /// As a stream or as JSON, whichever the request asks for.
  std::shared_ptr<const Reply> render(const Request& request, const ReplyContext& context) const;

  /// True if the reply is the same bytes for any request, and so tells nothing of the cache.
  bool is_fixed() const { return m_fixed != nullptr; }
  bool calls_tools() const { return m_calls_tools; }

  /// The recording that it names, as written, or empty.
  std::string_view recording() const { return text_of(m_spec, "recording"); }

private:
  void read_content(const DataFile& file, const std::string& path);
  Reply compose(const Request& request, const ReplyContext& context) const;

  Json m_spec;
  Json m_content;
  /// Content that has no ids in it is written once.
  std::shared_ptr<const WrittenContent> m_written;
  size_t m_output_tokens = 0;
  std::shared_ptr<const Reply> m_fixed;
  bool m_calls_tools = false;
};

/// Breaks a reply off as a `cut` says. False, with no change, if it has no such event.
bool cut_reply(Reply& reply, const Json& cut);

} // namespace rehearse

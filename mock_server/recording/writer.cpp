#include "mock_server/recording/writer.hpp"

#include "mock_server/recording/compression.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace rehearse {
namespace {

void require_recording_name(const fs::path& path) {
  if (!is_recording_name(path.string())) {
    throw InputError("{}: a recording's name ends in .jsonl or .jsonl.zst", path.string());
  }
}

bool is_packed(const fs::path& path) {
  return has_ending(path, {".zst"});
}

std::string encode_line(const fs::path& path, const std::string& line) {
  return is_packed(path) ? compress_zstd(line) : line;
}

void require_room(const fs::path& path, size_t text_bytes) {
  if (text_bytes > k_max_file_bytes)
    throw InputError("{} would pass the limit of 1 GiB; use a second file", path.string());
}

/// The whole lines of a recording, and whether the file holds just those, in the form that its name
/// says.
struct WholeLines {
  std::string text;
  bool is_tidy = true;
};

WholeLines read_whole_lines(const fs::path& path) {
  std::string bytes = read_file(path);
  const bool has_named_form = is_packed(path) == is_zstd(bytes);
  auto [text, is_whole] =
      is_zstd(bytes) ? decompress_zstd(bytes, path.string()) : Decompressed{std::move(bytes)};
  const size_t last_line = text.rfind('\n') + 1;
  if (last_line == text.size()) return {std::move(text), has_named_form && is_whole};
  if (try_parse_json(std::string_view(text).substr(last_line))) {
    text += '\n';
  } else {
    text.resize(last_line);
  }
  return {std::move(text), false};
}

std::string encode_lines(const fs::path& path, std::string_view text) {
  if (!is_packed(path)) return std::string(text);
  std::string bytes;
  for (const auto line : split(text, '\n')) bytes += compress_zstd(concat({line, "\n"}));
  return bytes;
}

} // namespace

void require_writable(const fs::path& path, IfExists if_exists) {
  if (if_exists == IfExists::refuse && fs::exists(path)) {
    throw InputError("{} exists; choose another name, or replace it with --force", path.string());
  }
}

void save_recording(const fs::path& path, const Recording& recording, IfExists if_exists) {
  require_recording_name(path);
  require_writable(path, if_exists);
  std::string text = format_header(recording.origin);
  for (const Exchange& exchange : recording.exchanges) text += format_exchange(exchange);
  require_room(path, text.size());
  write_file(path, encode_lines(path, text));
}

RecordingWriter::RecordingWriter(fs::path path, Origin origin, IfExists if_exists)
    : m_path(std::move(path)), m_origin(origin) {
  require_recording_name(m_path);
  require_writable(m_path, if_exists);
  m_is_new = !fs::exists(m_path);
  m_replaces = if_exists == IfExists::replace && !m_is_new;
  open_file();
  if (m_replaces) return;
  if (fs::file_size(m_path) > 0 && load_recording(m_path).origin != origin)
    throw InputError("{} is authored, so captured exchanges need another file", m_path.string());
  prepare_to_append();
}

RecordingWriter::~RecordingWriter() {
  if (m_is_new && m_count == 0 && read_stamp() == m_stamp) unlink(m_path.c_str());
  if (m_file) fsync(fileno(m_file.get()));
}

void RecordingWriter::open_file() {
  std::error_code ignored;
  fs::create_directories(m_path.parent_path(), ignored);
  // The old lock would stand in the way of the new one.
  m_file.reset();
  m_file.reset(std::fopen(m_path.c_str(), "ae"));
  if (!m_file) throw InputError("cannot write {}: {}", m_path.string(), std::strerror(errno));
  if (flock(fileno(m_file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError("{} is being recorded by another process", m_path.string());
}

RecordingWriter::Stamp RecordingWriter::read_stamp() const {
  struct stat status {};
  if (stat(m_path.c_str(), &status) != 0) return {};
  return {.inode = status.st_ino, .size = status.st_size, .nanoseconds = status.st_mtim.tv_nsec};
}

void RecordingWriter::prepare_to_append() {
  const auto [text, is_tidy] = read_whole_lines(m_path);
  if (!is_tidy) replace_text(text);
  note_text(text);
  if (text.empty()) append_line(format_header(m_origin));
}

void RecordingWriter::replace_text(std::string_view text) {
  // A link stays a link, and the file that it names is still replaced in one step.
  const fs::path target = fs::canonical(m_path);
  const fs::perms permissions = fs::status(target).permissions();
  write_file(target, encode_lines(m_path, text));
  fs::permissions(target, permissions);
  open_file();
}

void RecordingWriter::note_text(std::string_view text) {
  m_text_bytes = text.size();
  m_lines = static_cast<size_t>(std::ranges::count(text, '\n'));
  m_stamp = read_stamp();
}

std::optional<size_t> RecordingWriter::add(const Exchange& exchange) {
  const std::string line = format_exchange(exchange);
  const std::lock_guard lock(m_mutex);
  const bool is_as_left = m_file && !m_replaces && read_stamp() == m_stamp;
  if (!is_as_left) {
    open_file();
    if (std::exchange(m_replaces, false)) std::ignore = ftruncate(fileno(m_file.get()), 0);
    prepare_to_append();
  }
  append_line(line);
  ++m_count;
  return is_as_left ? std::optional(m_lines) : std::nullopt;
}

void RecordingWriter::append_line(const std::string& line) {
  require_room(m_path, m_text_bytes + line.size());
  const std::string bytes = encode_line(m_path, line);
  const int file = fileno(m_file.get());
  for (size_t done = 0; done < bytes.size();) {
    const ssize_t written = write(file, bytes.data() + done, bytes.size() - done);
    if (written < 0) {
      const std::string cause = std::strerror(errno);
      std::ignore = ftruncate(file, m_stamp.size);
      throw InputError("cannot write {}: {}", m_path.string(), cause);
    }
    done += static_cast<size_t>(written);
  }
  m_text_bytes += line.size();
  ++m_lines;
  m_stamp = read_stamp();
}

bool RecordingWriter::rewrite(const std::function<bool(Exchange&)>& edit) {
  const std::lock_guard lock(m_mutex);
  if (m_replaces || !fs::exists(m_path)) return false;
  const std::string text = read_whole_lines(m_path).text;
  if (text.empty()) return false;
  std::map<size_t, std::string> new_lines;
  for (Exchange& exchange : parse_recording(m_path, text).exchanges) {
    if (edit(exchange)) new_lines[exchange.line] = format_exchange(exchange);
  }
  if (new_lines.empty()) return false;
  std::string edited;
  for (size_t at = 0, number = 1; at < text.size(); ++number) {
    const auto line = std::string_view(text).substr(at, text.find('\n', at) + 1 - at);
    edited += new_lines.contains(number) ? new_lines[number] : line;
    at += line.size();
  }
  require_room(m_path, edited.size());
  replace_text(edited);
  note_text(edited);
  return true;
}

size_t RecordingWriter::text_bytes() const {
  const std::lock_guard lock(m_mutex);
  return m_text_bytes;
}

size_t RecordingWriter::count() const {
  const std::lock_guard lock(m_mutex);
  return m_count;
}

} // namespace rehearse

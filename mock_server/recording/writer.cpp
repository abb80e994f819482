#include "mock_server/recording/writer.hpp"

#include "mock_server/recording/compression.hpp"
#include "mock_server/util/error.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstring>

namespace rehearse {
namespace {

void require_recording_name(const fs::path& path) {
  if (!is_recording_name(path.string())) {
    throw InputError("{}: a recording's name ends in .jsonl or .jsonl.zst", path.string());
  }
}

std::string encode_line(const fs::path& path, const std::string& line) {
  return path.extension() == ".zst" ? compress_zstd(line) : line;
}

std::string encode_recording(const fs::path& path, const Recording& recording) {
  std::string bytes = encode_line(path, format_header(recording.origin));
  for (const Exchange& exchange : recording.exchanges)
    bytes += encode_line(path, format_exchange(exchange));
  return bytes;
}

/// Makes sure that a line can follow what is there.
void prepare_to_append(const fs::path& path, Origin origin) {
  const std::string bytes = read_file(path);
  const Recording existing = parse_recording(path.string(), bytes);
  if (existing.origin != origin) {
    throw InputError("{} is authored, so captured exchanges need another file", path.string());
  }
  const bool packed = path.extension() == ".zst";
  if (!existing.warning.empty() || packed != is_zstd(bytes) ||
      !(packed ? decompress_zstd(bytes, path.string()).bytes : bytes).ends_with('\n')) {
    write_file(path, encode_recording(path, existing));
  }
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
  write_file(path, encode_recording(path, recording));
}

RecordingWriter::RecordingWriter(fs::path path, Origin origin, IfExists if_exists)
    : m_path(std::move(path)), m_origin(origin) {
  require_recording_name(m_path);
  require_writable(m_path, if_exists);
  std::error_code ignored;
  fs::create_directories(m_path.parent_path(), ignored);
  m_is_new = !fs::exists(m_path);
  const bool appends = if_exists == IfExists::append && !m_is_new && fs::file_size(m_path) > 0;
  if (appends) prepare_to_append(m_path, origin);
  m_file = open(m_path.c_str(), O_WRONLY | O_CLOEXEC | (m_is_new ? O_CREAT | O_EXCL : 0), 0666);
  if (m_file < 0) throw InputError("cannot write {}: {}", m_path.string(), std::strerror(errno));
  if (flock(m_file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(m_file);
    throw InputError("{} is being recorded by another process", m_path.string());
  }
  if (appends) m_size = lseek(m_file, 0, SEEK_END);
  if (m_is_new) write_line(format_header(origin));
}

RecordingWriter::~RecordingWriter() {
  if (m_is_new && m_count == 0) unlink(m_path.c_str());
  fsync(m_file);
  close(m_file);
}

void RecordingWriter::add(const Exchange& exchange) {
  const std::string line = format_exchange(exchange);
  const std::lock_guard lock(m_mutex);
  if (m_size == 0) {
    std::ignore = ftruncate(m_file, 0);
    write_line(format_header(m_origin));
  }
  write_line(line);
  ++m_count;
}

void RecordingWriter::write_line(const std::string& line) {
  const std::string bytes = encode_line(m_path, line);
  for (size_t done = 0; done < bytes.size();) {
    const ssize_t written =
        pwrite(m_file, bytes.data() + done, bytes.size() - done, m_size + static_cast<off_t>(done));
    if (written < 0) {
      const std::string cause = std::strerror(errno);
      std::ignore = ftruncate(m_file, m_size);
      throw InputError("cannot write {}: {}", m_path.string(), cause);
    }
    done += static_cast<size_t>(written);
  }
  m_size += static_cast<off_t>(bytes.size());
}

size_t RecordingWriter::count() const {
  const std::lock_guard lock(m_mutex);
  return m_count;
}

} // namespace rehearse

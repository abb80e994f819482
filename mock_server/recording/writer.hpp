#pragma once

#include "mock_server/recording/recording.hpp"

#include <mutex>

namespace rehearse {

enum class IfExists { refuse, replace, append };

/// Adds exchanges to a file, each with one write, so that a crash or a full disk loses only the
/// exchange under way. Thread-safe. A file that it made and never added to is removed.
class RecordingWriter {
public:
  /// Throws InputError. A file to be replaced keeps its content until the first `add`.
  RecordingWriter(fs::path path, Origin origin, IfExists if_exists);
  RecordingWriter(const RecordingWriter&) = delete;
  RecordingWriter& operator=(const RecordingWriter&) = delete;
  ~RecordingWriter();

  /// Throws InputError, and leaves the file as it was.
  void add(const Exchange& exchange);

  size_t count() const;

private:
  void write_line(const std::string& line);

  fs::path m_path;
  Origin m_origin;
  int m_file = -1;
  bool m_is_new = false;
  mutable std::mutex m_mutex;
  off_t m_size = 0;   // guarded by m_mutex
  size_t m_count = 0; // guarded by m_mutex
};

/// Throws InputError if `path` exists and may not be replaced.
void require_writable(const fs::path& path, IfExists if_exists);

/// A whole file, written in one step.
void save_recording(const fs::path& path, const Recording& recording, IfExists if_exists);

} // namespace rehearse

#include "mock_server/replay/watched_files.hpp"

#include "mock_server/api/sse.hpp"
#include "mock_server/util/error.hpp"

#include <set>

namespace rehearse {

WatchedFiles::WatchedFiles(std::vector<std::string> paths, const Catalog& catalog,
                           StubReader reader, Log log)
    : m_paths(std::move(paths)), m_catalog(catalog), m_reader(std::move(reader)),
      m_log(std::move(log)), m_files(scan()) {
  for (File& file : m_files) file.shelf = load(file.path);
}

std::vector<WatchedFiles::File> WatchedFiles::scan() const {
  std::vector<File> files;
  std::set<std::string> seen;
  for (const auto& given : m_paths) {
    for (auto& path :
         find_files(given, {".jsonl", ".jsonl.zst", ".yaml", ".yml", ".json", ".sse"})) {
      std::error_code ignored;
      if (!seen.insert(fs::absolute(path).lexically_normal()).second) continue;
      const std::pair stamp(fs::last_write_time(path, ignored), fs::file_size(path, ignored));
      files.push_back({std::move(path), stamp, nullptr});
    }
  }
  return files;
}

std::shared_ptr<const Shelf> WatchedFiles::load(const fs::path& path) const {
  const bool is_stream = path.extension() == ".sse";
  if (!is_stream && !is_recording_name(path.string())) {
    return std::make_shared<const Shelf>(Shelf{m_reader(DataFile::read(path)), {}});
  }
  Recording recording =
      is_stream ? Recording{path,
                            Origin::authored,
                            {{std::nullopt, stream_reply(saved_stream(read_file(path))), 1}}}
                : load_recording(path);
  if (!recording.warning.empty()) m_log(recording.warning);
  return std::make_shared<const Shelf>(shelve(std::move(recording), m_catalog));
}

bool WatchedFiles::refresh() {
  std::vector<File> files;
  try {
    files = scan();
  } catch (const std::runtime_error&) {
    // An editor that saves by renaming leaves the file missing for a moment.
    return false;
  }
  std::unordered_map<std::string_view, const File*> known;
  for (const File& file : m_files) known[file.path.native()] = &file;
  bool changed = files.size() != m_files.size();
  for (File& file : files) {
    const File* before = known[file.path.native()];
    if (before != nullptr) file.shelf = before->shelf;
    if (before != nullptr && before->stamp == file.stamp) continue;
    try {
      file.shelf = load(file.path);
      changed = true;
      m_log("reloaded " + file.path.string());
    } catch (const InputError& error) {
      m_log(fmt::format("{}; {}", error.what(),
                        file.shelf ? "keeping the last good version" : "leaving it out"));
    }
  }
  m_files = std::move(files);
  return changed;
}

std::shared_ptr<const Library> WatchedFiles::library() const {
  std::vector<std::shared_ptr<const Shelf>> shelves;
  // So that an empty folder gives misses, not generated replies.
  if (!m_paths.empty()) shelves.push_back(std::make_shared<const Shelf>());
  for (const File& file : m_files) {
    if (file.shelf) shelves.push_back(file.shelf);
  }
  return std::make_shared<const Library>(std::move(shelves));
}

} // namespace rehearse

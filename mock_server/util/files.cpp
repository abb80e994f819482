#include "mock_server/util/files.hpp"

#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

namespace rehearse {

std::string read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string content;
  std::error_code no_size;
  const auto size = fs::file_size(path, no_size);
  if (!no_size && size <= k_max_file_bytes) content.reserve(size);
  std::array<char, 65536> buffer{};
  while (file) {
    file.read(buffer.data(), buffer.size());
    content.append(buffer.data(), static_cast<size_t>(file.gcount()));
    if ((no_size ? content.size() : size) > k_max_file_bytes) {
      throw InputError("{}: larger than the limit of 1 GiB", path.string());
    }
  }
  if (!file.eof()) throw InputError("cannot read {}: {}", path.string(), std::strerror(errno));
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  // A device, a pipe or a link such as /dev/stdout must be written through, not replaced.
  const auto status = fs::symlink_status(path, error);
  const bool replace = !fs::exists(status) || fs::is_regular_file(status);
  const std::string target = path.string() + (replace ? fmt::format(".{}.tmp", getpid()) : "");
  std::ofstream file(target, std::ios::binary);
  file << content;
  file.close();
  if (!file || (replace && std::rename(target.c_str(), path.c_str()) != 0)) {
    const std::string cause = std::strerror(errno);
    if (replace) fs::remove(target, error);
    throw InputError("cannot write {}: {}", path.string(), cause);
  }
}

bool has_ending(const fs::path& path, const std::vector<std::string>& endings) {
  const std::string name = lower(path.native());
  return std::ranges::any_of(endings, [&](const auto& ending) { return name.ends_with(ending); });
}

std::vector<fs::path> find_files(const fs::path& path, const std::vector<std::string>& endings) {
  if (!fs::exists(path)) throw InputError("{}: no such file or folder", path.string());
  if (!fs::is_directory(path)) return {path};
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator it(path), end; it != end; ++it) {
    if (it->path().filename().native().starts_with('.')) {
      it.disable_recursion_pending();
    } else if (it->is_regular_file() && has_ending(it->path(), endings)) {
      files.push_back(it->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

const EmbeddedFile* find_embedded(std::string_view path) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
  return found == files.end() ? nullptr : &*found;
}

} // namespace rehearse

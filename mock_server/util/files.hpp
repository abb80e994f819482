#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

namespace fs = std::filesystem;

/// The most that one input file may hold, after decompression.
constexpr size_t k_max_file_bytes = size_t{1} << 30U;

/// These throw InputError. `write_file` replaces a regular file in one step, and makes its folder.
std::string read_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view content);

/// True if the name ends in one of `endings`, in capitals or not.
bool has_ending(const fs::path& path, const std::vector<std::string>& endings);

/// `path` itself if it is a file; else the files below it with one of `endings`, sorted. Hidden
/// files and folders are passed over.
std::vector<fs::path> find_files(const fs::path& path, const std::vector<std::string>& endings);

/// A file of the source tree that is built into the program.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

/// Sorted by path. Defined in a source file that the build generates.
std::span<const EmbeddedFile> embedded_files();

/// Null if there is none.
const EmbeddedFile* find_embedded(std::string_view path);

} // namespace rehearse

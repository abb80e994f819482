#pragma once

// Tells when two paths differ only in a folder that moves from run to run.

#include <optional>
#include <string>
#include <vector>

namespace rehearse {

struct MovedFolder {
  std::string_view recorded;
  std::string_view sent;
  bool is_home = false;
};

/// The folders that a prompt names as the place of work, in order.
std::vector<std::string_view> declared_folders(std::string_view prompt);

/// Both texts start with an absolute path. Gives their first parts, if these are the working
/// folder, a home, a temporary folder or where packages are installed, and differ.
std::optional<MovedFolder> find_moved_folder(std::string_view recorded, std::string_view sent,
                                             std::string_view working_folder);

/// True if an absolute path starts there, which none does in `./app` or `$HOME/app`.
bool is_path_start(std::string_view text, size_t at);

/// True if the text starts with that whole folder, and not with a longer name.
bool starts_with_folder(std::string_view text, std::string_view folder);

/// As agents name what they keep for a project: `/my/app` gives `-my-app`.
std::string folder_slug(std::string_view folder);

} // namespace rehearse

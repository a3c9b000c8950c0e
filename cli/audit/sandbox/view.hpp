#pragma once

// The files that a stranger's code may read. All others are not there.

#include <string>
#include <vector>

namespace chessboard::cli {

struct View {
  /// Files and whole folders, beside the system's own. All are absolute.
  std::vector<std::string> paths{};
  /// These come first in PATH, since a version manager's stand-ins are not shown.
  std::vector<std::string> program_folders{};

  /// Shows what a program needs to run. `locate`, if given, are arguments that make it print where
  /// it really is, or its installation's folder, and then any further folders that it needs.
  void add_installation(const std::string& program, const std::vector<std::string>& locate = {});
};

/// Bubblewrap's options for the system and the view, all read-only.
std::vector<std::string> mounts_for(const View& view);

}  // namespace chessboard::cli

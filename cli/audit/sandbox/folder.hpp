#pragma once

#include <cstdint>
#include <string>

namespace chessboard::cli {

/// A new private folder under $TMPDIR, which goes away with all that was put into it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::string& path() const { return path_; }
  /// What it holds, where even an empty file counts for a little.
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  std::string path_;
};

}  // namespace chessboard::cli

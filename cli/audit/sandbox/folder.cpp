#include "audit/sandbox/folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "system/output.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

/// Visits all that is inside, each folder before its content, and follows no link.
template <class Visit>
void walk(const std::string& root, Visit visit) {
  std::error_code error;
  std::error_code ignored;
  fs::permissions(root, fs::perms::owner_all, ignored);
  for (fs::recursive_directory_iterator entry(root, error), end; !error && entry != end;
       entry.increment(error)) {
    visit(*entry, entry->symlink_status(ignored).type());
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::string parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  path_ = fs::weakly_canonical(fs::absolute(parent)) / "chessboard-audit-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), parent + ": cannot make a folder");
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code error;
  walk(path_, [&](const fs::directory_entry& entry, fs::file_type type) {
    if (type == fs::file_type::directory) {  // A solution may have locked it.
      fs::permissions(entry, fs::perms::owner_all, error);
    }
  });
  if (fs::remove_all(path_, error); error) {
    complain(path_ + ": cannot remove: " + error.message());
  }
}

std::uint64_t TemporaryFolder::bytes() const {
  constexpr std::uint64_t bytes_per_entry = 16 << 10;
  std::uint64_t total = 0;
  walk(path_, [&](const fs::directory_entry& entry, fs::file_type type) {
    std::error_code error;
    const std::uint64_t size = type == fs::file_type::regular ? entry.file_size(error) : 0;
    total += bytes_per_entry + (error ? 0 : size);
  });
  return total;
}

}  // namespace chessboard::cli

#include "io/core/open.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "io/read.hpp"

namespace chessboard::io {
namespace {

[[noreturn]] void fail_with_errno(const std::string& name, std::string_view action) {
  const std::string reason = std::generic_category().message(errno);
  throw InputError(fmt::format("{}: cannot {}: {}", name, action, reason));
}

std::string name_of(const std::string& path) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  if (path.empty() || std::ranges::any_of(path, is_control)) {
    return fmt::format("{:?}", path);
  }
  return path == "-" ? "<stdin>" : path;
}

class File {
 public:
  explicit File(const std::string& path)
      : name_(name_of(path)),
        descriptor_(path == "-" ? ::dup(STDIN_FILENO)
                                : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
      fail_with_errno(name_, "open");
    }
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(descriptor_); }

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Nothing for a pipe or a device, which report a size of 0.
  [[nodiscard]] std::optional<std::uint64_t> size() const {
    struct stat status{};
    ::fstat(descriptor_, &status);
    if (S_ISDIR(status.st_mode)) {
      throw InputError(name_ + ": is a folder, not a file");
    }
    if (!S_ISREG(status.st_mode) || status.st_size == 0) {
      return std::nullopt;
    }
    return status.st_size;
  }

  [[nodiscard]] std::size_t read(std::span<char> into) const {
    ssize_t count = -1;
    while ((count = ::read(descriptor_, into.data(), into.size())) < 0) {
      if (errno != EINTR) {
        fail_with_errno(name_, "read");
      }
    }
    return static_cast<std::size_t>(count);
  }

 private:
  std::string name_;
  int descriptor_;
};

}  // namespace

Source open_file(const std::string& path) {
  const auto file = std::make_shared<File>(path);
  return {file->name(), [file](std::span<char> into) { return file->read(into); }, file->size()};
}

}  // namespace chessboard::io

#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <system_error>

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;
using Status = std::optional<struct stat>;

Status status_of(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 ? Status{status} : std::nullopt;
}

Status status_of(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? Status{status} : std::nullopt;
}

Status input_status(const std::string& path) {
  return path == "-" ? status_of(STDIN_FILENO) : status_of(path);
}

bool is_same(const Status& a, const Status& b) {
  return a && b && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/// Closes the descriptor in any case. Returns the errno of the first failure, or 0.
int write_and_close(int descriptor, std::string_view content) {
  if (descriptor < 0) {
    return errno;
  }
  int error = 0;
  while (!content.empty() && error == 0) {
    const ssize_t written = write(descriptor, content.data(), content.size());
    if (written < 0) {
      error = errno;
    } else {
      content.remove_prefix(static_cast<std::size_t>(written));
    }
  }
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

mode_t new_file_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666U & ~mask;
}

int replace(fs::path file, mode_t mode, std::string_view content) {
  while (fs::is_symlink(file)) {  // The link stays a link. A loop of links has failed `stat`.
    file = file.parent_path() / fs::read_symlink(file);
  }
  std::string draft = file.parent_path() / ".chessboard-XXXXXX";
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) {
    return errno;
  }
  fchmod(descriptor, mode);  // Some file systems have no modes; the content matters more.
  int error = write_and_close(descriptor, content);
  if (error == 0 && std::rename(draft.c_str(), file.c_str()) != 0) {
    error = errno;
  }
  if (error != 0) {
    unlink(draft.c_str());
  }
  return error;
}

/// Whoever holds the descriptor behind /dev/fd/N would not see a new file of the same name.
bool is_written_in_place(const std::string& path, const struct stat& status) {
  return !S_ISREG(status.st_mode) || path.starts_with("/dev/fd/") || path.starts_with("/proc/") ||
         is_same(status, status_of(STDERR_FILENO));
}

/// Whether the first element of the XML, after any declarations and comments, is `svg`.
bool is_svg(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), text.size()));
    if (!text.starts_with("<?") && !text.starts_with("<!")) {
      return text.starts_with("<svg");
    }
    const std::string_view end = text.starts_with("<!--") ? "-->" : ">";
    text.remove_prefix(std::min(text.find(end), text.size() - std::min(text.size(), end.size())));
    text.remove_prefix(std::min(end.size(), text.size()));
  }
}

int try_to_write(const std::string& path, std::string_view content) {
  const Status old = status_of(path);
  if (!old) {
    return errno == ENOENT ? replace(path, new_file_mode(), content) : errno;
  }
  if (is_same(old, status_of(STDERR_FILENO))) {
    return write_and_close(dup(STDERR_FILENO), content);
  }
  if (is_written_in_place(path, *old)) {
    return write_and_close(open(path.c_str(), O_WRONLY | O_APPEND), content);
  }
  return access(path.c_str(), W_OK) == 0 ? replace(path, old->st_mode & 0777U, content) : errno;
}

}  // namespace

std::string input_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

bool is_regular_input(const std::string& path) {
  const Status status = input_status(path);
  return status && S_ISREG(status->st_mode);
}

bool would_replace_other_than_svg(const std::string& path) {
  const Status status = status_of(path);
  if (!status || status->st_size == 0 || is_written_in_place(path, *status)) {
    return false;
  }
  std::string start(4096, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return !is_svg(start);
}

bool is_standard_output(const std::string& path) {
  return path == "-" || is_same(status_of(path), status_of(STDOUT_FILENO));
}

void write_file(const std::string& path, std::string_view content) {
  if (const int error = try_to_write(path, content); error != 0) {
    throw std::system_error(error, std::generic_category(), path + ": cannot write");
  }
}

}  // namespace chessboard::cli

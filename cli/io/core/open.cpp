#include "io/core/open.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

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

class Decoder {
 public:
  Decoder(Source raw, const char* encoding)
      : raw_(std::move(raw)), encoding_(encoding), converter_(::iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      fail_with_errno(raw_.name(), fmt::format("decode {}", encoding));
    }
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { ::iconv_close(converter_); }

  std::size_t read(std::span<char> into) {
    // A character takes up to four bytes, and a pipe may bring them one by one.
    for (std::size_t wanted = 1; wanted <= 4; ++wanted) {
      const std::string_view bytes = raw_.ahead(wanted);
      if (bytes.empty()) {
        return 0;
      }
      char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
      char* to = into.data();
      std::size_t unread = bytes.size();
      std::size_t room = into.size();
      ::iconv(converter_, &from, &unread, &to, &room);
      raw_.take(bytes.size() - unread);
      if (room < into.size()) {
        return into.size() - room;
      }
    }
    // The raw source has met no line end, so its column counts bytes.
    throw InputError(fmt::format("{}: the text is not valid {} at byte {}", raw_.name(), encoding_,
                                 raw_.place().column));
  }

 private:
  Source raw_;
  const char* encoding_;
  iconv_t converter_;
};

}  // namespace

Source open_file(const std::string& path) {
  const auto file = std::make_shared<File>(path);
  return {file->name(), [file](std::span<char> into) { return file->read(into); }, file->size()};
}

Source decoded(Source raw) {
  using namespace std::string_view_literals;
  static constexpr std::array<std::pair<std::string_view, const char*>, 4> marks{{
      {"\xFF\xFE\0\0"sv, "UTF-32LE"},
      {"\0\0\xFE\xFF"sv, "UTF-32BE"},
      {"\xFF\xFE"sv, "UTF-16LE"},
      {"\xFE\xFF"sv, "UTF-16BE"},
  }};
  for (const auto& [mark, encoding] : marks) {
    if (raw.looks_at(mark)) {
      raw.take(mark.size());
      std::string name = raw.name();
      // Two bytes of UTF-16 make at most three of UTF-8.
      auto size = raw.bytes_left();
      if (size) {
        *size += *size / 2;
      }
      const auto decoder = std::make_shared<Decoder>(std::move(raw), encoding);
      return {std::move(name), [decoder](std::span<char> into) { return decoder->read(into); },
              size};
    }
  }
  if (constexpr auto mark = "\xEF\xBB\xBF"sv; raw.looks_at(mark)) {
    raw.skip_unseen(mark.size());
  }
  return raw;
}

}  // namespace chessboard::io

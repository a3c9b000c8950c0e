#include "io/core/encoding.hpp"

#include <iconv.h>

#include <array>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "io/read.hpp"

namespace chessboard::io {
namespace {

class Decoder {
 public:
  Decoder(Source raw, const char* encoding)
      : raw_(std::move(raw)), encoding_(encoding), converter_(::iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      throw InputError(fmt::format("{}: this system cannot decode {}", raw_.name(), encoding));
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

#include "audit/source/unicode.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "audit/source/tokens.hpp"
#include "audit/verdict.hpp"
#include "io/core/encoding.hpp"
#include "io/read.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t max_source_bytes = 1 << 20;

std::string read_bytes(const std::string& path) {
  std::ifstream file;
  if (path != "-") {
    file.open(path, std::ios::binary);
  }
  std::istream& stream = path == "-" ? std::cin : file;
  std::string bytes(max_source_bytes + 1, '\0');
  if (!stream.read(bytes.data(), std::ssize(bytes)) && !stream.eof()) {
    throw BuildError(std::string("cannot read: ") + std::strerror(errno));
  }
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  if (bytes.size() > max_source_bytes) {
    throw BuildError("it is larger than 1 MiB, too large for a solution");
  }
  return bytes;
}

std::string as_utf8(std::string_view bytes) {
  using Json = nlohmann::json;
  return Json::parse(Json(bytes).dump(-1, ' ', false, Json::error_handler_t::replace));
}

/// The length of the control code that UTF-8 text starts with, or 0. The marks that end a line or
/// change the direction of writing count too.
std::size_t control_length(std::string_view text) {
  const auto is_in = [&](std::string_view first, std::string_view last) {
    return text.substr(0, last.size()) >= first && text.substr(0, last.size()) <= last;
  };
  // NOLINTNEXTLINE(misc-misleading-bidirectional): as escapes, they mislead no reader.
  if (is_in("\xE2\x80\xA8", "\xE2\x80\xAE") || is_in("\xE2\x81\xA6", "\xE2\x81\xA9")) {
    return 3;
  }
  if (is_in("\xC2\x80", "\xC2\x9F")) {
    return 2;
  }
  return is_in("", "\x1F") || text[0] == '\x7F' ? 1 : 0;
}

}  // namespace

std::string read_code(const std::string& path) {
  const std::string bytes = read_bytes(path);
  std::string text;
  try {
    io::Source source = io::decoded(io::Source("cannot read", bytes));
    for (std::string_view piece; !(piece = source.ahead(1)).empty(); source.take(piece.size())) {
      text += piece;
    }
  } catch (const io::InputError& error) {
    throw BuildError(error.what());
  }
  if (std::string_view(text).substr(0, 64).find('\0') != std::string_view::npos) {
    throw BuildError(
        "it is not plain text: perhaps an archive, a document, or UTF-16 without a byte-order "
        "mark. Save the code as UTF-8");
  }
  text = replaced(replaced(as_utf8(text), "\r\n", "\n"), "\r", "\n");
  return replaced(replaced(text, "\u00A0", " "), "\uFEFF", "");
}

std::string printable(std::string_view bytes) {
  const std::string whole = as_utf8(bytes);
  std::string text;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::size_t length = control_length(rest);
    if (length == 0) {
      text += rest[0];
    } else if (length == 1) {
      text += fmt::format("\\u{:04x}", int{rest[0]});
    } else {
      text += nlohmann::json(rest.substr(0, length)).dump(-1, ' ', true).substr(1, 6);
    }
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace chessboard::cli

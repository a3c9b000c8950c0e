#include "audit/source/code_file.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include "audit/printable.hpp"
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

}  // namespace chessboard::cli

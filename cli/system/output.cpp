#include "system/output.hpp"

#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

namespace chessboard::cli {
namespace {

[[noreturn]] void fail() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail();
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) {
    fail();
  }
}

void complain(std::string_view message) {
  std::string line;
  for (const char byte : message) {
    const auto code = static_cast<unsigned char>(byte);
    // U+0080 to U+009F are control characters too: in UTF-8, 0xC2 and then one of these bytes.
    if (line.ends_with('\xC2') && code >= 0x80 && code <= 0x9F) {
      line.back() = '?';
    } else {
      line += std::iscntrl(code) != 0 ? '?' : byte;
    }
  }
  std::fprintf(stderr, "chessboard: %s\n", line.c_str());
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

bool wants_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

}  // namespace chessboard::cli

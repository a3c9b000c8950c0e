#include "io/read.hpp"

#include <fmt/format.h>

#include "io/core/encoding.hpp"
#include "io/core/open.hpp"
#include "io/forms/bracketed.hpp"
#include "io/forms/grid.hpp"
#include "io/forms/pbm.hpp"

namespace chessboard::io {
namespace {

Board read_board(Source source, const Notify& notify) {
  const std::string_view head = source.ahead(sample_bytes).substr(0, sample_bytes);
  if (is_netpbm(head)) {
    return read_pbm(source);
  }
  return is_bracketed(head) ? read_bracketed(source) : read_grid(source, notify);
}

}  // namespace

Board read_board_file(const std::string& path, const Notify& notify) {
  return read_board(decoded(open_file(path)), notify);
}

Board read_board_bytes(std::string_view bytes, const std::string& name, const Notify& notify) {
  return read_board(decoded({name, bytes}), notify);
}

std::string read_text_file(const std::string& path) {
  // Room for the longest list of moves that the solver writes, also when it is indented.
  constexpr std::size_t max_gibibytes = 2;
  Source source = decoded(open_file(path));
  std::string text;
  for (auto part = source.ahead(1); !part.empty(); part = source.ahead(1)) {
    if (const std::size_t zero = part.find('\0'); zero != std::string_view::npos) {
      throw InputError(
          fmt::format("{}: is not text: byte {} is zero", source.name(), text.size() + zero + 1));
    }
    if (text.size() + part.size() > max_gibibytes << 30U) {
      throw InputError(fmt::format("{}: is longer than {} GiB", source.name(), max_gibibytes));
    }
    text += part;
    source.take(part.size());
  }
  return text;
}

}  // namespace chessboard::io

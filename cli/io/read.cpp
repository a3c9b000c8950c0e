#include "io/read.hpp"

#include "io/core/binary.hpp"
#include "io/core/encoding.hpp"
#include "io/core/open.hpp"
#include "io/forms/bracketed.hpp"
#include "io/forms/grid.hpp"
#include "io/forms/pbm.hpp"

namespace chessboard::io {
namespace {

Board read_board(Source source, const Notify& notify) {
  refuse_known_binary(source);
  const std::string_view head = source.ahead(sample_bytes).substr(0, sample_bytes);
  if (is_netpbm(head)) {
    return read_pbm(source);
  }
  refuse_zero_bytes(source, head);
  return is_bracketed(head) ? read_bracketed(source, notify) : read_grid(source, notify);
}

}  // namespace

Board read_board_file(const std::string& path, const Notify& notify) {
  return read_board(decoded(open_file(path)), notify);
}

Board read_board_bytes(std::string_view bytes, const std::string& name, const Notify& notify) {
  return read_board(decoded({name, bytes}), notify);
}

}  // namespace chessboard::io

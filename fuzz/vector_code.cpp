// Packed words, vectors and the refusal of bad input, on every instruction set that this machine
// runs. The first byte says how many words the scans get in a row, and the rest are the puzzle.

#include <algorithm>

#include "properties/core/library.hpp"
#include "properties/invariants/laws.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard;
  using namespace chessboard::properties;
  const Bytes bytes(data, size);
  const Domain domain{{Family::classic, Family::cells_to_target, Family::constrained}};
  const FuzzCase input("vector_code", library(), domain, bytes.subspan(size == 0 ? 0 : 1));
  input.hold({"valid-input", "packed-board", "vector-code"});

  // The top rows again, with their first column repeated to make them up to 17 words longer.
  const Puzzle& puzzle = *input.puzzle();
  const std::size_t before = size == 0 ? 0 : data[0] * 17U / 4;
  const auto widened = [&](const Board& board) {
    return board_of({std::min<std::size_t>(board.rows(), 3), before + board.columns()},
                    [&](auto r, auto c) { return board.at(r, std::max(c, before) - before); });
  };
  const Board from = widened(puzzle.board);
  const Board to = widened(puzzle.rules.target.value_or(puzzle.board));
  input.expect("vector-code", laws::scans_agree(from, to));
  input.expect("vector-code", laws::cell_difference_agrees(cells_of(from), cells_of(to)));
  return 0;
}

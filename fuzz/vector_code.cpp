// The solver's vector code against its plain code, on every instruction set that this machine runs.

#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/generators/boards.hpp"
#include "properties/vector/vector_paths.hpp"
#include "support/differential.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard;
  using namespace chessboard::properties;
  ByteChoices bytes({data, size});

  // Rows of up to 17 words for the scans, or sides around 64 for the small-board solver.
  const bool wide = bytes.coin();
  const Shape shape{bytes.between(1, wide ? 3 : 66), bytes.between(1, wide ? 17 * 64 : 66)};
  SeededChoices contents(bytes.below(256));
  const Board original = any_board(contents, shape);
  Board board = original;
  const Cell cell{bytes.below(shape.rows), bytes.below(shape.columns)};
  const std::size_t damage = bytes.below(8);
  if (damage == 1) {
    board.flip(cell.row, cell.column);
  }
  fuzz::note_input("vector_code", {board});

  Outcome outcome = vector_paths_agree(board, original);
  if (!wide && !outcome.is_broken()) {
    auto cells = cells_of(board);
    if (damage == 2) {
      cells[cell.row][cell.column] ^= static_cast<int>(1U << bytes.below(32));
    } else if (damage == 3) {
      cells[cell.row].resize(bytes.below(68));
      cells[cell.row].shrink_to_fit();  // So that ASan sees a read past its end.
    }
    outcome = vector_paths_agree(cells);
  }
  if (outcome.is_broken()) {
    fuzz::report_finding(outcome.detail + "\n" + describe({board}));
  }
  count_evidence("fuzz", "vector-code");
  return 0;
}

// The caller of the library that the prover runs.

#include "harness.hpp"

#include <hwy/targets.h>

#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include <chessboard/chessboard.hpp>

namespace chessboard::compiled {
namespace {

[[gnu::constructor]] void choose_target() {
  if (const char* const target = std::getenv(target_variable)) {
    hwy::SetSupportedTargetsForTest(std::strtoll(target, nullptr, 10));
  }
}

struct Numbers {
  int next() { return row(1)[0]; }

  std::vector<int> row(std::size_t length) {
    std::vector<int> numbers(length);
    std::memcpy(numbers.data(), bytes, length * sizeof(int));
    bytes += length * sizeof(int);
    return numbers;
  }

  std::vector<std::vector<int>> cells(std::size_t rows, std::size_t columns) {
    std::vector<std::vector<int>> board(rows);
    for (std::vector<int>& one : board) {
      one = row(columns);
    }
    return board;
  }

  std::vector<std::size_t> pins(std::size_t lines) {
    std::vector<std::size_t> pinned;
    pinned.reserve(lines);
    for (std::size_t line = 0; line < lines; ++line) {
      if (next() != 0) {
        pinned.push_back(line);
      }
    }
    return pinned;
  }

  const std::uint8_t* bytes;
};

std::int64_t call(std::size_t rows, std::size_t columns, Numbers given) {
  const auto function = static_cast<Function>(given.next());
  Rules rules{.moves = static_cast<Moves>(given.next()), .adjacent = given.next() != 0};
  const auto cells = given.cells(rows, columns);
  if (function == Function::moves_to_chessboard) {
    return moves_to_chessboard(cells);
  }
  if (function == Function::min_swaps) {
    return min_swaps(cells, given.cells(rows, columns));
  }
  rules.pinned_rows = given.pins(rows);
  rules.pinned_columns = given.pins(columns);
  const auto swaps = count_swaps(Board::from_cells(cells), rules);
  return swaps ? static_cast<std::int64_t>(*swaps) : -1;
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the prover looks it up.
extern "C" std::int64_t call_library(std::size_t rows, std::size_t columns,
                                     const std::uint8_t* bytes) {
  try {
    return call(rows, columns, {bytes});
  } catch (const std::invalid_argument&) {
    return refused;
  }
}

}  // namespace chessboard::compiled

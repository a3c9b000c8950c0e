// What the prover calls.

#include <cstdlib>

#include "properties/checks/subjects.hpp"

namespace chessboard::properties {
namespace {

/// As "2" for the third subject, or "2 pairs" for its cell swaps.
const std::string_view chosen =
    std::getenv(subject_variable) == nullptr ? "0" : std::getenv(subject_variable);
const std::size_t chosen_number = std::strtoul(std::string(chosen).c_str(), nullptr, 10);
const bool has_target = chosen.ends_with("pairs");
const std::deque<Subject>& all = subjects();

Cells cells_at(std::size_t rows, std::size_t columns, const std::uint8_t* bytes) {
  Cells cells(rows);
  for (std::vector<int>& row : cells) {
    row.assign(bytes, bytes + columns);
    bytes += columns;
  }
  return cells;
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the prover looks it up.
extern "C" [[gnu::visibility("default")]] std::int64_t chessboard_checks_entry(
    std::size_t rows, std::size_t columns, const std::uint8_t* bytes) {
  const Subject& subject = all[chosen_number];
  const Cells cells = cells_at(rows, columns, bytes);
  if (subject.law != nullptr) {
    return subject.law(cells) ? 1 : 0;
  }
  Rules rules;
  if (has_target) {
    rules = {.moves = Moves::cells,
             .target = Board::from_cells(cells_at(rows, columns, bytes + (rows * columns)))};
  }
  const Count swaps = subject.solver.count(Board::from_cells(cells), rules);
  return swaps ? static_cast<std::int64_t>(*swaps) : -1;
}

}  // namespace chessboard::properties

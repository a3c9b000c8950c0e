#include "properties/self_tests/invalid.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "properties/generators/pairs.hpp"
#include "properties/generators/shapes.hpp"

namespace chessboard::properties {
namespace {

Shape outline_of(const Cells& cells) { return {cells.size(), cells[0].size()}; }
Stretch all_of(std::size_t count) { return {0, count - 1}; }
Stretch one_of(Choices& choices, std::size_t count) {
  const std::size_t place = any_place(choices, count);
  return {place, place};
}

/// Spoils each cell of a block in the same way, so that differences between them still look right.
void spoil(Choices& choices, Cells& cells, Stretch rows, Stretch columns) {
  using Limits = std::numeric_limits<int>;
  const int bit = static_cast<int>(1U << choices.between(1, 31));
  const auto [zero, one] =
      choices.pick(std::array<std::array<int, 2>, 10>{{{bit, bit | 1},
                                                       {bit, bit | 1},
                                                       {2, 3},
                                                       {0, bit},
                                                       {-1, -1},
                                                       {-1, 1},
                                                       {0, -1},
                                                       {-2, -1},
                                                       {'0', '1'},
                                                       {Limits::min(), Limits::max()}}});
  for (std::size_t row = rows.first; row <= rows.last; ++row) {
    for (std::size_t column = columns.first; column <= columns.last; ++column) {
      cells[row][column] = cells[row][column] == 0 ? zero : one;
    }
  }
}

template <auto rows, auto columns>
void spoil_block(Choices& choices, Cells& cells) {
  const Shape shape = outline_of(cells);
  const Stretch down = rows(choices, shape.rows);
  spoil(choices, cells, down, columns(choices, shape.columns));
}

Stretch every(Choices& /*choices*/, std::size_t count) { return all_of(count); }

/// With no spare capacity, so that ASan sees a read past the row's end.
void resize(std::vector<int>& row, std::size_t size) {
  row.resize(size);
  row.shrink_to_fit();
}

void short_row(Choices& choices, Cells& cells) {
  std::vector<int>& row = cells[any_place(choices, cells.size())];
  resize(row, any_place(choices, row.size()));
}

void long_row(Choices& choices, Cells& cells) {
  std::vector<int>& row = cells[any_place(choices, cells.size())];
  resize(row, row.size() + choices.pick(std::array<std::size_t, 6>{1, 1, 2, 64, 256, 65'536}));
}

/// One row gives a cell to another, so the number of cells stays right.
void uneven_rows(Choices& choices, Cells& cells) {
  std::vector<int>& giver = cells[any_place(choices, cells.size())];
  cells[any_place(choices, cells.size())].push_back(giver.back());
  resize(giver, giver.size() - 1);
}

void no_cells(Choices& choices, Cells& cells) { cells = Cells(choices.coin() ? cells.size() : 0); }

constexpr std::array cell_classes{
    CellDamage{"one bad cell", spoil_block<one_of, one_of>},
    CellDamage{"a bad row", spoil_block<one_of, every>},
    CellDamage{"a bad column", spoil_block<every, one_of>},
    CellDamage{"a bad block", spoil_block<any_stretch, any_stretch>},
    CellDamage{"all cells bad", spoil_block<every, every>},
    CellDamage{"a short row", short_row},
    CellDamage{"a long row", long_row},
    CellDamage{"uneven rows", uneven_rows},
    CellDamage{"no cells", no_cells},
};

/// Among pins that fit: at any place in the list, and at any distance from the board.
void pin_outside(Choices& choices, Shape shape, Rules& rules) {
  const bool rows = choices.coin();
  auto& pins = rows ? rules.pinned_rows : rules.pinned_columns;
  const std::size_t lines = rows ? shape.rows : shape.columns;
  for (std::size_t more = choices.below(3); more > 0; --more) {
    pins.push_back(choices.below(lines));
  }
  const std::size_t wraps = std::size_t{1} << (8U << choices.below(3));
  const std::size_t pin = choices.pick(std::array{lines, lines, lines + 1, std::max(lines, wraps),
                                                  std::numeric_limits<std::size_t>::max()});
  pins.insert(pins.begin() + static_cast<std::ptrdiff_t>(choices.below(pins.size() + 1)), pin);
}

void pinned_cells(Choices& choices, Shape /*shape*/, Rules& rules) {
  rules = {.moves = Moves::cells, .target = rules.target};
  (choices.coin() ? rules.pinned_rows : rules.pinned_columns).push_back(0);
}

/// Among pairs that fit: one with an end outside the board, or with both ends the same.
template <bool outside>
void bad_pair(Choices& choices, Shape shape, Rules& rules) {
  const bool rows = choices.coin();
  const std::size_t lines = rows ? shape.rows : shape.columns;
  auto& pairs = (rows ? rules.row_pairs : rules.column_pairs)
                    .emplace(any_pairs(choices, std::min<std::size_t>(lines, 4)));
  const std::size_t inside = any_place(choices, lines);
  const std::size_t other = outside ? choices.pick(std::array<std::size_t, 4>{
                                          lines, lines, inside + (std::uint64_t{1} << 32U),
                                          std::numeric_limits<std::size_t>::max()})
                                    : inside;
  const LinePair pair = choices.coin() ? LinePair{inside, other} : LinePair{other, inside};
  pairs.insert(pairs.begin() + static_cast<std::ptrdiff_t>(choices.below(pairs.size() + 1)), pair);
}

void paired_cells(Choices& choices, Shape /*shape*/, Rules& rules) {
  rules = {.moves = Moves::cells, .target = rules.target};
  (choices.coin() ? rules.row_pairs : rules.column_pairs).emplace();
}

void target_for_lines(Choices& choices, Shape shape, Rules& rules) {
  rules.moves = choices.pick(std::array{Moves::lines, Moves::rows, Moves::columns});
  rules.target = Board(shape.rows, shape.columns);
}

void target_of_another_size(Choices& choices, Shape shape, Rules& rules) {
  const Shape other = another_shape(choices, shape);
  rules = {.moves = Moves::cells, .target = Board(other.rows, other.columns)};
}

constexpr std::array rule_classes{
    RuleDamage{"a pin outside the board", pin_outside},
    RuleDamage{"pins on cell swaps", pinned_cells},
    RuleDamage{"a pair outside the board", bad_pair<true>},
    RuleDamage{"a pair of a place with itself", bad_pair<false>},
    RuleDamage{"pairs on cell swaps", paired_cells},
    RuleDamage{"a target for line swaps", target_for_lines},
    RuleDamage{"a target of another size", target_of_another_size},
};

}  // namespace

std::span<const CellDamage> cell_damages() { return cell_classes; }
std::span<const RuleDamage> rule_damages() { return rule_classes; }

Shape another_shape(Choices& choices, Shape shape) {
  const auto [rows, columns] = shape;
  const Shape other = choices.pick(std::array<Shape, 6>{{{rows + 1, columns},
                                                         {rows - 1, columns},
                                                         {rows, columns + 1},
                                                         {rows, columns - 1},
                                                         {columns, rows},
                                                         {1, rows * columns}}});
  const bool is_another =
      other.rows * other.columns != 0 && (other.rows != rows || other.columns != columns);
  return is_another ? other : Shape{rows, columns + 1};
}

}  // namespace chessboard::properties

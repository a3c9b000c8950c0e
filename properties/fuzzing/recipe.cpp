#include "properties/fuzzing/recipe.hpp"

#include <algorithm>
#include <array>

#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

bool bit(std::size_t number, std::size_t index) { return ((number >> index) & 1U) != 0; }

/// An edit, on a board of its recipe's shape.
struct Placed {
  enum Kind : std::uint8_t {
    pin_row,
    pin_column,
    swap_rows,
    swap_columns,
    swap_cells,
    flip,
    flips
  };
  Kind kind;
  Cell a;
  Cell b;
  /// For `flips`: which of the 16 cells from `a` on, in its row.
  std::size_t mask;
};

std::size_t line_from(int number, std::size_t lines) {
  return number >= 0 ? static_cast<std::size_t>(number) % lines
                     : lines - 1 - (static_cast<std::size_t>(-1 - number) % lines);
}

std::vector<Placed> edits_of(const Recipe& recipe) {
  using enum Placed::Kind;
  constexpr std::array kinds{swap_rows,  swap_columns, swap_cells,   pin_row,
                             pin_column, swap_rows,    swap_columns, swap_cells,
                             swap_cells, swap_rows,    swap_cells,   swap_columns,
                             pin_row,    pin_column,   flips,        flip};
  std::vector<Placed> edits;
  edits.reserve(recipe.edits.size());
  const auto [rows, columns] = recipe.shape;
  const auto low_byte = [](std::int16_t number) -> std::size_t {
    return static_cast<std::uint8_t>(number);
  };
  for (const Recipe::Edit& edit : recipe.edits) {
    const Placed::Kind kind = kinds.at(edit.kind % kinds.size());
    if (!bit(recipe.options, 7) || !edit.flips_cells()) {
      edits.push_back({kind,
                       {line_from(edit.row, rows), line_from(edit.column, columns)},
                       {line_from(edit.other_row, rows), line_from(edit.other_column, columns)},
                       low_byte(edit.other_row) + (256 * low_byte(edit.other_column))});
    }
  }
  return edits;
}

std::vector<LinePair> pairs_from(const std::vector<Placed>& edits, Axis axis, std::size_t chain) {
  std::vector<LinePair> pairs;
  for (std::size_t line = 1; line < chain; ++line) {
    pairs.push_back({line - 1, line});
  }
  for (const auto& [kind, a, b, mask] : edits) {
    const LinePair pair =
        axis == Axis::rows ? LinePair{a.row, b.row} : LinePair{a.column, b.column};
    const Placed::Kind own = axis == Axis::rows ? Placed::swap_rows : Placed::swap_columns;
    if ((kind == own || kind == Placed::swap_cells) && pair.a != pair.b) {
      pairs.push_back(pair);
    }
  }
  return pairs;
}

Line line_in(const std::vector<std::uint8_t>& bytes, std::size_t length) {
  Line line(length, '0');
  for (std::size_t place = 0; place < length; ++place) {
    line[place] = bit(place / 8 < bytes.size() ? bytes[place / 8] : 0xAA, place % 8) ? '1' : '0';
  }
  return line;
}

/// Gives each line that cannot move the goal's colour, and each set of lines that can mix as many
/// ones as the goal has there.
void mend(Line& line, char start, const Track& track) {
  const Line goal = alternating(start, line.size());
  for (const auto& part : track.parts()) {
    const std::size_t needed = ones_in(goal, part);
    const char lacking = ones_in(line, part) < needed ? '1' : '0';
    for (auto place = part.rbegin(); ones_in(line, part) != needed; ++place) {
      line[*place] = lacking;
    }
  }
}

Board mended_board(const Recipe& recipe, const Referee& referee) {
  const std::size_t as_written = recipe.flags >> 5U < 4 ? recipe.flags >> 5U : 0;
  Line row = line_in(recipe.first_row, recipe.shape.columns);
  Line column = line_in(recipe.first_column, recipe.shape.rows);
  if (!bit(as_written, 0)) {
    mend(row, bit(recipe.flags, 3) ? '1' : '0', referee.along(Axis::columns));
  }
  if (!bit(as_written, 1)) {
    mend(column, bit(recipe.flags, 4) ? '1' : '0', referee.along(Axis::rows));
  }
  return product(column[0] == '1' ? inverse(column) : column, row);
}

/// A swap that the rules forbid does nothing, so only flips change the verdict.
void apply(const Placed& edit, const Referee& referee, Board& board) {
  const auto [kind, a, b, mask] = edit;
  if (kind == Placed::flip || kind == Placed::flips) {
    for (std::size_t step = 0; step < 16 && a.column + step < board.columns(); ++step) {
      if (bit(kind == Placed::flip ? 1 : mask, step)) {
        board.flip(a.row, a.column + step);
      }
    }
  } else if (kind != Placed::pin_row && kind != Placed::pin_column) {
    const LineSwap lines = kind == Placed::swap_rows ? LineSwap{Axis::rows, a.row, b.row}
                                                     : LineSwap{Axis::columns, a.column, b.column};
    const Move move = kind == Placed::swap_cells ? Move{CellSwap{a, b}} : lines;
    if (referee.allows(move)) {
      board.apply(move);
    }
  }
}

}  // namespace

Rules Recipe::axes_and_pins() const {
  constexpr std::array moves{Moves::lines, Moves::rows, Moves::lines, Moves::columns};
  Rules rules{.moves = moves.at(flags % 4)};
  for (const auto& edit : edits_of(*this)) {
    if (edit.kind == Placed::pin_row) {
      rules.pinned_rows.push_back(edit.a.row);
    } else if (edit.kind == Placed::pin_column) {
      rules.pinned_columns.push_back(edit.a.column);
    }
  }
  return rules;
}

Rules Recipe::with_pairs(Rules rules) const {
  if (!bit(options, 0)) {
    rules.column_pairs =
        pairs_from(edits_of(*this), Axis::columns, bit(options, 2) ? shape.columns : 0);
  }
  if (bit(options, 0) || !bit(options, 1)) {
    rules.row_pairs = pairs_from(edits_of(*this), Axis::rows, bit(options, 2) ? shape.rows : 0);
  }
  return rules;
}

Puzzle Recipe::puzzle(const Rules& rules, bool nearest) const {
  const Referee referee(shape, rules);
  Board board = mended_board(*this, referee);
  for (const auto& edit : edits_of(*this)) {
    apply(edit, referee, board);
  }
  return {std::move(board), rules, nearest};
}

Puzzle Recipe::cell_puzzle(Rules rules, bool with_target) const {
  Board board = mended_board(*this, Referee(shape, {}));
  if (with_target) {
    rules.target = board_of(shape, [&](std::size_t r, std::size_t c) {
      return board.at(neighbours_only() ? shape.rows - 1 - r : r, c);
    });
  }
  // One swap of adjacent cells would do little, so an edit may make any swap of cells.
  const Referee referee(shape, {.moves = Moves::cells});
  for (const auto& edit : edits_of(*this)) {
    apply(edit, referee, board);
  }
  return {std::move(board), std::move(rules)};
}

}  // namespace chessboard::properties

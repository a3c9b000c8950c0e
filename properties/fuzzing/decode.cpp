#include "properties/fuzzing/decode.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

constexpr std::size_t axis_bytes = max_decoded_side / 8;
constexpr std::size_t first_edit = 4 + (2 * axis_bytes);
constexpr std::size_t edit_bytes = 5;
constexpr std::size_t most_edits = 32;

std::size_t byte_at(Bytes bytes, std::size_t index, std::size_t otherwise = 0) {
  return index < bytes.size() ? bytes[index] : otherwise;
}
bool bit(std::size_t number, std::size_t index) { return ((number >> index) & 1U) != 0; }

std::size_t side_from(std::size_t byte, const Range& range) {
  const std::size_t least = std::max<std::size_t>(range.min_side, 1);
  const bool in_range = least <= byte && byte <= std::min(range.max_side, max_decoded_side);
  return in_range ? byte : least + (byte % std::min<std::size_t>(6, range.max_side - least + 1));
}

struct Edit {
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

/// A byte from 128 up counts from the end, so that 255 is the last line at any size.
std::size_t line_from(std::size_t byte, std::size_t lines) {
  return byte < 128 ? byte % lines : lines - 1 - ((255 - byte) % lines);
}

std::vector<Edit> edits_from(Bytes bytes, Shape shape) {
  using enum Edit::Kind;
  constexpr std::array kinds{swap_rows,  swap_columns, swap_cells,   pin_row,
                             pin_column, swap_rows,    swap_columns, swap_cells,
                             swap_cells, swap_rows,    swap_cells,   swap_columns,
                             pin_row,    pin_column,   flips,        flip};
  std::vector<Edit> edits;
  for (std::size_t at = first_edit; at < bytes.size() && edits.size() < most_edits;
       at += edit_bytes) {
    const auto byte = [&](std::size_t index) { return byte_at(bytes, at + index); };
    edits.push_back({kinds.at(byte(0) % kinds.size()),
                     {line_from(byte(1), shape.rows), line_from(byte(2), shape.columns)},
                     {line_from(byte(3), shape.rows), line_from(byte(4), shape.columns)},
                     byte(3) + (256 * byte(4))});
  }
  if (bit(byte_at(bytes, 0), 7)) {
    std::erase_if(edits, [](const Edit& edit) { return edit.kind == flip || edit.kind == flips; });
  }
  return edits;
}

std::vector<LinePair> pairs_from(const std::vector<Edit>& edits, Axis axis, std::size_t chain) {
  std::vector<LinePair> pairs;
  for (std::size_t line = 1; line < chain; ++line) {
    pairs.push_back({line - 1, line});
  }
  for (const auto& [kind, a, b, mask] : edits) {
    const LinePair pair =
        axis == Axis::rows ? LinePair{a.row, b.row} : LinePair{a.column, b.column};
    const Edit::Kind own = axis == Axis::rows ? Edit::swap_rows : Edit::swap_columns;
    if ((kind == own || kind == Edit::swap_cells) && pair.a != pair.b) {
      pairs.push_back(pair);
    }
  }
  return pairs;
}

void add_pairs(Rules& rules, std::size_t flags, const std::vector<Edit>& edits, Shape shape) {
  if (!bit(flags, 0)) {
    rules.column_pairs = pairs_from(edits, Axis::columns, bit(flags, 2) ? shape.columns : 0);
  }
  if (bit(flags, 0) || !bit(flags, 1)) {
    rules.row_pairs = pairs_from(edits, Axis::rows, bit(flags, 2) ? shape.rows : 0);
  }
}

Rules rules_from(Family family, std::size_t flags, const std::vector<Edit>& edits) {
  if (family == Family::adjacent_cells) {
    return {.moves = Moves::cells, .adjacent = true};
  }
  if (family == Family::cells_to_target || family == Family::cells_to_chessboard) {
    return {.moves = Moves::cells};
  }
  if (family == Family::classic) {
    return {};
  }
  constexpr std::array moves{Moves::lines, Moves::rows, Moves::lines, Moves::columns};
  Rules rules{.moves = moves.at(flags % 4)};
  for (const Edit& edit : edits) {
    if (edit.kind == Edit::pin_row) {
      rules.pinned_rows.push_back(edit.a.row);
    } else if (edit.kind == Edit::pin_column) {
      rules.pinned_columns.push_back(edit.a.column);
    }
  }
  rules.adjacent = family != Family::nearest &&
                   (bit(flags, 2) || (family == Family::constrained && rules == Rules{}));
  return rules;
}

/// Missing bytes alternate.
Line line_at(Bytes bytes, std::size_t start, std::size_t length) {
  Line line(length, '0');
  for (std::size_t place = 0; place < length; ++place) {
    line[place] =
        bit(byte_at(bytes, start + (place / 8 % axis_bytes), 0xAA), place % 8) ? '1' : '0';
  }
  return line;
}

/// Gives each line that cannot move the goal's colour, and each set of lines that can mix as many
/// ones as the goal has there.
void mend(Line& line, char start, const Referee& referee, Axis axis) {
  const Line goal = alternating(start, line.size());
  for (const auto& part : referee.parts(axis)) {
    const std::size_t needed = ones_in(goal, part);
    const char lacking = ones_in(line, part) < needed ? '1' : '0';
    for (auto place = part.rbegin(); ones_in(line, part) != needed; ++place) {
      line[*place] = lacking;
    }
  }
}

Board board_from(Bytes bytes, Shape shape, const Rules& rules) {
  const std::size_t flags = byte_at(bytes, 1);
  const std::size_t as_written = flags >> 5U < 4 ? flags >> 5U : 0;
  const Referee referee(shape, rules.moves == Moves::cells ? Rules{} : rules);
  Line row = line_at(bytes, 4, shape.columns);
  Line column = line_at(bytes, 4 + axis_bytes, shape.rows);
  if (!bit(as_written, 0)) {
    mend(row, bit(flags, 3) ? '1' : '0', referee, Axis::columns);
  }
  if (!bit(as_written, 1)) {
    mend(column, bit(flags, 4) ? '1' : '0', referee, Axis::rows);
  }
  return product(column[0] == '1' ? inverse(column) : column, row);
}

/// A swap that the rules forbid does nothing, so only flips change the verdict.
void apply(const Edit& edit, const Referee& referee, Board& board) {
  const auto [kind, a, b, mask] = edit;
  if (kind == Edit::flip || kind == Edit::flips) {
    for (std::size_t step = 0; step < 16 && a.column + step < board.columns(); ++step) {
      if (bit(kind == Edit::flip ? 1 : mask, step)) {
        board.flip(a.row, a.column + step);
      }
    }
  } else if (kind != Edit::pin_row && kind != Edit::pin_column) {
    const LineSwap lines = kind == Edit::swap_rows ? LineSwap{Axis::rows, a.row, b.row}
                                                   : LineSwap{Axis::columns, a.column, b.column};
    const Move move = kind == Edit::swap_cells ? Move{CellSwap{a, b}} : lines;
    if (referee.allows(move)) {
      board.apply(move);
    }
  }
}

/// Writes one byte, if there is room. Any that are missing before it get the values they stood for.
std::size_t put(std::span<std::uint8_t> room, std::size_t size, std::size_t index,
                std::size_t byte) {
  if (index >= room.size()) {
    return size;
  }
  for (; size <= index; ++size) {
    room[size] = 4 <= size && size < first_edit ? 0xAA : 0;
  }
  room[index] = static_cast<std::uint8_t>(byte);
  return size;
}

}  // namespace

Family decode_family(Bytes bytes, const Domain& domain) {
  return domain.families[byte_at(bytes, 0) % 128 % domain.families.size()];
}

Puzzle decode_puzzle(Bytes bytes, const Domain& domain) {
  const Family family = decode_family(bytes, domain);
  const std::size_t columns = side_from(byte_at(bytes, 2), domain.range);
  const Shape shape{domain.range.square ? columns : side_from(byte_at(bytes, 3), domain.range),
                    columns};
  const std::vector<Edit> edits = edits_from(bytes, shape);
  Rules rules = rules_from(family, byte_at(bytes, 1), edits);
  if (family == Family::listed_pairs || (family == Family::nearest_on_a_graph && !rules.adjacent)) {
    add_pairs(rules, byte_at(bytes, 0) % 128 / domain.families.size(), edits, shape);
  }
  Board board = board_from(bytes, shape, rules);
  if (family == Family::cells_to_target ||
      (family == Family::adjacent_cells && bit(byte_at(bytes, 1), 0))) {
    // The target is the board before its edits, or, with the bit for neighbours, upside down.
    rules.target = board_of(shape, [&](std::size_t r, std::size_t c) {
      return board.at(bit(byte_at(bytes, 1), 2) ? shape.rows - 1 - r : r, c);
    });
  }
  // One swap of adjacent cells would do little, so an edit may make any swap of cells.
  const Referee referee(shape, rules.moves == Moves::cells ? Rules{.moves = Moves::cells} : rules);
  for (const Edit& edit : edits) {
    apply(edit, referee, board);
  }
  return {std::move(board), std::move(rules), is_nearest(family)};
}

void make_solvable(std::span<std::uint8_t> bytes) {
  if (bytes.size() >= 2) {
    bytes[0] |= 0x80U;
    bytes[1] |= 0x80U;
  }
}

std::size_t with_new_rules(Choices& choices, std::span<std::uint8_t> room, std::size_t size) {
  size = put(room, size, 0, choices.below(256));
  return put(room, size, 1, choices.below(256));
}

std::size_t with_new_side(Choices& choices, std::span<std::uint8_t> room, std::size_t size) {
  const std::size_t index = choices.between(2, 3);
  constexpr std::array<std::size_t, 6> word_edges{31, 32, 33, 63, 64, 65};
  // Small boards are quick, and face the costly invariants too.
  const std::size_t most = choices.coin() ? 12 : max_decoded_side;
  return put(room, size, index,
             choices.one_in(4) ? choices.pick(word_edges) : choices.between(1, most));
}

std::size_t with_new_axis(Choices& choices, std::span<std::uint8_t> room, std::size_t size) {
  const std::size_t axis = choices.below(2);
  const std::size_t ones_in_eight = choices.between(0, 8);
  for (std::size_t index = 0; index < axis_bytes; ++index) {
    std::size_t byte = 0;
    for (int place = 0; place < 8; ++place) {
      byte = (2 * byte) + (choices.below(8) < ones_in_eight ? 1U : 0U);
    }
    size = put(room, size, 4 + (axis * axis_bytes) + index, byte);
  }
  if (size > 1 && choices.coin()) {  // It stays as it is written.
    room[1] = static_cast<std::uint8_t>((room[1] | (0x20U << axis)) & 0x7FU);
  }
  return size;
}

std::size_t with_new_edit(Choices& choices, std::span<std::uint8_t> room, std::size_t size) {
  const std::size_t edits = (std::max(size, first_edit) - first_edit) / edit_bytes;
  const std::size_t start = first_edit + (edit_bytes * choices.between(0, edits));
  constexpr std::size_t flip = 15;
  const std::array<std::size_t, 5> kinds{flip, flip, /*pins*/ 3, 4, choices.below(256)};
  const std::size_t kind_byte = choices.pick(kinds);
  size = put(room, size, start, kind_byte);
  for (std::size_t index = start + 1; index < start + edit_bytes; ++index) {
    constexpr std::array<std::size_t, 4> outer_lines{0, 1, 255, 255};
    const bool at_an_edge = kind_byte == flip && choices.coin();
    size = put(room, size, index, at_an_edge ? choices.pick(outer_lines) : choices.below(256));
  }
  if (start < size && kind_byte == flip) {  // It must then not be left out.
    room[0] &= 0x7FU;
  }
  return size;
}

}  // namespace chessboard::properties

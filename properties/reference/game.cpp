#include "properties/reference/game.hpp"

#include <algorithm>
#include <numeric>

#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

/// The pairs of so many places that are at most `reach` apart.
std::vector<LinePair> pairs_within(std::size_t places, std::size_t reach) {
  std::vector<LinePair> pairs;
  for (std::size_t b = 0; b < places; ++b) {
    for (std::size_t a = b - std::min(b, reach); a < b; ++a) {
      pairs.push_back({a, b});
    }
  }
  return pairs;
}

bool are_neighbours(std::size_t a, std::size_t b) { return a + 1 == b || b + 1 == a; }

}  // namespace

Referee::Referee(Shape shape, const Rules& rules)
    : cells_(rules.moves == Moves::cells),
      adjacent_(rules.adjacent),
      rows_(shape.rows, rules.moves == Moves::lines || rules.moves == Moves::rows),
      columns_(shape.columns, rules.moves == Moves::lines || rules.moves == Moves::columns) {
  std::ranges::for_each(rules.pinned_rows, [&](std::size_t pin) { rows_.at(pin) = false; });
  std::ranges::for_each(rules.pinned_columns, [&](std::size_t pin) { columns_.at(pin) = false; });
  const auto list = [](const Pairs& given, Listed& kept) {
    if (given) {
      kept.emplace();
      for (const auto [a, b] : *given) {
        kept->emplace(std::max(a, b), std::min(a, b));
      }
    }
  };
  list(rules.row_pairs, row_pairs_);
  list(rules.column_pairs, column_pairs_);
}

bool Referee::allows(const Move& move) const {
  if (const auto* swap = std::get_if<CellSwap>(&move)) {
    const auto inside = [&](Cell cell) {
      return cell.row < rows_.size() && cell.column < columns_.size();
    };
    const auto [a, b] = *swap;
    const bool share_a_side = (a.row == b.row && are_neighbours(a.column, b.column)) ||
                              (a.column == b.column && are_neighbours(a.row, b.row));
    return cells_ && inside(a) && inside(b) && (a.row != b.row || a.column != b.column) &&
           (!adjacent_ || share_a_side);
  }
  const auto [axis, a, b] = std::get<LineSwap>(move);
  const Listed& pairs = listed(axis);
  return a != b && may_move(axis, a) && may_move(axis, b) && (!adjacent_ || are_neighbours(a, b)) &&
         (!pairs || pairs->contains({std::max(a, b), std::min(a, b)}));
}

CellSwap Referee::cells_at(LinePair places) const {
  const std::size_t width = columns_.size();
  return {{places.a / width, places.a % width}, {places.b / width, places.b % width}};
}

std::vector<LinePair> Referee::edges(Axis axis) const {
  std::vector<LinePair> found;
  if (const Listed& pairs = listed(axis)) {
    for (const auto& [b, a] : *pairs) {
      found.push_back({a, b});
    }
  } else {
    found = pairs_within(lines(axis), adjacent_ ? 1 : lines(axis));
  }
  std::erase_if(found, [&](LinePair pair) { return !allows(LineSwap{axis, pair.a, pair.b}); });
  return found;
}

std::vector<LinePair> Referee::cell_edges() const {
  const std::size_t cells = cells_ ? rows_.size() * columns_.size() : 0;
  std::vector<LinePair> found = pairs_within(cells, adjacent_ ? columns_.size() : cells);
  std::erase_if(found, [&](LinePair pair) { return !allows(cells_at(pair)); });
  return found;
}

std::vector<Move> Referee::allowed_swaps() const {
  std::vector<Move> swaps;
  for (const LinePair pair : cell_edges()) {
    swaps.emplace_back(cells_at(pair));
  }
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    for (const auto [a, b] : edges(axis)) {
      swaps.emplace_back(LineSwap{axis, a, b});
    }
  }
  return swaps;
}

std::vector<std::vector<std::size_t>> Referee::parts(Axis axis) const {
  std::vector<std::size_t> leader(lines(axis));
  std::iota(leader.begin(), leader.end(), 0);
  const auto lowest = [&](std::size_t line) {
    while (leader[line] != line) {
      line = leader[line] = leader[leader[line]];
    }
    return line;
  };
  const auto join = [&](std::size_t a, std::size_t b) {
    if (allows(LineSwap{axis, a, b})) {
      const auto [low, high] = std::minmax({lowest(a), lowest(b)});
      leader[high] = low;
    }
  };
  if (const Listed& pairs = listed(axis)) {
    std::ranges::for_each(*pairs, [&](const auto& pair) { join(pair.first, pair.second); });
  } else {  // It is enough to try each line with the last one that moves.
    for (std::size_t line = 0, last = 0; line < leader.size(); ++line) {
      join(last, line);
      last = may_move(axis, line) ? line : last;
    }
  }
  std::vector<std::vector<std::size_t>> found(leader.size());
  for (std::size_t line = 0; line < leader.size(); ++line) {
    found[lowest(line)].push_back(line);
  }
  std::erase(found, std::vector<std::size_t>{});
  return found;
}

std::vector<Board> goals(Shape shape, const Rules& rules) {
  if (rules.target) {
    return {*rules.target};
  }
  return {chessboard_of(shape, false), chessboard_of(shape, true)};
}

bool is_goal(const Board& board, const Rules& rules) {
  if (rules.target) {
    return board == *rules.target;
  }
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      if ((row > 0 && board.at(row - 1, column) == board.at(row, column)) ||
          (column > 0 && board.at(row, column - 1) == board.at(row, column))) {
        return false;
      }
    }
  }
  return true;
}

std::uint64_t wrong_cells(const Board& board) {
  const std::uint64_t differing = differences(board, chessboard_of(shape_of(board), false));
  return std::min<std::uint64_t>(differing, cells_in(board) - differing);
}

Board swapped(Board board, const Move& move) {
  board.apply(move);
  return board;
}

// Lines are only renumbered until the end, so that a long list on a long board stays cheap.
std::optional<Board> played(Board board, const Rules& rules, const std::vector<Move>& moves) {
  const Referee referee(shape_of(board), rules);
  std::vector<std::size_t> rows(board.rows());
  std::vector<std::size_t> columns(board.columns());
  std::iota(rows.begin(), rows.end(), 0);
  std::iota(columns.begin(), columns.end(), 0);
  for (const Move& move : moves) {
    if (!referee.allows(move)) {
      return std::nullopt;
    }
    if (const auto* swap = std::get_if<LineSwap>(&move)) {
      auto& order = swap->axis == Axis::rows ? rows : columns;
      std::swap(order[swap->a], order[swap->b]);
    } else if (const auto [a, b] = std::get<CellSwap>(move);
               board.at(a.row, a.column) != board.at(b.row, b.column)) {
      board.flip(a.row, a.column);
      board.flip(b.row, b.column);
    }
  }
  return board_of(shape_of(board),
                  [&](std::size_t r, std::size_t c) { return board.at(rows[r], columns[c]); });
}

}  // namespace chessboard::properties

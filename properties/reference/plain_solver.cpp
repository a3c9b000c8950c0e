#include "properties/reference/plain_solver.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "properties/reference/boost_flow.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/transports.hpp"

namespace chessboard::properties {
namespace {

struct Path {
  Count swaps{};
  std::optional<Move> first{};
};

Path shorter(const Path& a, const Path& b) { return fewer(a.swaps, b.swaps) == a.swaps ? a : b; }

Path cell_swaps_to(const Board& board, const Board& goal) {
  std::array<std::uint64_t, 2> misplaced{};  // Zeros, and ones.
  std::array<Cell, 2> last{};
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      const std::size_t colour = board.at(row, column) ? 1 : 0;
      if (board.at(row, column) != goal.at(row, column)) {
        ++misplaced[colour];
        last[colour] = {row, column};
      }
    }
  }
  if (misplaced[0] != misplaced[1]) {
    return {};
  }
  return misplaced[0] == 0 ? Path{0} : Path{misplaced[0], CellSwap{last[0], last[1]}};
}

// Each wrong place fetches the colour that it wants: from the nearest misplaced line of that colour
// in one swap or, among neighbours, from the nearest line of that colour in one swap a place.
Path line_swaps_to(Line line, const Line& goal, const Referee& referee, Axis axis, bool adjacent) {
  Path path{0};
  std::array<std::size_t, 2> searched{};  // For each colour, so that no line is searched twice.
  std::size_t wall = 0;                   // The next line that cannot move.
  for (std::size_t place = 0; place < line.size(); ++place) {
    if (line[place] == goal[place]) {
      continue;
    }
    std::size_t& from = searched[goal[place] == '1' ? 1 : 0];
    from = line.find(goal[place], std::max(from, place));
    while (!adjacent && from != Line::npos && line[from] == goal[from]) {
      from = line.find(goal[place], from + 1);
    }
    for (wall = std::max(wall, place); referee.may_move(axis, wall);) {
      ++wall;
    }
    if (wall == place || !referee.may_move(axis, from) || (adjacent && wall < from)) {
      return {};
    }
    std::swap(line[place], line[from]);
    path.first = path.first.value_or(LineSwap{axis, adjacent ? from - 1 : place, from});
    *path.swaps += adjacent ? from - place : 1;
  }
  return path;
}

/// `move_of` makes the swap of two places.
template <class MoveOf>
Path carried(const Transport& transport, MoveOf move_of) {
  const Line& line = transport.places;
  Path best;
  for (const Line& goal : transport.goals) {
    Network network{.places = line.size()};
    for (const auto [a, b] : transport.edges) {
      network.roads.insert(network.roads.end(), {{a, b}, {b, a}});
    }
    for (std::size_t place = 0; place < line.size(); ++place) {
      if (line[place] > goal[place]) {
        network.offers.push_back({place});
      } else if (line[place] < goal[place]) {
        network.gaps.push_back(place);
      }
    }
    const auto [ones, cost, roads] = boost_flow(network);
    if (ones == network.offers.size() && ones == network.gaps.size()) {
      const auto first = std::ranges::find_if(
          roads, [&](const auto& road) { return line[road.from] > line[road.to]; });
      best = shorter(best, {cost, first == roads.end() ? std::optional<Move>{}
                                                       : move_of(first->from, first->to)});
    }
  }
  return best;
}

Path shortest(const Board& board, const Rules& rules) {
  if (rules.moves == Moves::cells && rules.adjacent) {
    const auto cell = [&](std::size_t place) {
      return Cell{place / board.columns(), place % board.columns()};
    };
    return carried(transports_of(board, rules).front(),
                   [&](auto a, auto b) { return CellSwap{cell(a), cell(b)}; });
  }
  if (rules.moves == Moves::cells) {
    Path best;
    for (const Board& goal : goals(shape_of(board), rules)) {
      best = shorter(best, cell_swaps_to(board, goal));
    }
    return best;
  }
  if (!has_two_patterns(board, board.rows() <= board.columns() ? Axis::rows : Axis::columns)) {
    return {};
  }
  const Referee referee(shape_of(board), rules);
  const auto along = [&](Axis axis) {
    if (pairs_on(rules, axis)) {
      return carried(transport_along(board, rules, axis),
                     [&](auto a, auto b) { return LineSwap{axis, a, b}; });
    }
    const Line line = first_cells(board, axis);
    const auto to = [&](char start) {
      return line_swaps_to(line, alternating(start, line.size()), referee, axis, rules.adjacent);
    };
    return shorter(to('0'), to('1'));
  };
  const Path rows = along(Axis::rows);
  const Path columns = along(Axis::columns);
  if (!rows.swaps || !columns.swaps) {
    return {};
  }
  return {*rows.swaps + *columns.swaps, rows.first ? rows.first : columns.first};
}

}  // namespace

Count fewer(const Count& a, const Count& b) {
  if (a && b) {
    return std::min(a, b);
  }
  return a ? a : b;
}

Count plain_count(const Board& board, const Rules& rules) { return shortest(board, rules).swaps; }

bool plainly_solvable(const Board& board, const Rules& rules) {
  const Rules loose{.moves = rules.moves,
                    .adjacent = rules.adjacent && rules.moves != Moves::cells,
                    .pinned_rows = rules.pinned_rows,
                    .pinned_columns = rules.pinned_columns,
                    .target = rules.target};
  return plain_count(board, loose) &&
         std::ranges::all_of(std::array{Axis::rows, Axis::columns}, [&](Axis axis) {
           return !pairs_on(rules, axis) || some_string_fits(board, rules, axis);
         });
}

bool some_string_fits(const Board& board, const Rules& rules, Axis axis) {
  const Line line = first_cells(board, axis);
  const auto parts = Referee(shape_of(board), rules).parts(axis);
  return std::ranges::any_of(std::array{'0', '1'}, [&](char start) {
    const Line goal = alternating(start, line.size());
    return std::ranges::all_of(
        parts, [&](const auto& part) { return ones_in(line, part) == ones_in(goal, part); });
  });
}

std::optional<Move> plain_first_swap(const Board& board, const Rules& rules) {
  return shortest(board, rules).first;
}

}  // namespace chessboard::properties

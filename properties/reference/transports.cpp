#include "properties/reference/transports.hpp"

#include <algorithm>

#include "properties/reference/game.hpp"

namespace chessboard::properties {

Transport transport_along(const Board& board, const Rules& rules, Axis axis) {
  const std::size_t lines = board.lines(axis);
  return {first_cells(board, axis),
          {alternating('0', lines), alternating('1', lines)},
          Referee(shape_of(board), rules).edges(axis),
          axis == Axis::rows ? &Potentials::rows : &Potentials::columns};
}

std::vector<Transport> transports_of(const Board& board, const Rules& rules) {
  std::vector<Transport> all;
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    if (pairs_on(rules, axis)) {
      all.push_back(transport_along(board, rules, axis));
    }
  }
  if (rules.moves == Moves::cells && rules.adjacent) {
    Transport& cells = all.emplace_back(Transport{
        row_by_row(board), {}, Referee(shape_of(board), rules).cell_edges(), &Potentials::cells});
    for (const Board& goal : goals(shape_of(board), rules)) {
      cells.goals.push_back(row_by_row(goal));
    }
  }
  return all;
}

std::optional<std::int64_t> fall_of(const Transport& transport, const Potential& potential,
                                    const Line& goal) {
  const auto is_steep = [&](const LinePair& edge) {
    const auto [low, high] = std::minmax(potential[edge.a], potential[edge.b]);
    return low != high && low + 1 != high;
  };
  if (potential.size() != goal.size() || std::ranges::any_of(transport.edges, is_steep)) {
    return std::nullopt;
  }
  std::int64_t fall = 0;
  for (std::size_t place = 0; place < goal.size(); ++place) {
    fall += transport.places[place] == '1' ? potential[place] : 0;
    fall -= goal[place] == '1' ? potential[place] : 0;
  }
  return fall;
}

}  // namespace chessboard::properties

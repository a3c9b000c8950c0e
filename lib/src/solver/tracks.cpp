#include "solver/tracks.hpp"

#include <algorithm>
#include <stdexcept>

namespace chessboard {
namespace {

using transport::Edge;
using transport::Place;

OnAGraph listed(const std::vector<LinePair>& pairs, const std::vector<bool>& moves,
                Formula looser) {
  OnAGraph graph{.edges = {}, .looser = looser};
  graph.edges.reserve(pairs.size());
  for (const LinePair& pair : pairs) {
    const auto [a, b] = std::minmax(pair.a, pair.b);
    if (moves[a] && moves[b] && !std::holds_alternative<Fixed>(looser) &&
        (!std::holds_alternative<Path>(looser) || a + 1 == b)) {
      graph.edges.push_back({static_cast<Place>(a), static_cast<Place>(b)});
    }
  }
  return graph;
}

}  // namespace

Tracks tracks_of(const Board& board, const Rules& rules) {
  const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs, column_pairs] =
      rules;
  const Formula swaps = adjacent ? Formula{Path{}} : AnyTwo{};
  const auto track = [&](Axis axis, Formula formula, const std::vector<std::size_t>& pins,
                         const Pairs& pairs) {
    return pairs ? AxisTrack{axis, listed(*pairs, unpinned(board.lines(axis), pins), formula), pins}
                 : AxisTrack{axis, formula, pins};
  };
  switch (moves) {
    case Moves::cells:
      return adjacent ? CellTrack{SharedSide{}, target ? &*target : nullptr}
                      : CellTrack{AnyTwo{}, target ? &*target : nullptr};
    case Moves::lines:
    case Moves::rows:
    case Moves::columns:
      return LineTracks{
          track(Axis::rows, moves == Moves::columns ? Fixed{} : swaps, pinned_rows, row_pairs),
          track(Axis::columns, moves == Moves::rows ? Fixed{} : swaps, pinned_columns,
                column_pairs)};
  }
  throw std::invalid_argument("rules.moves is none of lines, rows, columns and cells");
}

std::vector<bool> unpinned(std::size_t lines, std::span<const std::size_t> pins) {
  std::vector<bool> moves(lines, true);
  for (const std::size_t pin : pins) {
    moves[pin] = false;
  }
  return moves;
}

std::vector<Edge> neighbours(const std::vector<bool>& moves) {
  std::vector<Edge> edges;
  edges.reserve(moves.size());
  for (Place line = 1; line < moves.size(); ++line) {
    if (moves[line - 1] && moves[line]) {
      edges.push_back({line - 1, line});
    }
  }
  return edges;
}

}  // namespace chessboard

#include "checker/tracks.hpp"

#include <algorithm>
#include <stdexcept>

namespace chessboard::checker {
namespace {

Graph grid_of(const Board& board) {
  Graph grid{.edges = {}, .otherwise = "cells that share no side"};
  grid.edges.reserve(2 * board.rows() * board.columns());
  for (std::size_t row = 0, cell = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column, ++cell) {
      if (column + 1 < board.columns()) {
        grid.edges.emplace_back(cell, cell + 1);
      }
      if (row + 1 < board.rows()) {
        grid.edges.emplace_back(cell, cell + board.columns());
      }
    }
  }
  return grid;
}

Track line_track(const Board& board, Places places, bool swaps, bool adjacent,
                 const std::vector<std::size_t>& pins, const Pairs& pairs) {
  Track track{&board, places, AnyTwo{}};
  track.pinned.assign(swaps && pins.empty() ? 0 : track.size(), !swaps);
  for (const std::size_t pin : pins) {
    track.pinned[pin] = true;
  }
  if (pairs) {
    Graph graph{.edges = {},
                .otherwise = adjacent ? "lines that are not adjacent, or not a listed pair"
                                      : "lines that are not a listed pair"};
    graph.edges.reserve(pairs->size());
    for (const LinePair& pair : *pairs) {
      const auto [low, high] = std::minmax(pair.a, pair.b);
      if (!track.is_pinned(low) && !track.is_pinned(high) && (!adjacent || high - low == 1)) {
        graph.edges.emplace_back(low, high);
      }
    }
    std::ranges::sort(graph.edges);
    track.swaps = std::move(graph);
  } else if (adjacent) {
    track.swaps = Path{};
  }
  return track;
}

}  // namespace

std::vector<Track> tracks_of(const Board& board, const Rules& rules) {
  const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs, column_pairs] =
      rules;
  std::vector<Track> tracks;
  tracks.reserve(2);
  switch (moves) {
    case Moves::cells:
      tracks.push_back({&board, Places::cells, AnyTwo{}, {}, target ? &*target : nullptr});
      if (adjacent) {
        tracks[0].swaps = grid_of(board);
      }
      return tracks;
    case Moves::lines:
    case Moves::rows:
    case Moves::columns:
      tracks.push_back(line_track(board, Places::rows, moves != Moves::columns, adjacent,
                                  pinned_rows, row_pairs));
      tracks.push_back(line_track(board, Places::columns, moves != Moves::rows, adjacent,
                                  pinned_columns, column_pairs));
      return tracks;
  }
  throw std::invalid_argument("rules.moves is none of lines, rows, columns and cells");
}

}  // namespace chessboard::checker

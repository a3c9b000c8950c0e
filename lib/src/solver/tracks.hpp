#pragma once

// The rules as the solver and the nearest search see them. Nothing else of theirs reads a Rules.
// A track is a row of places, the lines of an axis or all the cells, and the swaps between them.

#include <cstddef>
#include <span>
#include <variant>
#include <vector>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

#include "transport/graph.hpp"

namespace chessboard {

struct Fixed {};
struct AnyTwo {};
/// Each place swaps with the next.
struct Path {};
/// The swaps whose answer has a closed form.
using Formula = std::variant<Fixed, AnyTwo, Path>;

struct OnAGraph {
  /// None ends at a pin.
  std::vector<transport::Edge> edges;
  /// It allows these swaps, and perhaps more.
  Formula looser;
};

struct AxisTrack {
  Axis axis;
  std::variant<Formula, OnAGraph> swaps;
  std::span<const std::size_t> pins;

  [[nodiscard]] const OnAGraph* graph() const { return std::get_if<OnAGraph>(&swaps); }
  [[nodiscard]] Formula formula() const {
    return graph() != nullptr ? graph()->looser : std::get<Formula>(swaps);
  }
};

struct LineTracks {
  AxisTrack rows;
  AxisTrack columns;
};

struct SharedSide {};

struct CellTrack {
  std::variant<AnyTwo, SharedSide> swaps;
  /// Null for either chessboard.
  const Board* target;
};

using Tracks = std::variant<LineTracks, CellTrack>;

/// The rules must be valid, and must outlive the tracks.
Tracks tracks_of(const Board& board, const Rules& rules);

/// For each line, whether it may move.
std::vector<bool> unpinned(std::size_t lines, std::span<const std::size_t> pins);
/// The swaps of a Path.
std::vector<transport::Edge> neighbours(const std::vector<bool>& moves);

}  // namespace chessboard

#include "properties/reference/tracks.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "properties/core/cases.hpp"

namespace chessboard::properties {
namespace {

std::pair<std::size_t, std::size_t> key_of(LinePair pair) { return {pair.a, pair.b}; }

Track::Graph sides_shared_in(Shape shape) {
  Track::Graph edges;
  for (std::size_t cell = 0; cell < shape.rows * shape.columns; ++cell) {
    if ((cell + 1) % shape.columns != 0) {
      edges.push_back({cell, cell + 1});
    }
    if ((cell / shape.columns) + 1 < shape.rows) {
      edges.push_back({cell, cell + shape.columns});
    }
  }
  return edges;
}

/// Of the pairs, those that the track allows so far.
Track::Graph among(const Track& track, Track::Graph pairs) {
  std::erase_if(pairs, [&](LinePair pair) { return !track.allows(pair.a, pair.b); });
  std::ranges::for_each(
      pairs, [](LinePair& pair) { pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)}; });
  std::ranges::sort(pairs, {}, key_of);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  return pairs;
}

}  // namespace

std::vector<Track> tracks_of(Shape shape, const Rules& rules) {
  const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs, column_pairs] =
      rules;
  std::vector<Track> tracks;
  tracks.reserve(2);
  const auto add_axis = [&, neighbours = adjacent](Places places, bool swaps,
                                                   const std::vector<std::size_t>& pins,
                                                   const Pairs& pairs) {
    Track& track = tracks.emplace_back(Track{places, shape, Track::AnyTwo{}});
    track.pinned.assign(swaps && pins.empty() ? 0 : track.size(), !swaps);
    std::ranges::for_each(pins, [&](std::size_t pin) { track.pinned.at(pin) = true; });
    if (neighbours) {
      track.swaps = Track::Neighbours{};
    }
    if (pairs) {
      track.swaps = among(track, *pairs);
    }
  };
  switch (moves) {
    case Moves::lines:
    case Moves::rows:
    case Moves::columns:
      add_axis(Places::rows, moves != Moves::columns, pinned_rows, row_pairs);
      add_axis(Places::columns, moves != Moves::rows, pinned_columns, column_pairs);
      break;
    case Moves::cells:
      tracks.push_back({Places::cells, shape, Track::AnyTwo{}});
      if (adjacent) {
        tracks[0].swaps = sides_shared_in(shape);
      }
  }
  return tracks;
}

bool Track::allows(std::size_t a, std::size_t b) const {
  const LinePair pair{std::min(a, b), std::max(a, b)};
  return a != b && may_move(a) && may_move(b) &&
         std::visit(
             Cases{[](AnyTwo) { return true; }, [&](Neighbours) { return pair.a + 1 == pair.b; },
                   [&](const Graph& edges) {
                     return std::ranges::binary_search(edges, key_of(pair), {}, key_of);
                   }},
             swaps);
}

Track::Graph Track::edges() const {
  const auto within = [&](std::size_t reach) {
    Graph pairs;
    for (std::size_t b = 0; b < size(); ++b) {
      for (std::size_t a = b - std::min(b, reach); a < b && may_move(b); ++a) {
        if (may_move(a)) {
          pairs.push_back({a, b});
        }
      }
    }
    return pairs;
  };
  return std::visit(
      Cases{[&](AnyTwo) { return within(size()); }, [&](Neighbours) { return within(1); },
            [](const Graph& edges) { return edges; }},
      swaps);
}

std::vector<std::vector<std::size_t>> Track::parts() const {
  std::vector<std::size_t> leader(size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto lowest = [&](std::size_t place) {
    while (leader[place] != place) {
      place = leader[place] = leader[leader[place]];
    }
    return place;
  };
  const auto join = [&](LinePair pair) {
    const auto [low, high] = std::minmax({lowest(pair.a), lowest(pair.b)});
    leader[high] = low;
  };
  if (graph() != nullptr) {
    std::ranges::for_each(*graph(), join);
  } else {  // It is enough to try each place with the last one that moves.
    for (std::size_t place = 0, last = 0; place < leader.size(); ++place) {
      join({allows(last, place) ? last : place, place});
      last = may_move(place) ? place : last;
    }
  }
  std::vector<std::vector<std::size_t>> found;
  std::vector<std::size_t> part_of(size());
  for (std::size_t place = 0; place < leader.size(); ++place) {
    if (lowest(place) == place) {
      part_of[place] = found.size();
      found.emplace_back();
    }
    found[part_of[lowest(place)]].push_back(place);
  }
  return found;
}

Move Track::swap_of(std::size_t a, std::size_t b) const {
  if (places == Places::cells) {
    return CellSwap{{a / shape.columns, a % shape.columns}, {b / shape.columns, b % shape.columns}};
  }
  return LineSwap{places == Places::rows ? Axis::rows : Axis::columns, a, b};
}

Line Track::line_on(const Board& board) const {
  return places == Places::cells
             ? row_by_row(board)
             : first_cells(board, places == Places::rows ? Axis::rows : Axis::columns);
}

std::vector<Line> Track::goal_lines(const std::optional<Board>& target) const {
  if (target) {
    return {line_on(*target)};
  }
  const Line first =
      places == Places::cells ? line_on(chessboard_of(shape, false)) : alternating('0', size());
  return {first, inverse(first)};
}

std::vector<Potential> Potentials::* Track::potentials() const {
  return std::array{&Potentials::rows, &Potentials::columns, &Potentials::cells}.at(
      static_cast<std::size_t>(places));
}

std::optional<std::int64_t> fall_of(const Track::Graph& edges, const Potential& potential,
                                    const Line& line, const Line& goal) {
  const auto is_steep = [&](const LinePair& edge) {
    const auto [low, high] = std::minmax(potential[edge.a], potential[edge.b]);
    return low != high && low + 1 != high;
  };
  if (potential.size() != goal.size() || std::ranges::any_of(edges, is_steep)) {
    return std::nullopt;
  }
  std::int64_t fall = 0;
  for (std::size_t place = 0; place < goal.size(); ++place) {
    fall += line[place] == '1' ? potential[place] : 0;
    fall -= goal[place] == '1' ? potential[place] : 0;
  }
  return fall;
}

}  // namespace chessboard::properties

#include "properties/reference/plain_solver.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "properties/core/cases.hpp"
#include "properties/core/memory.hpp"
#include "properties/reference/boost_flow.hpp"
#include "properties/reference/tracks.hpp"

namespace chessboard::properties {
namespace {

struct Path {
  Count swaps{};
  std::optional<Move> first{};
};

Path shorter(const Path& a, const Path& b) { return fewer(a.swaps, b.swaps) == a.swaps ? a : b; }

// Each wrong place fetches the colour that it wants: from the nearest misplaced line of that colour
// in one swap or, among neighbours, from the nearest line of that colour in one swap a place.
Path fetched(Line line, const Line& goal, const Track& track, bool adjacent) {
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
    for (wall = std::max(wall, place); track.may_move(wall) && (adjacent || wall == place);) {
      ++wall;
    }
    if (wall == place || !track.may_move(from) || (adjacent && wall < from)) {
      return {};
    }
    std::swap(line[place], line[from]);
    path.first = path.first.value_or(track.swap_of(adjacent ? from - 1 : place, from));
    *path.swaps += adjacent ? from - place : 1;
  }
  return path;
}

Path carried(const Line& line, const Line& goal, const Track& track) {
  Network network{.places = line.size()};
  for (const auto [a, b] : *track.graph()) {
    network.roads.insert(network.roads.end(), {{a, b}, {b, a}});
  }
  for (std::size_t place = 0; place < line.size(); ++place) {
    if (line[place] > goal[place]) {
      network.offers.push_back({place});
    } else if (line[place] < goal[place]) {
      network.gaps.push_back(place);
    }
  }
  if (network.offers.size() != network.gaps.size()) {
    return {};
  }
  const auto [ones, cost, roads] = boost_flow(network);
  const auto first = std::ranges::find_if(
      roads, [&](const auto& road) { return line[road.from] > line[road.to]; });
  if (ones != network.gaps.size()) {
    return {};
  }
  return first == roads.end() ? Path{cost} : Path{cost, track.swap_of(first->from, first->to)};
}

Path along(const Track& track, const Board& board, const Rules& rules) {
  const Line line = track.line_on(board);
  Path best;
  for (const Line& goal : track.goal_lines(rules.target)) {
    best = shorter(
        best, std::visit(Cases{[&](Track::AnyTwo) { return fetched(line, goal, track, false); },
                               [&](Track::Neighbours) { return fetched(line, goal, track, true); },
                               [&](const Track::Graph&) { return carried(line, goal, track); }},
                         track.swaps));
  }
  return best;
}

/// Swaps of lines cannot change which patterns the board has.
bool has_the_patterns(const std::vector<Track>& tracks, const Board& board) {
  return tracks[0].places == Places::cells ||
         has_two_patterns(board, board.rows() <= board.columns() ? Axis::rows : Axis::columns);
}

/// The swaps, and the first of them.
std::pair<Count, std::optional<Move>> shortest(const Board& board, const Rules& rules) {
  const std::vector<Track> tracks = tracks_of(shape_of(board), rules);
  if (!has_the_patterns(tracks, board)) {
    return {};
  }
  Path all{0};
  for (const Track& track : tracks) {
    const Path own = along(track, board, rules);
    if (!own.swaps) {
      return {};
    }
    all = {*all.swaps + *own.swaps, all.first ? all.first : own.first};
  }
  return {all.swaps, all.first};
}

}  // namespace

Count fewer(const Count& a, const Count& b) {
  if (a && b) {
    return std::min(a, b);
  }
  return a ? a : b;
}

Count plain_count(const Board& board, const Rules& rules) {
  return Memory::recall(shortest, board, rules).first;
}

bool plainly_solvable(const Board& board, const Rules& rules) {
  const std::vector<Track> tracks = tracks_of(shape_of(board), rules);
  return has_the_patterns(tracks, board) && std::ranges::all_of(tracks, [&](const Track& track) {
           return track.graph() != nullptr ? some_goal_fits(track, board, rules)
                                           : along(track, board, rules).swaps.has_value();
         });
}

bool some_goal_fits(const Track& track, const Board& board, const Rules& rules) {
  const Line line = track.line_on(board);
  const auto parts = track.parts();
  return std::ranges::any_of(track.goal_lines(rules.target), [&](const Line& goal) {
    return std::ranges::all_of(
        parts, [&](const auto& part) { return ones_in(line, part) == ones_in(goal, part); });
  });
}

std::optional<Move> plain_first_swap(const Board& board, const Rules& rules) {
  return Memory::recall(shortest, board, rules).second;
}

}  // namespace chessboard::properties

#include "properties/reference/oracle.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <utility>

#include "properties/reference/game.hpp"

namespace chessboard::properties {
namespace {

std::vector<Vertex> goal_vertices(Shape shape, const Rules& rules) {
  std::vector<Vertex> vertices;
  std::ranges::transform(goals(shape, rules), std::back_inserter(vertices), vertex_of);
  return vertices;
}

std::uint64_t cells_apart(const Vertex& a, const Vertex& b) {
  int count = 0;
  for (std::size_t row = 0; row < a.size(); ++row) {
    count += a[row] == b[row] ? 0 : std::popcount(static_cast<unsigned>(a[row] ^ b[row]));
  }
  return static_cast<std::uint64_t>(count);
}

}  // namespace

Distances solvable_boards(Shape shape, const Rules& rules) {
  return search(goal_vertices(shape, rules), Referee(shape, rules).allowed_swaps());
}

Count shortest_path(const Board& board, const Rules& rules) {
  // What the search depends on: its goals, and which pairs of places swap on each track.
  std::pair key{goal_vertices(shape_of(board), rules), std::vector<std::size_t>{}};
  for (const Track& track : tracks_of(shape_of(board), rules)) {
    key.second.insert(key.second.end(), {SIZE_MAX, track.size(),
                                         static_cast<std::size_t>(track.places), board.columns()});
    for (const auto [a, b] : track.edges()) {
      key.second.push_back((a * track.size()) + b);
    }
  }
  constexpr std::size_t most_remembered = 1'000'000;
  static thread_local std::map<decltype(key), Distances> searches;
  static thread_local std::size_t remembered = 0;
  auto known = searches.find(key);
  if (known == searches.end()) {
    if (remembered > most_remembered) {
      searches.clear();
      remembered = 0;
    }
    known = searches.emplace(key, solvable_boards(shape_of(board), rules)).first;
    remembered += known->second.size();
  }
  const auto found = known->second.find(vertex_of(board));
  return found == known->second.end() ? Count{} : found->second;
}

NearestOracle::NearestOracle(Shape shape, const Rules& rules)
    : shape_(shape), swaps_(Referee(shape, rules).allowed_swaps()) {}

// One search finds the reachable boards; a second, from the best of them, serves them all.
Nearness NearestOracle::best(const Board& board) {
  const Vertex start = vertex_of(board);
  if (!known_.contains(start)) {
    const std::vector<Vertex> chessboards = goal_vertices(shape_, {});
    std::uint64_t fewest = std::numeric_limits<std::uint64_t>::max();
    std::vector<Vertex> best_boards;
    for (const auto& [vertex, distance] : search({start}, swaps_)) {
      const std::uint64_t wrong =
          std::min(cells_apart(vertex, chessboards[0]), cells_apart(vertex, chessboards[1]));
      if (wrong < fewest) {
        fewest = wrong;
        best_boards.clear();
      }
      if (wrong == fewest) {
        best_boards.push_back(vertex);
      }
    }
    for (const auto& [vertex, distance] : search(best_boards, swaps_)) {
      known_.emplace(vertex, Nearness{fewest, distance});
    }
  }
  return known_.at(start);
}

Nearness nearest_reachable(const Board& board, const Rules& rules) {
  return NearestOracle(shape_of(board), rules).best(board);
}

}  // namespace chessboard::properties

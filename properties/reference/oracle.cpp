#include "properties/reference/oracle.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <tuple>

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
    count += std::popcount(static_cast<unsigned>(a[row] ^ b[row]));
  }
  return static_cast<std::uint64_t>(count);
}

}  // namespace

Distances solvable_boards(Shape shape, const Rules& rules) {
  return search(goal_vertices(shape, rules), Referee(shape, rules).allowed_swaps());
}

Count shortest_path(const Board& board, const Rules& rules) {
  const auto as_set = [](const std::vector<std::size_t>& pins) {
    unsigned set = 0;
    std::ranges::for_each(pins, [&](std::size_t pin) { set |= 1U << pin; });
    return set;
  };
  const auto as_sets = [](const Pairs& pairs) {
    Vertex partners{};
    for (const auto [a, b] : pairs.value_or(std::vector<LinePair>{})) {
      partners.at(a) |= static_cast<std::uint16_t>(1U << b);
    }
    return std::pair(pairs.has_value(), partners);
  };
  auto key = std::tuple(board.rows(), board.columns(), rules.moves, rules.adjacent,
                        as_set(rules.pinned_rows), as_set(rules.pinned_columns),
                        as_sets(rules.row_pairs), as_sets(rules.column_pairs),
                        rules.target ? std::optional(vertex_of(*rules.target)) : std::nullopt);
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
  static thread_local std::optional<std::pair<Puzzle, Nearness>> last;
  if (const Puzzle puzzle{board, rules}; !last || last->first != puzzle) {
    last = {puzzle, NearestOracle(shape_of(board), rules).best(board)};
  }
  return last->second;
}

}  // namespace chessboard::properties

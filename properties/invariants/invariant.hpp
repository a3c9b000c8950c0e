#pragma once

// An invariant is one entry in one of the lists of this folder: its name, its statement, the rules
// that it holds under, and its law. The law is a function of a solver and a puzzle. RapidCheck, the
// sweep, the fuzzers and `audit` differ only in where the puzzle comes from and which solver is
// passed.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/describe.hpp"
#include "properties/core/puzzle.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

/// What a law makes of one puzzle.
struct Outcome {
  /// `vacuous`: the precondition was not met, so the case shows nothing and is not counted.
  enum class Status : std::uint8_t { held, vacuous, broken };
  Status status = Status::held;
  std::string detail{};
  /// The library's public functions that held, or those among which it broke. `hold` fills it in.
  std::vector<std::string_view> functions{};

  [[nodiscard]] bool is_held() const { return status == Status::held; }
  [[nodiscard]] bool is_broken() const { return status == Status::broken; }
};

inline Outcome held() { return {}; }
inline Outcome vacuous() { return {.status = Outcome::Status::vacuous}; }
/// The parts, printed one after another, say what went wrong.
template <class... Parts>
Outcome broken(const Parts&... parts) {
  return {Outcome::Status::broken, words(parts...)};
}

/// The sets of rules that invariants hold under.
namespace under {
template <std::size_t first, std::size_t second>
constexpr auto both(const std::array<Family, first>& a, const std::array<Family, second>& b) {
  std::array<Family, first + second> joined{};
  std::ranges::copy(b, std::ranges::copy(a, joined.begin()).out);
  return joined;
}

inline constexpr std::array classic{Family::classic};
inline constexpr std::array constraints{Family::constrained, Family::listed_pairs};
inline constexpr auto lines = both(classic, constraints);
inline constexpr std::array any_two_cells{Family::cells_to_target, Family::cells_to_chessboard};
inline constexpr auto cells = both(any_two_cells, std::array{Family::adjacent_cells});
/// Those that a formula answers, and those that take a flow.
inline constexpr auto formulas =
    both(std::array{Family::classic, Family::constrained}, any_two_cells);
inline constexpr std::array graphs{Family::listed_pairs, Family::adjacent_cells};
inline constexpr auto all = both(formulas, graphs);

inline constexpr std::array nearest_at_any_distance{Family::nearest};
inline constexpr std::array nearest_on_a_graph{Family::nearest_on_a_graph};
inline constexpr auto nearest = both(nearest_at_any_distance, nearest_on_a_graph);
inline constexpr auto formulas_and_nearest = both(formulas, nearest_at_any_distance);
inline constexpr auto lines_and_nearest = both(lines, nearest);
inline constexpr auto all_and_nearest = both(all, nearest);
}  // namespace under

struct Invariant {
  std::string_view name;
  std::string_view statement;
  std::span<const Family> rules;
  /// The sizes on which the law can be tested, and how to draw puzzles for it.
  Range range{.max_side = max_lines};
  Draw* draw = usual_puzzle;
  /// A fuzzer holds each input to each law, so a costly law is kept to boards of so many cells.
  std::size_t most_fuzzed_cells = std::numeric_limits<std::size_t>::max();
  /// What a solver must offer beside answers under one of those rules.
  bool (*suits)(const Solver&) = nullptr;
  /// Set if the law is about the library alone and ignores its solver: the functions that it calls.
  std::array<std::string_view, 4> calls{};
  /// It speaks of all boards of the puzzle's size, and not of the puzzle's own.
  bool about_the_size = false;
  Outcome (*law)(const Solver&, const Puzzle&) = nullptr;

  [[nodiscard]] bool is_about_the_library() const { return !calls[0].empty(); }
};

}  // namespace chessboard::properties

#pragma once

// Holds any solver to the invariants of docs/invariants.md. It needs no test framework.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <chessboard/chessboard.hpp>

namespace chessboard::properties {

/// A kind of question.
enum class Family : std::uint8_t {
  classic,
  constrained,  ///< One axis, adjacent swaps or pins.
  cells_to_target,
  cells_to_chessboard,
  nearest,             ///< With swaps at any distance.
  listed_pairs,        ///< On one axis or both, with any other constraint.
  adjacent_cells,      ///< To a target or to a chessboard.
  nearest_on_a_graph,  ///< With adjacent swaps or listed pairs.
};

/// The sizes of board that a solver takes.
struct Range {
  std::size_t min_side = 1;
  std::size_t max_side = 130;
  bool square = false;
};

inline constexpr Range classic_range{.min_side = 2, .max_side = 30, .square = true};
inline constexpr Range cell_swap_range{.max_side = 30};

/// The fewest swaps, or nothing if the goal is out of reach.
using Count = std::optional<std::uint64_t>;

/// A solver under test. It is asked only about its families, on boards in its range. Invariants
/// that need a function which is left empty are passed over. An exception counts as a fault.
struct Solver {
  std::function<Count(const Board&, const Rules&)> count{};
  std::function<Answer(const Board&, const Rules&)> solve{};
  std::function<Nearest(const Board&, const Rules&)> nearest{};
  std::vector<Family> families{Family::classic};
  Range range{};
};

/// Wraps a function in the style of `moves_to_chessboard`.
Solver classic_solver(std::function<int(std::vector<std::vector<int>>&)> moves_to_chessboard,
                      Range range = classic_range);

/// The same for a function in the style of `min_swaps`.
Solver cell_swap_solver(
    std::function<int(std::vector<std::vector<int>>&, std::vector<std::vector<int>>&)> min_swaps,
    Range range = cell_swap_range);

/// Tries each invariant on `cases` generated boards. Returns nothing if all hold; else the name of
/// the first that does not, what went wrong, and the smallest such board that it could find.
/// The solver runs in a process of its own, so a crash or a hang is reported in the same way.
/// Throws std::invalid_argument if no invariant can be tried on the solver.
std::optional<std::string> find_counterexample(const Solver& solver, std::uint64_t seed = 1,
                                               std::size_t cases = 1000);

/// The whole body of a libFuzzer target. It reads the bytes as a puzzle that the solver takes, with
/// sides up to 1,024, and holds the solver to each invariant that applies. If one does not hold, it
/// prints its name and the smallest such board that it could find, and aborts.
void fuzz_one(const Solver& solver, const std::uint8_t* data, std::size_t size);

}  // namespace chessboard::properties

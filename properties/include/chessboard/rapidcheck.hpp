#pragma once

// RapidCheck generators for boards and rules, and the invariants as GoogleTest tests.
// docs/properties.md shows both at work.

#include <functional>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <chessboard/printers.hpp>
#include <chessboard/properties.hpp>

/// Boards grow with RapidCheck's size, and shrink to boards of the same kind within the range.
/// Each function throws std::invalid_argument if the range holds no such board.
namespace chessboard::gen {

/// Any board. Over half are solvable, and most of the rest nearly so.
rc::Gen<Board> board(const properties::Range& range = {});
/// One that swaps of rows and columns can turn into a chessboard.
rc::Gen<Board> solvable_board(const properties::Range& range = {});
/// One that they cannot, though they could if one cell were flipped or one line inverted.
rc::Gen<Board> near_miss(const properties::Range& range = {});

/// Rules that fit the board and have a formula: the classic ones, constraints, or cell swaps.
rc::Gen<Rules> rules(const Board& board);
/// Those that are solved on a graph: listed pairs of lines, or adjacent cells.
rc::Gen<Rules> graph_rules(const Board& board);

}  // namespace chessboard::gen

template <>
struct rc::Arbitrary<chessboard::Board> {
  static Gen<chessboard::Board> arbitrary() { return chessboard::gen::board(); }
};

namespace chessboard::properties {

/// What CHESSBOARD_INVARIANT_TESTS calls.
bool add_invariant_tests(const char* file, int line, const char* suite, const Solver& solver);
inline bool add_invariant_tests(
    const char* file, int line, const char* suite,
    const std::function<int(std::vector<std::vector<int>>&)>& function) {
  return add_invariant_tests(file, line, suite, classic_solver(function));
}

}  // namespace chessboard::properties

/// One test for each invariant that applies to the solver: Suite.two_patterns, Suite.balance and so
/// on. The solver is a properties::Solver, or a function as `classic_solver` takes it.
#define CHESSBOARD_INVARIANT_TESTS(Suite, ...)                  \
  [[maybe_unused]] static const bool chessboard_tests_##Suite = \
      ::chessboard::properties::add_invariant_tests(__FILE__, __LINE__, #Suite, __VA_ARGS__)

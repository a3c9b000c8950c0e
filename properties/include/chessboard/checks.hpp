#pragma once

// One file of checks, which `chessboard_add_checks` has tested, swept, fuzzed and proved.
// docs/checks.md shows it at work.

#include <functional>
#include <vector>

#include <chessboard/oracle.hpp>
#include <chessboard/properties.hpp>

/// Holds a solver to every invariant that applies. It is a function like `moves_to_chessboard` or
/// like `min_swaps`, or a properties::Solver. A properties::Range may follow.
#define CHESSBOARD_SOLVER(...)                                                            \
  [[maybe_unused]] static const bool CHESSBOARD_JOINED(chessboard_solver_, __COUNTER__) = \
      ::chessboard::properties::add_solver({#__VA_ARGS__, __FILE__, __LINE__}, __VA_ARGS__)

/// Begins a function that returns whether a law holds on `board`. A properties::Range may follow.
// NOLINTBEGIN(bugprone-macro-parentheses): g++ warns of them around a parameter's name.
#define CHESSBOARD_LAW(name, board, ...)                                                     \
  namespace {                                                                                \
  struct chessboard_law_##name {                                                             \
    static bool holds(const std::vector<std::vector<int>>& board);                           \
  };                                                                                         \
  [[maybe_unused]] const bool chessboard_added_##name = ::chessboard::properties::add_law(   \
      {#name, __FILE__, __LINE__}, chessboard_law_##name::holds __VA_OPT__(, ) __VA_ARGS__); \
  }                                                                                          \
  bool chessboard_law_##name::holds([[maybe_unused]] const std::vector<std::vector<int>>& board)
// NOLINTEND(bugprone-macro-parentheses)

// The rest is for those macros, and for the CMake function.

#define CHESSBOARD_JOINED(first, second) CHESSBOARD_PASTED(first, second)
#define CHESSBOARD_PASTED(first, second) first##second

namespace chessboard::properties {

struct Origin {
  const char* text;
  const char* file;
  int line;
};

bool add_solver(const Origin& origin, const Solver& solver);
bool add_solver(const Origin& origin, Solver solver, const Range& range);
inline bool add_solver(const Origin& origin, const std::function<int(oracle::Cells&)>& function,
                       const Range& range = classic_range) {
  return add_solver(origin, classic_solver(function, range));
}
inline bool add_solver(const Origin& origin,
                       const std::function<int(oracle::Cells&, oracle::Cells&)>& function,
                       const Range& range = cell_swap_range) {
  return add_solver(origin, cell_swap_solver(function, range));
}
bool add_law(const Origin& origin, bool (*law)(const oracle::Cells&), const Range& range = {});

/// What `chessboard_add_checks` was told, and where it has put things.
struct Setup {
  const char* name;
  const char* build_folder;
  const char* kept_folder;
  std::size_t prove_up_to;
  /// Empty if there is none.
  const char* prover;
  const char* library;
  const char* trapping_library;
};
extern const Setup setup;

}  // namespace chessboard::properties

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
#define CHESSBOARD_LAW(name, board, ...)                                                          \
  static bool chessboard_law_##name(const std::vector<std::vector<int>>&);                        \
  [[maybe_unused]] static const bool chessboard_added_##name = ::chessboard::properties::add_law( \
      {#name, __FILE__, __LINE__}, chessboard_law_##name __VA_OPT__(, ) __VA_ARGS__);             \
  static bool chessboard_law_##name([[maybe_unused]] const std::vector<std::vector<int>>&(board))

// The rest is for those macros, and for the CMake function.

#define CHESSBOARD_JOINED(first, second) CHESSBOARD_PASTED(first, second)
#define CHESSBOARD_PASTED(first, second) first##second

namespace chessboard::properties {

struct Origin {
  const char* text;
  const char* file;
  int line;
};

bool add_solver(Origin origin, const Solver& solver);
bool add_solver(Origin origin, Solver solver, Range range);
inline bool add_solver(Origin origin, const std::function<int(oracle::Cells&)>& function,
                       Range range = classic_range) {
  return add_solver(origin, classic_solver(function, range));
}
inline bool add_solver(Origin origin,
                       const std::function<int(oracle::Cells&, oracle::Cells&)>& function,
                       Range range = cell_swap_range) {
  return add_solver(origin, cell_swap_solver(function, range));
}
bool add_law(Origin origin, bool (*law)(const oracle::Cells&), Range range = {});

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

#pragma once

// One run of chessboard-prove on a solution. Its --help describes what it prints.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audit/testing/program.hpp"

namespace chessboard::cli {

/// The path of chessboard-prove. If it is missing, throws std::invalid_argument with the remedy.
std::string find_prover();

struct ProverJob {
  /// For the compiler, after those that the language has for a proof.
  std::vector<std::string> options{};
  std::size_t last_side = 0;
  Seconds time_limit{};
  Seconds budget{};
  /// As the prover's --effort.
  int effort = 0;
  /// It may go on past a side that is undecided, to look for a fault.
  bool goes_on = true;
};

struct Refutation {
  /// The last one fails, after the others.
  std::vector<Puzzle> puzzles{};
  /// As in "it frees memory twice".
  std::string what{};
  /// In the solution, as "solution.c:12". Empty for a wrong answer.
  std::string place{};
  /// A real run may survive it.
  bool is_undefined = false;
  /// In decimal, how many boards of that side fail.
  std::string count{};
  bool is_exact = false;
};

struct ProverRun {
  /// Every side from 2 to this is proved.
  std::size_t proved_up_to = 0;
  /// A board for each direction of each branch, at those sides.
  std::vector<Puzzle> examined{};
  std::optional<Refutation> refutation{};
  /// Why the first side that is undecided is so.
  std::string stopped{};
};

/// Builds the program anew, as a library, and runs the prover on it in a sandbox of its own.
ProverRun run_prover(const SolutionFile& source, const Program& program, bool confined,
                     const ProverJob& job, const std::function<void(double)>& progress);

}  // namespace chessboard::cli

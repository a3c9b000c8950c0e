#include "support/differential.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <functional>
#include <string>

#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/faulty/faulty.hpp"
#include "properties/generators/shrink.hpp"
#include "properties/invariants/examine.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"
#include "support/decode.hpp"
#include "support/target.hpp"

// An input frees all that it allocates, so a small quarantine will do, and it stays in the cache.
// `./run fuzz` replays a finding with the stacks of allocations turned back on.
// NOLINTNEXTLINE(bugprone-reserved-identifier,misc-use-internal-linkage): ASan looks for this name.
extern "C" const char* __asan_default_options() {
  return "quarantine_size_mb=4:malloc_context_size=0";
}

namespace chessboard::fuzz {
namespace {

using namespace properties;

/// Whether a search of the graph is cheap enough, or remembered often enough, for every input.
bool oracle_is_quick(const Puzzle& puzzle) {
  const std::size_t side = std::max(puzzle.board.rows(), puzzle.board.columns());
  switch (family_of(puzzle)) {
    case Family::classic:
      return side <= 8;
    case Family::constrained:
      return side <= 5;
    default:
      return side <= 4 && cells_in(puzzle.board) <= 9;
  }
}

bool keeps(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  const Outcome outcome = hold(invariant, solver, puzzle);
  if (outcome.status == Outcome::Status::held) {
    count_evidence("fuzz", invariant.name);
  }
  return !outcome.is_broken();
}

bool agrees_with_plain(const Solver& solver, const Puzzle& puzzle) {
  count_evidence("fuzz", "plain-solver");
  try {
    return solver.count(puzzle.board, puzzle.rules) == plain_count(puzzle.board, puzzle.rules);
  } catch (const std::exception&) {
    return false;
  }
}

std::string every_answer(const Solver& solver, const Puzzle& puzzle) {
  const auto& [board, rules, nearest] = puzzle;
  const auto answer_of = [&](const Solver& which) -> std::string {
    try {
      return puzzle.nearest ? laws::to_text(score_of(which.nearest(puzzle.board, puzzle.rules)))
                            : to_text(which.count(puzzle.board, puzzle.rules));
    } catch (const std::exception& error) {
      return std::string("a crash: ") + error.what();
    }
  };
  std::string text = "\n  library:       " + answer_of(library());
  if (&solver != &library()) {
    text += "\n  faulty solver: " + answer_of(solver);
  }
  if (!nearest) {
    text += "\n  plain solver:  " + to_text(plain_count(board, rules));
  }
  if (oracle_is_quick(puzzle)) {
    text += "\n  oracle:        " +
            (nearest ? laws::to_text(NearestOracle(shape_of(board), rules).best(board))
                     : to_text(shortest_path(board, rules)));
  }
  return text;
}

std::string explain(const Solver& solver, const Puzzle& found) {
  const Invariant* invariant = first_broken(solver, found);
  const Puzzle smallest = shrink(found, {}, [&](const Puzzle& puzzle) {
    return invariant != nullptr ? hold(*invariant, solver, puzzle).is_broken()
                                : !agrees_with_plain(solver, puzzle);
  });
  return (invariant != nullptr ? report(*invariant, solver, smallest)
                               : "the plain solver disagrees\n" + describe(smallest)) +
         every_answer(solver, smallest);
}

}  // namespace

bool passes(const Solver& solver, const Puzzle& puzzle, Choices& dice) {
  if (!puzzle.nearest && !agrees_with_plain(solver, puzzle)) {
    return false;
  }
  if (!puzzle.nearest && !dice.one_in(8)) {
    return true;  // The plain solver sees every wrong count, and the other judges cost far more.
  }
  static const Invariant& certified = invariant_named("certified");
  static const Invariant& minimal = invariant_named("minimal");
  static const Invariant& nearest_minimal = invariant_named("nearest-minimal");
  std::vector<const Invariant*> others;
  others.reserve(catalogue().size());
  for (const Invariant& invariant : catalogue()) {
    if (!invariant.about_the_size && &invariant != &certified && &invariant != &minimal &&
        &invariant != &nearest_minimal && applies(invariant, puzzle)) {
      others.push_back(&invariant);
    }
  }
  return (!oracle_is_quick(puzzle) ||
          keeps(puzzle.nearest ? nearest_minimal : minimal, solver, puzzle)) &&
         keeps(certified, solver, puzzle) && keeps(*dice.pick(others), solver, puzzle);
}

void note_input(std::string_view target, const Puzzle& puzzle) {
  static const bool show = std::getenv("CHESSBOARD_SHOW") != nullptr;
  if (show) {
    std::fprintf(stderr, "%s\n", describe(puzzle).c_str());
  }
  const Answer answer = solve(puzzle.board, puzzle.rules);
  const auto* obstruction = std::get_if<Obstruction>(&answer);
  static const std::string layer = "split " + std::string(target);  // A program has one target.
  count_evidence(layer, obstruction != nullptr ? broken_invariant(*obstruction) : "solvable");
}

void run_differential(std::string_view target, const std::vector<Family>& families,
                      std::span<const std::uint8_t> input) {
  static const char* const faulty = std::getenv("CHESSBOARD_FAULTY");
  static const Solver& solver = faulty != nullptr ? faulty_solver_named(faulty).solver : library();
  // A hash decides on the costly work. If a byte did, the corpus would fill up with it.
  SeededChoices dice(std::hash<std::string_view>{}(as_text(input.data(), input.size())));
  ByteChoices bytes(input);
  const Puzzle puzzle = decode_puzzle(bytes, families, !dice.one_in(16));
  note_input(target, puzzle);
  if (takes(solver, family_of(puzzle)) && !passes(solver, puzzle, dice)) {
    report_finding(explain(solver, puzzle));
  }
}

}  // namespace chessboard::fuzz

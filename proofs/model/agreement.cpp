#include "proofs/model/agreement.hpp"

#include <variant>

#include "proofs/model/model.hpp"
#include "properties/core/describe.hpp"
#include "properties/generators/tamper.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"

namespace chessboard::model {
namespace {

using properties::Count;
using properties::Puzzle;
using properties::to_text;

constexpr int forgeries = 4;

Count count_of(const Answer& claim) {
  const auto* solution = std::get_if<Solution>(&claim);
  return solution != nullptr ? Count{solution->moves.size()} : std::nullopt;
}

std::string claim_text(const Answer& claim) {
  if (const auto* obstruction = std::get_if<Obstruction>(&claim)) {
    return "an obstruction by " + std::string(broken_invariant(*obstruction));
  }
  std::string text = "the " + to_text(count_of(claim)) + " moves [";
  for (const Move& move : std::get<Solution>(claim).moves) {
    text += (text.back() == '[' ? "" : "; ") + to_text(move);
  }
  return text + "]";
}

/// The model settles any list of moves. Of an obstruction it knows only whether one can exist, so
/// on an unsolvable board it has no opinion of a particular one.
std::optional<bool> holds(const Puzzle& puzzle, const Count& proved, const Answer& claim) {
  if (count_of(claim) != proved) {
    return false;
  }
  if (!proved) {
    return std::nullopt;
  }
  const auto end = properties::played(puzzle.board, puzzle.rules, std::get<Solution>(claim).moves);
  return end && properties::is_goal(*end, puzzle.rules);
}

}  // namespace

std::vector<properties::Family> proved_families() {
  using enum properties::Family;
  return {classic, constrained, cells_to_target, cells_to_chessboard};
}

properties::Outcome library_agrees(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Count proved = model::count_swaps(board, puzzle.rules);
  const auto but = [&](const std::string& fault) {
    return properties::broken("the proved solver answers " + to_text(proved) + ", but " + fault);
  };

  if (const Count counted = chessboard::count_swaps(board, puzzle.rules); counted != proved) {
    return but("count_swaps answers " + to_text(counted));
  }
  const Answer answer = solve(board, puzzle.rules);
  if (!holds(puzzle, proved, answer).value_or(true)) {
    return but("solve gives " + claim_text(answer));
  }
  if (const Flaw flaw = find_flaw(board, puzzle.rules, answer)) {
    return but("the checker refuses " + claim_text(answer) + ": " + *flaw);
  }
  properties::SeededChoices choices = properties::laws::choices_for(puzzle);
  for (int forged = 0; forged < forgeries; ++forged) {
    const Answer claim = properties::tampered(choices, board, answer);
    const bool accepted = !find_flaw(board, puzzle.rules, claim);
    if (accepted != holds(puzzle, proved, claim).value_or(accepted)) {
      return but((accepted ? "the checker accepts " : "the checker refuses ") + claim_text(claim));
    }
  }
  return properties::held();
}

}  // namespace chessboard::model

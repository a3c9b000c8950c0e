#include <chessboard/check.hpp>

#include "checker/claims.hpp"

namespace chessboard {

Flaw find_flaw(const Board& board, const Rules& rules, const Answer& claim) {
  validate(board, rules);
  if (const auto* obstruction = std::get_if<Obstruction>(&claim)) {
    return checker::check_obstruction(board, rules, *obstruction);
  }
  const auto& moves = std::get<Solution>(claim).moves;
  const auto [flaw, wrong_cells] = checker::replay(board, rules, moves);
  if (flaw) {
    return flaw;
  }
  if (wrong_cells != 0) {
    return "the moves do not reach the goal (wrong cells: " + std::to_string(wrong_cells) + ")";
  }
  const std::uint64_t at_least = checker::swaps_at_least(board, rules);
  if (moves.size() != at_least) {
    return "the list is not the shortest: it has " + std::to_string(moves.size()) +
           " moves, and the least is " + std::to_string(at_least);
  }
  return std::nullopt;
}

Flaw find_flaw(const Board& board, const Rules& rules, const Nearest& claim) {
  validate(board, rules);
  if (rules.moves == Moves::cells || rules.adjacent) {
    return "the nearest chessboard is not defined for cell swaps or adjacent swaps";
  }
  const auto [flaw, wrong_cells] = checker::replay(board, rules, claim.moves);
  if (flaw) {
    return flaw;
  }
  if (wrong_cells != claim.wrong_cells) {
    return "the moves leave another number of wrong cells: " + std::to_string(wrong_cells);
  }
  if (claim.wrong_cells_at_least > wrong_cells) {
    return "the lower bound is above what the moves leave";
  }
  if (claim.exact && claim.wrong_cells_at_least != wrong_cells) {
    return "the claim is called exact, but its lower bound is below what the moves leave";
  }
  return std::nullopt;
}

}  // namespace chessboard

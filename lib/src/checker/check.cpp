#include <chessboard/check.hpp>

#include "checker/claims.hpp"

namespace chessboard {

Flaw find_flaw(const Board& board, const Rules& rules, const Answer& claim) {
  validate(board, rules);
  const std::vector<checker::Track> tracks = checker::tracks_of(board, rules);
  if (const auto* obstruction = std::get_if<Obstruction>(&claim)) {
    return checker::check_obstruction(tracks, *obstruction);
  }
  const auto& [moves, potentials] = std::get<Solution>(claim);
  const auto [flaw, wrong_cells] = checker::replay(tracks, moves);
  if (flaw) {
    return flaw;
  }
  if (wrong_cells != 0) {
    return "the moves do not reach the goal (wrong cells: " + std::to_string(wrong_cells) + ")";
  }
  const checker::Bound at_least = checker::swaps_at_least(tracks, potentials);
  if (at_least.flaw || std::ssize(moves) == at_least.swaps) {
    return at_least.flaw;
  }
  const std::string has = ": it has " + std::to_string(moves.size()) + " moves, and the ";
  return (potentials == Potentials{}
              ? "the list is not the shortest" + has + "least is "
              : "the list is not shown to be the shortest" + has + "potentials prove only ") +
         std::to_string(at_least.swaps);
}

Flaw find_flaw(const Board& board, const Rules& rules, const Nearest& claim) {
  validate(board, rules);
  const std::vector<checker::Track> tracks = checker::tracks_of(board, rules);
  if (swap_cells(tracks)) {
    return "the nearest chessboard is not defined for cell swaps";
  }
  const auto [flaw, wrong_cells] = checker::replay(tracks, claim.moves);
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

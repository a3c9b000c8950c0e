// Takes a true claim and alters it. The checker must accept the result exactly when it is still
// true.

#include "properties/generators/tamper.hpp"

#include <algorithm>
#include <span>

#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/invariants/laws.hpp"
#include "support/decode.hpp"
#include "support/differential.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard;
  using namespace chessboard::properties;
  static const std::vector families = invariant_named("checker-exact").domain.families;

  // The puzzle takes the first bytes, and the forgery the rest.
  const std::span input(data, size);
  ByteChoices puzzle_bytes(input.first(std::min<std::size_t>(size, 12)));
  ByteChoices forgery(input.subspan(std::min<std::size_t>(size, 12)));
  const Puzzle puzzle = fuzz::decode_puzzle(puzzle_bytes, families);
  fuzz::note_input("tamper", puzzle);

  Answer claim = solve(puzzle.board, puzzle.rules);
  for (int round = 0; round < 3 && (round == 0 || !forgery.empty()); ++round) {
    claim = tampered(forgery, puzzle.board, claim);
    if (const Outcome outcome = laws::checker_exact_on(puzzle, claim); outcome.is_broken()) {
      fuzz::report_finding("broken invariant: checker-exact\n  Here " + outcome.detail + ".\n" +
                           describe(puzzle));
    }
    count_evidence("fuzz", "checker-exact");
  }
  return 0;
}

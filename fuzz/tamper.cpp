// Takes a true claim and alters it. The checker must accept the result exactly when it is still
// true. The first 8 bytes say how to alter it, and the rest are the puzzle.

#include "properties/generators/tamper.hpp"

#include <algorithm>

#include "properties/core/library.hpp"
#include "properties/invariants/laws.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard;
  using namespace chessboard::properties;
  const Bytes bytes(data, size);
  const std::size_t split = std::min<std::size_t>(size, 8);
  const Domain domain{
      {Family::classic, Family::constrained, Family::cells_to_target, Family::cells_to_chessboard}};
  const FuzzCase input("tamper", library(), domain, bytes.subspan(split));
  const Puzzle& puzzle = *input.puzzle();

  ByteChoices forgery(bytes.first(split));
  Answer claim = solve(puzzle.board, puzzle.rules);
  do {
    claim = tampered(forgery, puzzle, claim);
    input.expect("checker-exact", laws::checker_exact_on(puzzle, claim));
  } while (!forgery.empty());
  input.hold({"checker-exact"});
  return 0;
}

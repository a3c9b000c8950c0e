// The library's solver and checker against the solver extracted from Coq, under all proved rules.

#include "proofs/model/agreement.hpp"
#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/generators/shrink.hpp"
#include "support/decode.hpp"
#include "support/differential.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard;
  using namespace chessboard::properties;
  static const std::vector families = model::proved_families();

  ByteChoices bytes({data, size});
  const Puzzle puzzle = fuzz::decode_puzzle(bytes, families);
  fuzz::note_input("model", puzzle);

  const auto fails = [](const Puzzle& other) { return model::library_agrees(other).is_broken(); };
  if (fails(puzzle)) {
    const Puzzle smallest = shrink(puzzle, {}, fails);
    fuzz::report_finding("broken invariant: " + std::string(model::agreement) + "\n  Here " +
                         model::library_agrees(smallest).detail + ".\n" + describe(smallest));
  }
  count_evidence("fuzz", model::agreement);
  return 0;
}

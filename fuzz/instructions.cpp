// Holds the engine of the proofs to the processor, on sequences of instructions. The bytes name
// four bits to leave unknown, and then are the registers and the steps of support/instructions.s.

#include <algorithm>
#include <array>

#include "support/processor.hpp"
#include "support/subjects.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::fuzz;
  static AgainstProcessor sequence(SUBJECTS, "run_instructions");
  count_text("instructions");

  std::array<std::uint8_t, AgainstProcessor::unknowns + register_data + (2 * steps_in_a_sequence)>
      bytes{};
  std::copy_n(data, std::min(size, bytes.size()), bytes.begin());
  sequence.compare(bytes);
  return 0;
}

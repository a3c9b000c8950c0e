// Holds the engine of the proofs to the processor, on compiled code. The bytes name four bits of
// the data to leave unknown, and then are the data and a program for the calculator.

#include <algorithm>
#include <array>

#include "support/processor.hpp"
#include "support/subjects.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::fuzz;
  constexpr std::size_t most_steps = 12;
  constexpr std::size_t head = AgainstProcessor::unknowns + calculator_data + 1;
  static AgainstProcessor calculator(SUBJECTS, "calculate");
  count_text("interpreter");

  std::array<std::uint8_t, head + (4 * most_steps)> bytes{};
  size = std::min(size, bytes.size());
  std::copy_n(data, size, bytes.begin());
  bytes[head - 1] = static_cast<std::uint8_t>((std::max(size, head) - head) / 4);
  calculator.compare(bytes);
  return 0;
}

// Holds the engine of the proofs to the processor. The bytes name four bits of the data, and then
// are the data and a program for the calculator. The engine runs the calculator's IR once, with
// those bits unknown, and must give what each of the 16 native runs gives.

#include <algorithm>
#include <array>

#include "boards.hpp"
#include "support/calculator.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::compiled;
  using namespace chessboard::fuzz;
  constexpr std::size_t unknowns = 4;
  constexpr std::size_t most_steps = 12;
  constexpr std::size_t head = unknowns + calculator_data + 1;
  static Program program(std::array<std::string, 1>{CALCULATOR_IR});
  count_text("interpreter");

  std::array<std::uint8_t, head + (4 * most_steps)> bytes{};
  size = std::min(size, bytes.size());
  std::copy_n(data, size, bytes.begin());
  bytes[head - 1] = static_cast<std::uint8_t>((std::max(size, head) - head) / 4);
  const auto given = std::span(bytes).subspan(unknowns);

  begin_run();
  std::vector<Word> arguments;
  for (const std::uint8_t byte : given) {
    arguments.emplace_back(8, byte);
  }
  std::array<Bit, unknowns> flips;
  for (std::size_t index = 0; index < unknowns; ++index) {
    flips[index] = Bit::input();
    Word& byte = arguments[bytes[index] / 8];
    byte = byte ^ select(flips[index], Word(8, 1U << (bytes[index] % 8U)), Word(8, 0));
  }
  const Outcome outcome = run(program, "calculate", arguments);

  for (unsigned chosen = 0; chosen < 1U << unknowns; ++chosen) {
    std::vector<std::uint8_t> native(given.begin(), given.end());
    Bit example = true;
    for (std::size_t index = 0; index < unknowns; ++index) {
      const unsigned flip = (chosen >> index) & 1U;
      native[bytes[index] / 8] ^= static_cast<std::uint8_t>(flip << (bytes[index] % 8U));
      example = flip == 1 ? example & flips[index] : example - flips[index];
    }
    const std::uint64_t expected = calculate(native.data());
    if (const Bit wrong = failures(outcome, Word(64, expected), example); !wrong.never()) {
      report_finding("On the engine the calculator " + ending_on(wrong.example(), outcome) +
                     ", but natively it answers " +
                     std::to_string(static_cast<std::int64_t>(expected)) + ".");
    }
  }
  return 0;
}

#include "support/processor.hpp"

#include <algorithm>
#include <array>

#include "engine/arithmetic.hpp"
#include "engine/machine.hpp"
#include "support/target.hpp"

namespace chessboard::fuzz {
namespace {

using namespace compiled;

/// Why the engine differs from the processor on one input. Empty if it does not.
std::string difference(const Outcome& outcome, const Diagram& input, std::int64_t native) {
  const Example example = input.example(0);
  for (const Stop& stop : outcome.stops) {
    // It declines the few cases of floating point in which it might be wrong.
    if (stop.inputs.contains(example)) {
      return stop.what.starts_with("computes a NaN") || stop.what.starts_with("rounds a large")
                 ? ""
                 : stop.what;
    }
  }
  const Bit same = equal(outcome.result, number(static_cast<std::uint64_t>(native)));
  return (input - (outcome.returned & same.surely())).never()
             ? ""
             : "answers " + std::to_string(static_cast<std::int64_t>(outcome.result.on(example)));
}

}  // namespace

AgainstProcessor::AgainstProcessor(const std::string& library, const std::string& entry)
    : process_(library, entry), program_(process_.image()) {
  for (const Operation& operation : operations()) {
    properties::count_evidence({"operation", "all", operation.name});
  }
}

void AgainstProcessor::compare(std::span<const std::uint8_t> bytes) {
  const auto given = bytes.subspan(unknowns);
  forget_variables();
  std::vector<Word> words;
  for (const std::uint8_t byte : given) {
    words.emplace_back(8, byte);
  }
  std::vector<Arguments> calls{{0, 0, {given.begin(), given.end()}}};
  std::vector<Diagram> inputs{true};
  for (const std::uint8_t place : bytes.first(unknowns)) {
    const Diagram flips = Diagram::variable();
    const auto bit = static_cast<std::uint8_t>(1U << (place % 8U));
    words[place / 8] = words[place / 8] ^ select(flips, Word(8, bit), Word(8, 0));
    for (std::size_t index = 0, count = calls.size(); index < count; ++index) {
      calls.push_back(calls[index]);
      calls.back().bytes[place / 8] ^= bit;
      inputs.push_back(inputs[index] & flips);
      inputs[index] = inputs[index] - flips;
    }
  }
  const auto note = [&](const Operation& operation) {
    if (reached_.insert(&operation).second) {
      properties::count_evidence({"operation", "reached", operation.name});
    }
  };
  const Outcome outcome =
      run(program_, {.entry = process_.entry(), .bytes = words, .observer = note});
  const NativeRun native = process_.call(calls, 10);
  if (native.answers.size() < calls.size()) {
    report_finding("Natively it " + native.ending + ".");
  }
  for (std::size_t index = 0; index < calls.size(); ++index) {
    if (const std::string other = difference(outcome, inputs[index], native.answers[index]);
        !other.empty()) {
      report_finding("On the engine it " + other + ", but natively it answers " +
                     std::to_string(native.answers[index]) + ".");
    }
  }
}

}  // namespace chessboard::fuzz

// prove_kernel: proves lib/src/solver/kernel.hpp with Z3. See docs/proofs.md.

#include <algorithm>
#include <cstdint>
#include <exception>
#include <iostream>
#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "plan.hpp"
#include "properties/core/shard.hpp"

namespace chessboard::smt {
namespace {

/// Deals the claims out. Steps of the golden ratio fall in with no period of the plan, so each
/// shard gets its share of every kind and size.
struct Dealer {
  properties::Shard shard{};
  std::uint32_t position = 0;

  bool takes_next() {
    position += 0x9e37'79b9U;
    const std::uint64_t wide = position;
    return (wide * shard.count) >> 32U == shard.number - 1;
  }
};

struct Options {
  std::size_t longest = 64;
  Dealer dealer{};
};

std::optional<Options> parse(std::span<char* const> arguments) {
  Options options;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string_view argument = arguments[index];
    if (argument == "--quick") {
      options.longest = 5;
      continue;
    }
    if (argument != "--shard") {
      std::cerr << "prove_kernel: unknown argument '" << argument << "'\n";
      return std::nullopt;
    }
    const auto shard = properties::parse_shard(++index < arguments.size() ? arguments[index] : "");
    if (!shard) {
      std::cerr << "prove_kernel: --shard needs I/N, with I from 1 to N\n";
      return std::nullopt;
    }
    options.dealer.shard = *shard;
  }
  return options;
}

std::string report(const Claim& claim, const Ruling& ruling) {
  return claim.name + " (" + claim.subject + "): " + describe(ruling.decision) + "\n" +
         ruling.story;
}

using QueriesProved = std::map<std::string, std::size_t>;

// A fault breaks hundreds of claims, so this stops at the first, which is among the smallest.
bool prove_stage(const Stage& stage, Dealer& dealer, QueriesProved& proved) {
  std::size_t claims = 0;
  std::uint64_t hardest = 0;
  for (const Claim& claim : stage.claims) {
    if (!dealer.takes_next()) {
      continue;
    }
    const Ruling ruling = prove(claim);
    if (ruling.decision != Decision::proved) {
      std::cerr << "FAILED " + report(claim, ruling);
      return false;
    }
    proved[claim.name] += ruling.queries;
    hardest = std::max(hardest, ruling.hardest);
    ++claims;
  }
  // One write a line, since shards may share a terminal.
  std::cerr << stage.name + ": proved " + std::to_string(claims) + " of " +
                   std::to_string(stage.claims.size()) + " claims, the hardest query in " +
                   std::to_string(hardest) + " steps\n";
  return true;
}

bool passes(const Control& control) {
  const Ruling ruling = prove(control.claim);
  const bool expected = ruling.decision == control.expected;
  std::cerr << (expected ? "as expected" : "FAILED, not as expected") + (" of " + control.name) +
                   ": " + report(control.claim, ruling);
  return expected;
}

int run(Options options) {
  QueriesProved proved;
  for (const Stage& stage : proofs(options.longest)) {
    if (!prove_stage(stage, options.dealer, proved)) {
      return 1;
    }
  }
  for (const Control& control : controls()) {
    if (options.dealer.takes_next() && !passes(control)) {
      return 1;
    }
  }
  for (const auto& [name, queries] : proved) {
    std::cout << "proved\tZ3\t" << name << "\tclassic\t" << queries << '\n';
  }
  std::cout << "scope\tZ3\tof the source of the step that solves one axis, for 1 to "
            << options.longest << " lines\n";
  return std::cout.flush() ? 0 : 1;
}

}  // namespace
}  // namespace chessboard::smt

int main(int argc, char** argv) {
  const auto options = chessboard::smt::parse({argv, static_cast<std::size_t>(argc)});
  if (!options) {
    std::cerr << "usage: prove_kernel [--quick] [--shard I/N]\n";
    return 2;
  }
  try {
    return chessboard::smt::run(*options);
  } catch (const std::exception& error) {
    std::cerr << "prove_kernel: " << error.what() << '\n';
    return 1;
  }
}

// prove_library: proves the library's machine code. See docs/proofs.md.

#include "vector/targets.hpp"
// Highway's header comes after that one.
#include <hwy/targets.h>

#include <cstdlib>
#include <iostream>
#include <map>

#include "library/claim.hpp"
#include "properties/core/shard.hpp"

namespace chessboard::compiled {
namespace {

constexpr std::string_view usage =
    "usage: prove_library [--deep] [--verbose] [--only TEXT] [--shard I/N] BUILD.so...";

struct Request {
  std::vector<std::string> builds;
  std::string only;
  properties::Shard shard;
  bool deep = false;
  bool verbose = false;
};

Request read_request(std::span<char*> words) {
  Request request;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    const bool has_value = at + 1 < words.size();
    if (word == "--deep" || word == "--verbose") {
      (word == "--deep" ? request.deep : request.verbose) = true;
    } else if (word == "--only" && has_value) {
      request.only = words[++at];
    } else if (word == "--shard" && has_value && properties::parse_shard(words[at + 1])) {
      request.shard = properties::parse_shard(words[++at]).value();
    } else if (word.starts_with('-')) {
      throw std::invalid_argument(std::string(usage));
    } else {
      request.builds.emplace_back(word);
    }
  }
  if (request.builds.empty()) {
    throw std::invalid_argument(std::string(usage));
  }
  return request;
}

std::vector<Claim> chosen_claims(const Request& request) {
  std::vector<Claim> chosen;
  for (std::size_t position = 0; const Claim& claim : claims(request.deep)) {
    if ((claim.name() + ".").find(request.only) != std::string::npos &&
        position++ % request.shard.count == request.shard.number - 1) {
      chosen.push_back(claim);
    }
  }
  return chosen;
}

bool prove_on_target(const Request& request, std::int64_t target, bool is_usual) {
  if (!is_usual) {
    setenv(target_variable, std::to_string(target).c_str(), 1);
  }
  std::map<Function, Prover> provers;
  for (const Claim& claim : chosen_claims(request)) {
    if (claim.is_slow && !is_usual) {
      continue;
    }
    const double start = seconds_used();
    Prover& prover =
        provers.try_emplace(claim.function, request.builds, "call_library", 10).first->second;
    if (const auto reason = why_not_proved(prover, claim)) {
      std::cerr << *reason + "instruction set: " + hwy::TargetName(target) + "\n";
      return false;
    }
    if (request.verbose) {
      std::cerr << claim.name() << ", " << hwy::TargetName(target) << ": proved in "
                << seconds_used() - start << " s\n";
    }
  }
  return true;
}

int prove_claims(const Request& request) {
  if (chosen_claims(request).empty()) {
    throw std::invalid_argument("no claim was chosen");
  }
  // The first is the one that the library chooses on this processor.
  std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  targets.resize(request.deep ? targets.size() : 1);
  unsetenv(target_variable);
  for (const std::int64_t target : targets) {
    if (!prove_on_target(request, target, target == targets[0])) {
      return 1;
    }
  }
  for (const std::int64_t target : targets) {
    std::cout << "built\t" COMPILER ", for " << hwy::TargetName(target) << "\t1\n";
  }
  for (const Claim& claim : chosen_claims(request)) {
    std::cout << "compiled\t" << claim.subject() << '\t' << claim.boards() << '\t' << claim.rows
              << " x " << claim.columns << '\n';
  }
  return 0;
}

}  // namespace
}  // namespace chessboard::compiled

int main(int argc, char** argv) {
  using namespace chessboard::compiled;
  try {
    return prove_claims(read_request({argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    std::cerr << "prove_library: " << error.what() << '\n';
    return 2;
  }
}

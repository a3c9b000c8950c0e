// prove_library: proves the library's LLVM IR with the engine. See docs/proofs-compiled.md.

#include <hwy/targets.h>

#include <iostream>
#include <map>

#include <llvm/Support/CommandLine.h>

#include "engine/machine.hpp"
#include "engine/unknown.hpp"
#include "library/claim.hpp"
#include "properties/core/shard.hpp"

namespace chessboard::compiled {
namespace {

struct Request {
  std::vector<std::string> files;
  std::string only;
  properties::Shard shard;
  bool deep = false;
  bool verbose = false;
};

constexpr std::int64_t usual_set = HWY_AVX2;

/// All that Highway has compiled the vector code for.
std::vector<std::int64_t> instruction_sets(Program& library) {
  begin_run();
  const llvm::APInt all = *run(library, "instruction_sets", {}).result.constant();
  std::vector<std::int64_t> sets;
  for (unsigned place = 0; place < all.getActiveBits(); ++place) {
    if (all[place]) {
      sets.push_back(std::int64_t{1} << place);
    }
  }
  return sets;
}

int prove_claims(const Request& request) {
  Program library(request.files);
  const std::vector<std::int64_t> every_set = instruction_sets(library);
  std::map<std::string, int> proved;
  std::size_t position = 0;
  for (const Claim& claim : claims(request.deep)) {
    const std::string name =
        claim.subject() + ", " + std::to_string(claim.rows) + " x " + std::to_string(claim.columns);
    if ((name + ".").find(request.only) == std::string::npos ||
        position++ % request.shard.count != request.shard.number - 1) {
      continue;
    }
    const auto targets = request.deep && !claim.is_slow ? every_set : std::vector{usual_set};
    const double start = seconds_used();
    try {
      if (const auto counterexample = refute(library, claim, targets)) {
        std::cerr << "REFUTED: " + name + "\n" + *counterexample + ".\n";
        return 1;
      }
    } catch (const Unknown& reason) {
      std::cerr << "UNKNOWN: " + name + ": " + reason.what() + ".\n";
      return 1;
    }
    if (request.verbose) {
      std::cerr << name << ": proved in " << seconds_used() - start << " s\n";
    }
    ++proved[claim.subject()];
  }
  for (const auto& [subject, shapes] : proved) {
    std::cout << "compiled\t" << subject << '\t' << shapes << '\n';
  }
  if (proved.empty()) {
    std::cerr << "prove_library: no claim was chosen\n";
  }
  return proved.empty() ? 2 : 0;
}

}  // namespace
}  // namespace chessboard::compiled

int main(int argc, char** argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  const cl::cat ours(category);
  // NOLINTBEGIN(misc-const-correctness): the parser writes to them through a registry.
  cl::list<std::string> files(cl::Positional, cl::OneOrMore, cl::desc("IR..."), ours);
  cl::opt<std::string> only("only", cl::desc("Only the claims whose name holds this text"), ours);
  cl::opt<std::string> part("shard", cl::init("1/1"), cl::desc("Part I of N, as I/N"), ours);
  cl::opt<bool> deep("deep", cl::desc("Larger shapes, and every instruction set"), ours);
  cl::opt<bool> verbose("verbose", cl::desc("Print each claim and its time"), ours);
  // NOLINTEND(misc-const-correctness)
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Proves the library as clang compiles it.\n");
  try {
    const auto shard = chessboard::properties::parse_shard(part);
    if (!shard) {
      throw std::invalid_argument("--shard needs I/N, with I from 1 to N");
    }
    return chessboard::compiled::prove_claims(
        {{files.begin(), files.end()}, only, *shard, deep, verbose});
  } catch (const std::exception& error) {
    std::cerr << "prove_library: " << error.what() << '\n';
    return 2;
  }
}

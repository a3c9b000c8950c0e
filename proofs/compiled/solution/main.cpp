// chessboard-prove: what `chessboard audit --prove` runs in its sandbox. docs/proofs-compiled.md
// describes the lines that it prints.

#include <iostream>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>

#include "engine/unknown.hpp"
#include "solution/compile.hpp"
#include "solution/decide.hpp"

namespace chessboard::compiled {
namespace {

// With this many, the program stays within the sandbox's 1 GiB.
constexpr int most_nodes = 8'000'000;

int decide_sides(Program& program, std::size_t longest, double seconds) {
  Decider decider(program, {.seconds = seconds, .nodes = most_nodes});
  for (std::size_t side = 2; side <= longest; ++side) {
    if (const auto found = decider.refute(side)) {
      std::cout << "fails " << side << (found->is_exact ? " exactly " : " at-least ")
                << llvm::toString(found->count, 10, false) << ' ' << found->board << ' '
                << found->ending << '\n';
      return 1;
    }
    std::cout << "proved " << side << '\n' << std::flush;
  }
  return 0;
}

}  // namespace
}  // namespace chessboard::compiled

int main(int argc, char** argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  const cl::cat ours(category);
  // NOLINTBEGIN(misc-const-correctness): the parser writes to them through a registry.
  cl::opt<std::string> file(cl::Positional, cl::Required, cl::desc("DRIVER"), ours);
  cl::list<std::string> options(cl::ConsumeAfter, cl::desc("[OPTION FOR CLANG...]"), ours);
  cl::opt<std::size_t> longest("up-to", cl::init(30), cl::desc("The last side"), ours);
  cl::opt<double> seconds("seconds", cl::init(300), cl::desc("Of processor time in all"), ours);
  // NOLINTEND(misc-const-correctness)
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "The prover behind `chessboard audit --prove FILE`.\n");
  try {
    const auto program = chessboard::compiled::compile(file, options);
    return chessboard::compiled::decide_sides(*program, longest, seconds);
  } catch (const std::exception& reason) {
    std::cout << "stopped " << reason.what() << '\n';
    return 2;
  }
}

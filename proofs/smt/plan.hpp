#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/prover.hpp"

namespace chessboard::smt {

struct Stage {
  std::string name;
  std::vector<Claim> claims;
};

/// What is proved of lines up to this length. Short ones come first, for small counterexamples.
std::vector<Stage> proofs(std::size_t longest);

/// A claim that checks the prover, and proves nothing of the kernel.
struct Control {
  std::string name;
  Claim claim;
  Decision expected;
};

std::vector<Control> controls();

}  // namespace chessboard::smt

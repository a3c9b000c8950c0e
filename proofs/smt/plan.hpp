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

struct Sizes {
  std::size_t longest_axis;
  std::size_t widest_board;
  std::vector<std::size_t> joined_sides;
};

/// What is proved of the shipped kernel. Small sizes come first, for small counterexamples.
std::vector<Stage> proofs(const Sizes& sizes);

/// A claim that checks the prover, and proves nothing of the kernel.
struct Control {
  std::string name;
  Claim claim;
  Decision expected;
};

std::vector<Control> controls();

}  // namespace chessboard::smt

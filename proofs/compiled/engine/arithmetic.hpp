#pragma once

// The instructions that only compute. Each follows its entry in LLVM's language reference.

#include <cstdint>
#include <optional>
#include <span>

#include "engine/path.hpp"

namespace llvm {
class DataLayout;
class Instruction;
class Type;
}  // namespace llvm

namespace chessboard::compiled {

/// A lane of a type: its width in bits, and how many bytes into the whole it is stored.
struct Leaf {
  unsigned width;
  std::uint64_t offset;
};

llvm::SmallVector<Leaf, 1> leaves(llvm::Type* type, const llvm::DataLayout& layout);

/// The result, or nothing if the instruction is not modelled. Of a call, the operands are its
/// arguments.
std::optional<Value> compute(llvm::Instruction& instruction, std::span<const Value> operands,
                             Path& path);

/// The part of `compute` for calls to LLVM's built-in functions.
std::optional<Value> compute_intrinsic(const llvm::Instruction& call,
                                       std::span<const Value> operands);

/// Applies `apply` to the operands' first lanes, then to their second, and so on. An operand with
/// one lane goes with every lane of the others. Poison in any spreads to the result.
template <class Apply>
Value lane_by_lane(std::span<const Value> operands, Apply apply) {
  Value result;
  for (std::size_t index = 0; index < operands[0].size(); ++index) {
    llvm::SmallVector<Word, 3> words;
    Bit poison = false;
    for (const Value& operand : operands) {
      const Lane& lane = operand[operand.size() == 1 ? 0 : index];
      words.push_back(lane.word);
      poison = poison | lane.poison;
    }
    Lane& lane = result.emplace_back(apply(std::span<const Word>(words)));
    lane.poison = lane.poison | poison;
  }
  return result;
}

/// Whether the true sum, difference or product of `a` and `b` is other than `wrapped`.
Bit overflows(unsigned opcode, const Word& a, const Word& b, const Word& wrapped, bool is_signed);
Word wrapping(unsigned opcode, const Word& a, const Word& b);

}  // namespace chessboard::compiled

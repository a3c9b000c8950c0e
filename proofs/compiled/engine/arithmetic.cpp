#include "engine/arithmetic.hpp"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>
#include <llvm/TargetParser/Triple.h>

#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

using llvm::Instruction;
using Words = std::span<const Word>;

Lane wrapping_with_flags(const Instruction& instruction, const Word& a, const Word& b) {
  const unsigned opcode = instruction.getOpcode();
  const Word result = wrapping(opcode, a, b);
  return {result, (instruction.hasNoSignedWrap() ? overflows(opcode, a, b, result, true) : false) |
                      (instruction.hasNoUnsignedWrap() ? overflows(opcode, a, b, result, false)
                                                       : false)};
}

Lane shifted(const Instruction& instruction, const Word& a, const Word& amount) {
  const Bit too_far = ~less(amount, Word(a.width(), a.width()), false);
  if (instruction.getOpcode() != Instruction::Shl) {
    const Word result = shift_right(a, amount, instruction.getOpcode() == Instruction::AShr);
    return {result,
            too_far | (instruction.isExact() ? ~equal(shift_left(result, amount), a) : false)};
  }
  const Word result = shift_left(a, amount);
  const auto loses = [&](bool is_signed) {
    return ~equal(shift_right(result, amount, is_signed), a);
  };
  return {result, too_far | (instruction.hasNoSignedWrap() ? loses(true) : false) |
                      (instruction.hasNoUnsignedWrap() ? loses(false) : false)};
}

Lane divided(const Instruction& instruction, const Word& a, const Word& b, Path& path) {
  const unsigned opcode = instruction.getOpcode();
  const bool is_signed = opcode == Instruction::SDiv || opcode == Instruction::SRem;
  path.fail_if(is_zero(b), "divides by zero");
  if (is_signed) {
    path.fail_if(equal(b, Word(llvm::APInt::getAllOnes(a.width()))) &
                     equal(a, Word(llvm::APInt::getSignedMinValue(a.width()))),
                 "overflows in a division");
  }
  const auto [quotient, rest] = divide(a, b, is_signed);
  if (opcode == Instruction::URem || opcode == Instruction::SRem) {
    return {rest};
  }
  return {quotient, instruction.isExact() ? ~is_zero(rest) : false};
}

Bit compared(const llvm::ICmpInst& comparison, const Word& a, const Word& b) {
  if (comparison.isEquality()) {
    return equal(a, b) ^ (comparison.getPredicate() == llvm::CmpInst::ICMP_NE);
  }
  const auto predicate = comparison.getPredicate();
  const bool strict = comparison.isStrictPredicate();
  const bool as_given = llvm::ICmpInst::isLT(predicate) || llvm::ICmpInst::isGE(predicate);
  return less(as_given ? a : b, as_given ? b : a, comparison.isSigned()) ^ !strict;
}

Lane converted(const Instruction& instruction, const Word& a) {
  const unsigned bits = instruction.getType()->getScalarSizeInBits();
  const Word result = a.resized(bits == 0 ? 64 : bits, llvm::isa<llvm::SExtInst>(instruction));
  if (llvm::isa<llvm::TruncInst>(instruction)) {
    const auto loses = [&](bool is_signed) {
      return ~equal(result.resized(a.width(), is_signed), a);
    };
    return {result, (instruction.hasNoSignedWrap() ? loses(true) : false) |
                        (instruction.hasNoUnsignedWrap() ? loses(false) : false)};
  }
  const bool never_negative = llvm::isa<llvm::ZExtInst>(instruction) && instruction.hasNonNeg();
  return {result, never_negative ? a.sign() : false};
}

Value chosen(std::span<const Value> operands) {
  Value result;
  Bit yes;
  for (std::size_t index = 0; index < operands[1].size(); ++index) {
    const Lane& condition = operands[0][operands[0].size() == 1 ? 0 : index];
    yes = index < operands[0].size() ? condition.word[0].settled() : yes;
    const Lane& first = operands[1][index];
    const Lane& second = operands[2][index];
    result.push_back({select(yes, first.word, second.word),
                      condition.poison | select(yes, first.poison, second.poison)});
  }
  return result;
}

Value frozen(Value value) {
  for (Lane& lane : value) {
    lane = {Word::of(lane.word.width(), [&](unsigned index) {
      const bool any = !lane.poison.never();
      return any ? select(lane.poison, Bit::choice(), lane.word[index]) : lane.word[index];
    })};
  }
  return value;
}

Value reinterpreted(const Value& value, std::span<const Leaf> shape) {
  const unsigned old_width = value[0].word.width();
  Value result;
  unsigned place = 0;
  for (const Leaf& leaf : shape) {
    Bit poison = false;
    const Word word = Word::of(leaf.width, [&](unsigned /*index*/) {
      const Lane& source = value[place / old_width];
      poison = poison | source.poison;
      return source.word[place++ % old_width];
    });
    result.push_back({word, poison});
  }
  return result;
}

Value shuffled(const llvm::ShuffleVectorInst& shuffle, const Value& a, const Value& b) {
  Value result;
  for (const int source : shuffle.getShuffleMask()) {
    const auto index = static_cast<std::size_t>(source);
    if (source < 0) {
      result.push_back({a[0].word, true});
    } else {
      result.push_back(index < a.size() ? a[index] : b[index - a.size()]);
    }
  }
  return result;
}

/// Where the lanes of a member begin, among those of its struct.
std::size_t first_lane(llvm::Type* type, llvm::ArrayRef<unsigned> indices,
                       const llvm::DataLayout& layout) {
  std::size_t lanes = 0;
  for (const unsigned index : indices) {
    for (unsigned before = 0; before < index; ++before) {
      lanes += leaves(llvm::ExtractValueInst::getIndexedType(type, before), layout).size();
    }
    type = llvm::ExtractValueInst::getIndexedType(type, index);
  }
  return lanes;
}

std::optional<Value> rearranged(const Instruction& instruction, std::span<const Value> operands) {
  const llvm::DataLayout& layout = instruction.getDataLayout();
  llvm::Type* whole = instruction.getOperand(0)->getType();
  std::size_t first = 0;
  if (const auto* extract = llvm::dyn_cast<llvm::ExtractValueInst>(&instruction)) {
    first = first_lane(whole, extract->getIndices(), layout);
  } else if (const auto* insert = llvm::dyn_cast<llvm::InsertValueInst>(&instruction)) {
    first = first_lane(whole, insert->getIndices(), layout);
  } else if (const Lane& index = operands.back()[0]; index.word.constant() != nullptr &&
                                                     index.poison.never() &&
                                                     index.word.constant()->ult(operands[0].size())) {
    first = index.word.constant()->getZExtValue();
  } else {
    return std::nullopt;
  }
  if (llvm::isa<llvm::ExtractValueInst, llvm::ExtractElementInst>(instruction)) {
    const Lane* start = operands[0].begin() + first;
    return Value(start, start + leaves(instruction.getType(), layout).size());
  }
  Value result = operands[0];
  std::ranges::copy(operands[1], result.begin() + first);
  return result;
}

/// Floating point is left to LLVM's constant folder, for each value that the operands can have.
Value folded(Instruction& instruction, std::span<const Value> operands,
             std::vector<llvm::Constant*> known, Path& path) {
  if (known.size() < operands.size()) {
    llvm::Type* type = instruction.getOperand(static_cast<unsigned>(known.size()))->getType();
    return path.for_each_case(path.use(operands[known.size()][0]), [&](const llvm::APInt& bits) {
      std::vector<llvm::Constant*> more = known;
      more.push_back(
          llvm::ConstantExpr::getBitCast(llvm::ConstantInt::get(type->getContext(), bits), type));
      return folded(instruction, operands, more, path);
    });
  }
  if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
    known.push_back(call->getCalledFunction());
  }
  static const llvm::TargetLibraryInfoImpl functions{llvm::Triple("x86_64-linux-gnu")};
  const llvm::TargetLibraryInfo library(functions);
  const llvm::Constant* result =
      llvm::ConstantFoldInstOperands(&instruction, known, instruction.getDataLayout(), &library);
  if (const auto* real = llvm::dyn_cast_or_null<llvm::ConstantFP>(result)) {
    return {{real->getValue().bitcastToAPInt()}};
  }
  if (const auto* integer = llvm::dyn_cast_or_null<llvm::ConstantInt>(result)) {
    return {{integer->getValue()}};
  }
  if (llvm::isa_and_nonnull<llvm::PoisonValue>(result)) {
    return {{Word(instruction.getType()->getScalarSizeInBits(), 0), true}};
  }
  throw Unknown("it does floating-point arithmetic that LLVM cannot evaluate");
}

bool is_plain_floating_point(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (call != nullptr && (call->getCalledFunction() == nullptr ||
                          !llvm::canConstantFoldCallTo(call, call->getCalledFunction()))) {
    return false;
  }
  const bool fast = llvm::isa<llvm::FPMathOperator>(instruction) &&
                    instruction.getFastMathFlags().any();
  return !fast && (instruction.getType()->isFloatingPointTy() ||
                   instruction.getOperand(0)->getType()->isFloatingPointTy());
}

}  // namespace

llvm::SmallVector<Leaf, 1> leaves(llvm::Type* type, const llvm::DataLayout& layout) {
  llvm::SmallVector<Leaf, 1> found;
  const auto add = [&](llvm::Type* part, std::uint64_t offset) {
    for (const Leaf& leaf : leaves(part, layout)) {
      found.push_back({leaf.width, offset + leaf.offset});
    }
  };
  if (auto* fields = llvm::dyn_cast<llvm::StructType>(type)) {
    for (unsigned index = 0; index < fields->getNumElements(); ++index) {
      add(fields->getElementType(index), layout.getStructLayout(fields)->getElementOffset(index));
    }
  } else if (type->isArrayTy() || type->isVectorTy()) {
    llvm::Type* element = type->getContainedType(0);
    const std::uint64_t count = type->isArrayTy()
                                    ? type->getArrayNumElements()
                                    : llvm::cast<llvm::FixedVectorType>(type)->getNumElements();
    for (std::uint64_t index = 0; index < count; ++index) {
      add(element, index * layout.getTypeAllocSize(element));
    }
  } else if (type->isSized()) {
    found.push_back({static_cast<unsigned>(layout.getTypeSizeInBits(type)), 0});
  }
  return found;
}

Word wrapping(unsigned opcode, const Word& a, const Word& b) {
  if (opcode == Instruction::Mul) {
    return a * b;
  }
  return opcode == Instruction::Add ? a + b : a - b;
}

Bit overflows(unsigned opcode, const Word& a, const Word& b, const Word& wrapped, bool is_signed) {
  if (opcode == Instruction::Mul) {
    const auto wide = [&](const Word& word) { return word.resized(2 * a.width(), is_signed); };
    return ~equal(wide(a) * wide(b), wide(wrapped));
  }
  const bool subtract = opcode == Instruction::Sub;
  const Bit differ = a.sign() ^ b.sign() ^ subtract;
  if (is_signed) {
    return (a.sign() ^ wrapped.sign()) - differ;
  }
  return select(differ, ~wrapped.sign(), a.sign()) ^ subtract;  // The last carry.
}

std::optional<Value> compute(Instruction& instruction, std::span<const Value> operands,
                             Path& path) {
  const auto each = [&](auto apply) { return lane_by_lane(operands, apply); };
  switch (instruction.getOpcode()) {
    case Instruction::Add:
    case Instruction::Sub:
    case Instruction::Mul:
      return each([&](Words x) { return wrapping_with_flags(instruction, x[0], x[1]); });
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
      return each([&](Words x) { return shifted(instruction, x[0], x[1]); });
    case Instruction::UDiv:
    case Instruction::SDiv:
    case Instruction::URem:
    case Instruction::SRem:
      for (const Lane& lane : llvm::concat<const Lane>(operands[0], operands[1])) {
        path.use(lane);
      }
      return each([&](Words x) { return divided(instruction, x[0], x[1], path); });
    case Instruction::And:
      return each([](Words x) { return Lane{x[0] & x[1]}; });
    case Instruction::Xor:
      return each([](Words x) { return Lane{x[0] ^ x[1]}; });
    case Instruction::Or:
      return each([&](Words x) {
        const bool disjoint = llvm::cast<llvm::PossiblyDisjointInst>(instruction).isDisjoint();
        return Lane{x[0] | x[1], disjoint ? ~is_zero(x[0] & x[1]) : false};
      });
    case Instruction::ICmp:
      return each([&](Words x) {
        return Lane{Word(compared(llvm::cast<llvm::ICmpInst>(instruction), x[0], x[1]))};
      });
    case Instruction::Trunc:
    case Instruction::ZExt:
    case Instruction::SExt:
    case Instruction::PtrToInt:
    case Instruction::IntToPtr:
      return each([&](Words x) { return converted(instruction, x[0]); });
    case Instruction::BitCast:
      return reinterpreted(operands[0], leaves(instruction.getType(), instruction.getDataLayout()));
    case Instruction::Select:
      return instruction.hasPoisonGeneratingFlags() ? std::nullopt : std::optional(chosen(operands));
    case Instruction::Freeze:
      return frozen(operands[0]);
    case Instruction::ShuffleVector:
      return shuffled(llvm::cast<llvm::ShuffleVectorInst>(instruction), operands[0], operands[1]);
    case Instruction::ExtractElement:
    case Instruction::InsertElement:
    case Instruction::ExtractValue:
    case Instruction::InsertValue:
      return rearranged(instruction, operands);
    default:
      if (!operands.empty() && is_plain_floating_point(instruction)) {
        return folded(instruction, operands, {}, path);
      }
      return compute_intrinsic(instruction, operands);
  }
}

}  // namespace chessboard::compiled

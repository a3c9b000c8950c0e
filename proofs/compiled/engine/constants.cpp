#include "engine/constants.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

#include "engine/arithmetic.hpp"
#include "engine/unknown.hpp"

namespace chessboard::compiled {

Value Constants::value_of(llvm::Constant& constant) {
  if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(&constant);
      integer != nullptr && !constant.getType()->isVectorTy()) {
    return {{integer->getValue()}};
  }
  if (auto* global = llvm::dyn_cast<llvm::GlobalValue>(&constant)) {
    return {{address_of(*global)}};
  }
  Value lanes;
  if (constant.isNullValue() || llvm::isa<llvm::UndefValue>(constant)) {
    const bool poison = llvm::isa<llvm::PoisonValue>(constant);
    const bool garbage = !poison && !constant.isNullValue();
    for (const Leaf& leaf : leaves(constant.getType(), *layout_)) {
      const auto bit_at = [](unsigned /*index*/) { return Bit::garbage(); };
      lanes.push_back({garbage ? Word::of(leaf.width, bit_at) : Word(leaf.width, 0), poison});
    }
  } else if (llvm::isa<llvm::ConstantAggregate, llvm::ConstantDataSequential>(constant)) {
    for (unsigned index = 0; constant.getAggregateElement(index) != nullptr; ++index) {
      lanes.append(value_of(*constant.getAggregateElement(index)));
    }
  } else if (const auto* real = llvm::dyn_cast<llvm::ConstantFP>(&constant)) {
    lanes.push_back({real->getValue().bitcastToAPInt()});
  } else if (const auto* element = llvm::dyn_cast<llvm::GEPOperator>(&constant)) {
    std::vector<Value> operands;
    for (llvm::Value* operand : constant.operands()) {
      operands.push_back(value_of(*llvm::cast<llvm::Constant>(operand)));
    }
    lanes.push_back(element_address(*element, operands));
  } else if (llvm::isa<llvm::PtrToIntOperator>(constant) && constant.getType()->isIntegerTy(64)) {
    lanes = value_of(*llvm::cast<llvm::Constant>(constant.getOperand(0)));
  } else {
    throw Unknown("it uses a kind of constant that the prover does not model");
  }
  return lanes;
}

Lane Constants::element_address(const llvm::GEPOperator& element, std::span<const Value> operands) {
  const bool in_bounds = element.isInBounds();
  if (element.getType()->isVectorTy() || element.hasNoUnsignedWrap() ||
      element.hasNoUnsignedSignedWrap() != in_bounds) {
    throw Unknown("it uses a form of `getelementptr` that the prover does not model");
  }
  Lane address = operands[0][0];
  auto part = llvm::gep_type_begin(element);
  for (const Value& operand : operands.subspan(1)) {
    const Word index = operand[0].word.resized(64, true);
    address.poison = address.poison | operand[0].poison;
    if (llvm::StructType* fields = part.getStructTypeOrNull()) {
      const auto field = static_cast<unsigned>(index.constant()->getZExtValue());
      const Word offset(64, layout_->getStructLayout(fields)->getElementOffset(field));
      address = memory_->advance(address, offset, in_bounds);
    } else {
      // No object is so large, and with such an index the product could wrap around.
      address.poison = address.poison | ~equal(index.resized(32).resized(64, true), index);
      const Word stride(64, part.getSequentialElementStride(*layout_));
      address = memory_->advance(address, index * stride, in_bounds);
    }
    ++part;
  }
  return address;
}

Word Constants::address_of(llvm::GlobalValue& global) {
  if (const auto known = addresses_.find(&global); known != addresses_.end()) {
    return {64, known->second};
  }
  if (auto* alias = llvm::dyn_cast<llvm::GlobalAlias>(&global)) {
    return value_of(*alias->getAliasee())[0].word;
  }
  auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(&global);
  const bool ours = variable != nullptr && variable->hasInitializer();
  const Word address =
      ours ? memory_->allocate(
                 Word(64, layout_->getTypeAllocSize(variable->getValueType())),
                 variable->isConstant() ? Memory::Kind::constant : Memory::Kind::global,
                 layout_->getPreferredAlign(variable).value())
           : memory_->allocate(Word(64, 1U << 16U), Memory::Kind::outside, 8);
  addresses_[&global] = address.constant()->getZExtValue();
  functions_[addresses_[&global]] = llvm::dyn_cast<llvm::Function>(&global);
  if (ours) {
    initialise(address, *variable->getInitializer());
  } else if (llvm::is_contained({"_ZSt3cin", "_ZSt4cout", "_ZSt4cerr"}, global.getName())) {
    // `cin.tie(0)` looks up a base class, in a table that ends where the stream's first word
    // points.
    const Word size(64, 32);
    memory_->initialise(address, memory_->allocate(size, Memory::Kind::constant, 8) + size);
  }
  return address;
}

void Constants::initialise(const Word& address, llvm::Constant& constant) {
  if (constant.isNullValue() || llvm::isa<llvm::UndefValue>(constant)) {
    return;
  }
  llvm::Type* type = constant.getType();
  if (!type->isAggregateType() && !type->isVectorTy()) {
    memory_->initialise(address, value_of(constant)[0].word);
    return;
  }
  auto* fields = llvm::dyn_cast<llvm::StructType>(type);
  for (unsigned index = 0; constant.getAggregateElement(index) != nullptr; ++index) {
    llvm::Constant* part = constant.getAggregateElement(index);
    const std::uint64_t offset = fields != nullptr
                                     ? layout_->getStructLayout(fields)->getElementOffset(index)
                                     : index * layout_->getTypeAllocSize(part->getType());
    initialise(address + Word(64, offset), *part);
  }
}

llvm::Function* Constants::function_at(const llvm::APInt& address) const {
  return address.isNegative() ? nullptr : functions_.lookup(address.getZExtValue());
}

}  // namespace chessboard::compiled

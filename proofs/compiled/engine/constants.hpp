#pragma once

#include <span>

#include <llvm/ADT/DenseMap.h>

#include "engine/memory.hpp"

namespace llvm {
class Constant;
class DataLayout;
class Function;
class GEPOperator;
class GlobalValue;
}  // namespace llvm

namespace chessboard::compiled {

/// The values of constants. A global gets its memory when its address is first needed.
class Constants {
 public:
  Constants(const llvm::DataLayout& layout, Memory& memory) : layout_(&layout), memory_(&memory) {}

  Value value_of(llvm::Constant& constant);
  /// Null if no function is there.
  [[nodiscard]] llvm::Function* function_at(const llvm::APInt& address) const;
  /// What `getelementptr` gives, as a constant or as an instruction.
  Lane element_address(const llvm::GEPOperator& element, std::span<const Value> operands);

 private:
  Word address_of(llvm::GlobalValue& global);
  void initialise(const Word& address, llvm::Constant& constant);

  const llvm::DataLayout* layout_;
  Memory* memory_;
  llvm::DenseMap<const llvm::GlobalValue*, std::uint64_t> addresses_;
  llvm::DenseMap<std::uint64_t, llvm::Function*> functions_;
};

}  // namespace chessboard::compiled

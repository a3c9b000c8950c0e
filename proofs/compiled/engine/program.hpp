#pragma once

#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace llvm {
class BasicBlock;
class Function;
class LLVMContext;
class Module;
}  // namespace llvm

namespace chessboard::compiled {

/// A block; or a loop, whose `body` begins with that block, its header.
struct Step {
  llvm::BasicBlock* block;
  std::vector<Step> body{};
};

/// Files of LLVM IR, linked. Throws std::runtime_error if one cannot be read.
class Program {
 public:
  explicit Program(std::span<const std::string> files);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] llvm::Module& module() const { return *module_; }

  /// An order in which each block comes after all that lead to it, but for the way back to a
  /// loop's header. Values leave a loop only through the phi instructions of its exits.
  const std::vector<Step>& steps(llvm::Function& function);

 private:
  std::unique_ptr<llvm::LLVMContext> context_;
  std::unique_ptr<llvm::Module> module_;
  std::unordered_map<const llvm::Function*, std::vector<Step>> steps_;
};

}  // namespace chessboard::compiled

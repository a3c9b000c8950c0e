#include "engine/program.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

using BlockOrder = llvm::ReversePostOrderTraversal<llvm::Function*>;

/// Moves the plain variables of unoptimised code from memory to registers, which is much faster.
/// LLVM would then give an unset variable whatever value suits it, and so hide the mistake. Each
/// therefore starts as a poison that LLVM cannot see through.
void promote_variables(llvm::Function& function, llvm::DominatorTree& dominators) {
  std::vector<llvm::AllocaInst*> variables;
  for (llvm::Instruction& instruction : function.getEntryBlock()) {
    auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
    if (variable != nullptr && variable->getAllocatedType()->isIntOrPtrTy() &&
        llvm::isAllocaPromotable(variable)) {
      variables.push_back(variable);
    }
  }
  std::vector<llvm::Instruction*> poisons;
  for (llvm::AllocaInst* variable : variables) {
    std::vector<llvm::Instruction*> births{variable};
    for (llvm::User* user : variable->users()) {
      if (auto* marker = llvm::cast<llvm::Instruction>(user); marker->isLifetimeStartOrEnd()) {
        births.push_back(marker);
      }
    }
    llvm::Type* type = variable->getAllocatedType();
    for (llvm::Instruction* birth : births) {
      const auto next = std::next(birth->getIterator());
      poisons.push_back(new llvm::BitCastInst(llvm::PoisonValue::get(type), type, "", next));
      llvm::IRBuilder<>(&*next).CreateStore(poisons.back(), variable);
    }
  }
  llvm::PromoteMemToReg(variables, dominators);
  for (llvm::Instruction* poison : poisons) {
    if (poison->use_empty()) {
      poison->eraseFromParent();
    }
  }
}

std::vector<Step> steps_in(const llvm::Loop* loop, const BlockOrder& order,
                           const llvm::LoopInfo& loops) {
  std::vector<Step> steps;
  for (llvm::BasicBlock* block : order) {
    const llvm::Loop* innermost = loops.getLoopFor(block);
    if (innermost == loop) {
      steps.push_back({block});
    } else if (loops.isLoopHeader(block) && innermost->getParentLoop() == loop) {
      steps.push_back({block, steps_in(innermost, order, loops)});
    }
  }
  return steps;
}

}  // namespace

Program::Program(std::span<const std::string> files)
    : context_(std::make_unique<llvm::LLVMContext>()),
      module_(std::make_unique<llvm::Module>("program", *context_)) {
  for (const std::string& file : files) {
    llvm::SMDiagnostic problem;
    std::unique_ptr<llvm::Module> part = llvm::parseIRFile(file, problem, *context_);
    if (!part) {
      throw std::runtime_error(file + ": " + problem.getMessage().str());
    }
    if (llvm::Linker::linkModules(*module_, std::move(part))) {
      throw std::runtime_error(file + ": it does not link with the files before it");
    }
  }
}

Program::~Program() = default;

const std::vector<Step>& Program::steps(llvm::Function& function) {
  if (const auto known = steps_.find(&function); known != steps_.end()) {
    return known->second;
  }
  llvm::DominatorTree dominators(function);
  promote_variables(function, dominators);
  const llvm::LoopInfo loops(dominators);
  for (llvm::Loop* loop : loops) {
    llvm::formLCSSARecursively(*loop, dominators, &loops, nullptr);
  }
  BlockOrder order(&function);
  if (llvm::containsIrreducibleCFG<llvm::BasicBlock*>(order, loops)) {
    throw Unknown("it jumps into the middle of a loop");
  }
  return steps_[&function] = steps_in(nullptr, order, loops);
}

}  // namespace chessboard::compiled

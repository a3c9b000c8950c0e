// Paths are never forked. Each block runs once for all the inputs that reach it, and a loop runs
// until no input is left in it. Where paths meet, a value selects by the way that its input came.

#include "engine/machine.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

#include "engine/arithmetic.hpp"
#include "engine/constants.hpp"
#include "engine/system.hpp"
#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

constexpr int most_turns = 200'000;
constexpr int deepest_call = 1000;

struct Frame {
  llvm::SmallDenseMap<const llvm::Value*, Value, 16> registers;
  /// The inputs that wait at each block, with the values of its phi instructions, joined.
  llvm::SmallDenseMap<const llvm::BasicBlock*, Meeting> waiting;
  Meeting returned;
  llvm::SmallVector<Word, 4> stack;
};

using Operands = llvm::SmallVector<Value, 3>;

Unknown not_modelled(const std::string& what) {
  return Unknown{"it " + what + ", which the prover does not model"};
}

Word blurred(const Word& word) {
  return Word::of(word.width(), [&](unsigned index) {
    return word[index].is_constant() ? word[index] : Bit::opaque();
  });
}

/// Makes poison of a value that is outside the range that the compiler has noted for it.
void hold_to(const llvm::ConstantRange& range, Value& value) {
  for (Lane& lane : value) {
    const Word size = range.getUpper() - range.getLower();
    lane.poison = lane.poison | ~less(lane.word - range.getLower(), size, false);
  }
}

class Machine {
 public:
  explicit Machine(Program& program)
      : program_(&program),
        layout_(&program.module().getDataLayout()),
        constants_(*layout_, system_.memory) {}

  Outcome run(std::string_view entry, std::span<const Word> arguments, const Bit& assumed) {
    path().guard = assumed;
    if (const auto* list = program_->module().getNamedGlobal("llvm.global_ctors")) {
      for (llvm::Value* constructor : list->getInitializer()->operands()) {
        enter(*llvm::cast<llvm::Function>(llvm::cast<llvm::User>(constructor)->getOperand(1)), {});
      }
    }
    const std::size_t each = arguments.empty() ? 0 : arguments[0].width() / 8;
    const Word array =
        memory().allocate(Word(64, each * arguments.size()), Memory::Kind::global, 8);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      memory().initialise(array + Word(64, each * index), arguments[index]);
    }
    llvm::Function* function = program_->module().getFunction(entry);
    if (function == nullptr || function->isDeclaration()) {
      throw std::runtime_error("there is no function " + std::string(entry));
    }
    const Value result = enter(*function, Operands{Value{{array}}});
    const Word answer = result.empty() ? Word(64, 0) : path().use(result[0]).resized(64, true);
    return {path().guard, answer, path().threw, path().faults};
  }

 private:
  Path& path() { return system_.path; }
  Memory& memory() { return system_.memory; }

  Value value_of(llvm::Value* value, const Frame& frame) {
    if (auto* constant = llvm::dyn_cast<llvm::Constant>(value)) {
      return constants_.value_of(*constant);
    }
    const auto known = frame.registers.find(value);
    return known == frame.registers.end() ? Value{} : known->second;  // Metadata has no value.
  }

  // ---- Control ----

  Value enter(llvm::Function& function, std::span<const Value> arguments) {
    path().fail_if(depth_ == deepest_call, "calls functions more than 1,000 deep");
    ++depth_;
    Frame frame;
    for (const llvm::Argument& parameter : function.args()) {
      Value& value = frame.registers[&parameter] = arguments[parameter.getArgNo()];
      hold_to_attributes(function.getAttributes().getParamAttrs(parameter.getArgNo()), value);
      if (parameter.hasByValAttr()) {
        const std::uint64_t size = layout_->getTypeAllocSize(parameter.getParamByValType());
        frame.stack.push_back(memory().allocate(Word(64, size), Memory::Kind::stack, 64));
        memory().copy(frame.stack.back(), path().use(value[0]), size);
        value = {{frame.stack.back()}};
      }
    }
    const std::vector<Step>& steps = program_->steps(function);
    frame.waiting[&function.getEntryBlock()].arrived = path().guard;
    take(steps, frame);
    path().guard = true;
    for (const Word& address : frame.stack) {
      memory().end_life(address, Memory::Kind::stack);
    }
    path().guard = frame.returned.arrived;
    hold_to_attributes(function.getAttributes().getRetAttrs(), frame.returned.value);
    --depth_;
    return frame.returned.value;
  }

  void take(const std::vector<Step>& steps, Frame& frame) {
    for (const Step& step : steps) {
      for (int turn = 0; !frame.waiting[step.block].arrived.never(); ++turn) {
        if (turn == most_turns) {
          path().guard = std::exchange(frame.waiting[step.block], {}).arrived;
          path().fail_if(true, "turns a loop more than 200,000 times");
        } else if (step.body.empty()) {
          run_block(*step.block, frame);
          break;
        } else {
          take(step.body, frame);
        }
      }
    }
  }

  void run_block(llvm::BasicBlock& block, Frame& frame) {
    if (++blocks_run_ % 1024 == 0) {
      check_budget();
    }
    const Meeting start = std::exchange(frame.waiting[&block], {});
    path().guard = start.arrived;
    const Lane* joined = start.value.begin();
    for (llvm::Instruction& instruction : block) {
      if (llvm::isa<llvm::PHINode>(instruction)) {
        const Lane* end = joined + leaves(instruction.getType(), *layout_).size();
        frame.registers[&instruction].assign(std::exchange(joined, end), end);
        continue;
      }
      if (!instruction.isTerminator() || llvm::isa<llvm::CallBase>(instruction)) {
        Value result = execute(instruction, frame);
        frame.registers[&instruction] = std::move(result);
      }
      if (path().guard.never()) {
        return;
      }
    }
    leave(*block.getTerminator(), frame);
  }

  void leave(llvm::Instruction& last, Frame& frame) {
    const auto go = [&](llvm::BasicBlock* next, const Bit& guard) {
      if (!guard.never()) {
        Value brought;
        for (const llvm::PHINode& phi : next->phis()) {
          brought.append(value_of(phi.getIncomingValueForBlock(last.getParent()), frame));
        }
        frame.waiting[next].add(guard, std::move(brought));
      }
    };
    if (auto* branch = llvm::dyn_cast<llvm::BranchInst>(&last);
        branch != nullptr && branch->isConditional()) {
      const Bit yes = path().use(value_of(branch->getCondition(), frame)[0])[0].settled();
      go(branch->getSuccessor(0), path().guard & yes);
      go(branch->getSuccessor(1), path().guard - yes);
    } else if (llvm::isa<llvm::BranchInst, llvm::InvokeInst>(last)) {
      go(last.getSuccessor(0), path().guard);
    } else if (auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&last)) {
      const Word word = path().use(value_of(choice->getCondition(), frame)[0]);
      Bit left = path().guard;
      for (const auto& one : choice->cases()) {
        const Bit yes = equal(word, Word(one.getCaseValue()->getValue())).settled();
        go(one.getCaseSuccessor(), left & yes);
        left = left - yes;
      }
      go(choice->getDefaultDest(), left);
    } else if (llvm::isa<llvm::ReturnInst>(last)) {
      frame.returned.add(
          path().guard, last.getNumOperands() == 0 ? Value{} : value_of(last.getOperand(0), frame));
    } else if (llvm::isa<llvm::UnreachableInst>(last)) {
      path().fail_if(true, "reaches code that must not be reached");
    } else {
      throw not_modelled(std::string("uses the instruction `") + last.getOpcodeName() + "`");
    }
  }

  // ---- Instructions ----

  Value execute(llvm::Instruction& instruction, Frame& frame) {
    auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    Operands operands;
    for (llvm::Value* operand : call != nullptr ? call->args() : instruction.operands()) {
      operands.push_back(value_of(operand, frame));
    }
    if (call != nullptr) {
      return noted(instruction, make_call(*call, operands, frame));
    }
    switch (instruction.getOpcode()) {
      case llvm::Instruction::Alloca:
        return {{reserve(llvm::cast<llvm::AllocaInst>(instruction), operands[0][0], frame)}};
      case llvm::Instruction::Load:
        return noted(instruction, load(llvm::cast<llvm::LoadInst>(instruction), operands[0][0]));
      case llvm::Instruction::Store:
        store(llvm::cast<llvm::StoreInst>(instruction), operands[1][0], operands[0]);
        return {};
      case llvm::Instruction::GetElementPtr:
        return {constants_.element_address(llvm::cast<llvm::GEPOperator>(instruction), operands)};
      case llvm::Instruction::Add:
      case llvm::Instruction::Sub:
      case llvm::Instruction::Mul:
        for (Lane& lane : llvm::concat<Lane>(operands[0], operands[1])) {
          if (system_.forgets_sums) {
            lane.word = blurred(lane.word.within(path().guard));
          }
        }
        break;
      default:
        break;
    }
    if (std::optional<Value> result = compute(instruction, operands, path())) {
      return std::move(*result);
    }
    throw not_modelled(std::string("uses the instruction `") + instruction.getOpcodeName() + "`");
  }

  Word reserve(const llvm::AllocaInst& variable, const Lane& count, Frame& frame) {
    const Word size = path().use(count).resized(64) *
                      Word(64, layout_->getTypeAllocSize(variable.getAllocatedType()));
    frame.stack.push_back(
        memory().allocate(size, Memory::Kind::stack, variable.getAlign().value()));
    if (llvm::any_of(variable.users(), llvm::IsaPred<llvm::LifetimeIntrinsic>)) {
      memory().end_life(frame.stack.back(), Memory::Kind::stack);  // Until its marker.
    }
    return frame.stack.back();
  }

  llvm::SmallVector<Leaf, 1> stored_leaves(llvm::Type* type) {
    if (type->isVectorTy() && type->getScalarSizeInBits() % 8 != 0) {
      throw not_modelled("keeps a vector of single bits in memory");
    }
    return leaves(type, *layout_);
  }

  Value load(const llvm::LoadInst& instruction, const Lane& pointer) {
    const Word address = path().use(pointer);
    Value result;
    for (const auto [width, offset] : stored_leaves(instruction.getType())) {
      const std::uint64_t alignment = offset == 0 ? instruction.getAlign().value() : 1;
      const Word bytes = memory().load(address + Word(64, offset), (width + 7) / 8, alignment);
      result.push_back({width == bytes.width() ? bytes : bytes.resized(width)});
    }
    return result;
  }

  void store(const llvm::StoreInst& instruction, const Lane& pointer, const Value& value) {
    const Word address = path().use(pointer);
    const Lane* lane = value.begin();
    for (const auto [width, offset] : stored_leaves(instruction.getValueOperand()->getType())) {
      path().fail_if(lane->poison, "stores a value that is undefined or was never set");
      const std::uint64_t alignment = offset == 0 ? instruction.getAlign().value() : 1;
      memory().store(address + Word(64, offset), lane++->word, alignment);
    }
  }

  // ---- Calls, and what the compiler has noted about values ----

  Value make_call(llvm::CallBase& call, Operands& arguments, const Frame& frame) {
    if (call.isInlineAsm() || call.hasOperandBundles()) {
      throw not_modelled("uses assembly code or an operand bundle");
    }
    for (unsigned index = 0; index < arguments.size(); ++index) {
      hold_to_attributes(call.getAttributes().getParamAttrs(index), arguments[index]);
    }
    const Word target = path().use(value_of(call.getCalledOperand(), frame)[0]);
    Value result = path().for_each_case(target, [&](const llvm::APInt& address) {
      llvm::Function* function = constants_.function_at(address);
      path().fail_if(function == nullptr || function->getFunctionType() != call.getFunctionType(),
                     "calls something that is no function of that type");
      return path().guard.never() ? Value{} : call_function(call, *function, arguments);
    });
    hold_to_attributes(call.getAttributes().getRetAttrs(), result);
    return result;
  }

  Value call_function(llvm::CallBase& call, llvm::Function& function, const Operands& arguments) {
    const auto [place, is_new] = stand_ins_.try_emplace(&function);
    if (is_new && function.isDeclarationForLinker()) {
      place->second = system_function(function.getName());
    }
    if (const SystemFunction stand_in = place->second) {
      llvm::SmallVector<Word, 4> words;
      for (const Value& argument : arguments) {
        for (const Lane& lane : argument) {
          words.push_back(path().use(lane));
        }
      }
      Value result = stand_in(system_, words);
      const auto returned = leaves(call.getType(), *layout_);
      for (const Leaf& leaf : llvm::drop_begin(returned, result.size())) {
        result.push_back({Word(Bit::opaque()).resized(leaf.width, true)});
      }
      return result;
    }
    if (!function.isDeclaration() && !function.isVarArg()) {
      return enter(function, arguments);
    }
    if (std::optional<Value> result = compute(call, arguments, path())) {
      return std::move(*result);
    }
    throw not_modelled("calls `" + llvm::demangle(function.getName()) + "`");
  }

  void hold_to_attributes(const llvm::AttributeSet& attributes, Value& value) {
    if (!attributes.hasAttributes()) {
      return;
    }
    if (attributes.hasAttribute(llvm::Attribute::Range)) {
      hold_to(attributes.getAttribute(llvm::Attribute::Range).getRange(), value);
    }
    hold_to_promises(attributes.hasAttribute(llvm::Attribute::NonNull),
                     attributes.hasAttribute(llvm::Attribute::NoUndef), value);
  }

  Value noted(const llvm::Instruction& instruction, Value value) {
    if (const llvm::MDNode* range = instruction.getMetadata(llvm::LLVMContext::MD_range)) {
      hold_to(llvm::getConstantRangeFromMetadata(*range), value);
    }
    hold_to_promises(instruction.hasMetadata(llvm::LLVMContext::MD_nonnull),
                     instruction.hasMetadata(llvm::LLVMContext::MD_noundef), value);
    return value;
  }

  void hold_to_promises(bool not_null, bool defined, Value& value) {
    for (Lane& lane : value) {
      lane.poison = not_null ? lane.poison | is_zero(lane.word) : lane.poison;
      if (defined) {
        path().use(lane);
      }
    }
  }

  Program* program_;
  const llvm::DataLayout* layout_;
  System system_;
  Constants constants_;
  llvm::DenseMap<const llvm::Function*, SystemFunction> stand_ins_;
  int depth_ = 0;
  std::uint64_t blocks_run_ = 0;
};

}  // namespace

Outcome run(Program& program, std::string_view entry, std::span<const Word> arguments,
            const Bit& assumed) {
  return Machine(program).run(entry, arguments, assumed);
}

}  // namespace chessboard::compiled

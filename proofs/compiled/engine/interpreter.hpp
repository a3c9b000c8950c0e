#pragma once

#include <functional>
#include <span>
#include <unordered_set>
#include <vector>

#include "engine/memory.hpp"
#include "engine/program.hpp"

namespace chessboard::compiled {

/// Some inputs, and all that the program has computed on them.
struct State {
  Path path;
  std::vector<Deferred> registers;
  Memory memory;

  [[nodiscard]] Word value_of(Register which) const {
    return registers[which].word().within(path.guard);
  }
  void merge(const State& other);
};

/// Told of each operation as it is done.
using Observer = std::function<void(const Operation&)>;

/// Does what one instruction does to a state. Which instruction comes next is left to the machine.
class Interpreter {
 public:
  /// Takes the inputs for which the instruction has branched. The rest stay in the state.
  using OnBranch = std::function<void(State& state, const Diagram& taken, Address to)>;

  Interpreter(OnBranch on_branch, Observer observer)
      : on_branch_(std::move(on_branch)), observer_(std::move(observer)) {}

  /// `caller` is the address of the call that has led here.
  void execute(const Code& code, Address caller, State& state);
  /// Where the instruction that was executed last goes.
  [[nodiscard]] const Word& target() const { return word(instruction_->target); }

 private:
  [[nodiscard]] const Word& word(Operand operand, unsigned index = 0) const {
    return (operand.is_constant ? instruction_->constants : temporaries_)[operand.first + index];
  }
  void perform(std::span<const Step> steps);
  Word compute(const Step& step);
  Word load(const Step& step);
  void put(const Step& step);
  void apply(const Step& step);
  void apply_to_lanes(const Step& step, bool forgets);
  void call(const StandIn& stand_in, Address caller);
  template <class Compute>
  auto sparingly(Address place, Compute compute);

  OnBranch on_branch_;
  Observer observer_;
  const Instruction* instruction_ = nullptr;
  State* state_ = nullptr;
  std::vector<Word> temporaries_;
  /// The places at which the guesses in an operand have made diagrams too large.
  std::unordered_set<Address> forgetful_;
};

}  // namespace chessboard::compiled

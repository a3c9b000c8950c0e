#include "engine/interpreter.hpp"

#include "engine/flags.hpp"

namespace chessboard::compiled {
namespace {

using Kind = Step::Kind;

Word forgetting_if(bool forgets, const Word& word) {
  return forgets ? word.without_guesses() : word;
}

}  // namespace

void State::merge(const State& other) {
  path.guard = path.guard | other.path.guard;
  const Diagram newcomers = other.path.guard.within(path.guard);
  for (std::size_t index = 0; index < registers.size(); ++index) {
    registers[index].replace(newcomers, other.registers[index]);
  }
  memory.merge(newcomers, other.memory);
}

/// A guess keeps values in step with each other, but to compare two rows of guesses would take a
/// node for every row that there can be. Where that begins, the operands are made opaque instead.
template <class Compute>
auto Interpreter::sparingly(Address place, Compute compute) {
  if (!has_guessed()) {
    return compute(false);
  }
  if (!forgetful_.contains(place)) {
    const Path before = state_->path;
    try {
      const Allowance allowance;
      return compute(false);
    } catch (const Allowance::Exceeded&) {
      state_->path = before;
      forgetful_.insert(place);
    }
  }
  return compute(true);
}

void Interpreter::execute(const Code& code, Address caller, State& state) {
  instruction_ = &code.instruction;
  state_ = &state;
  state.path.in_c_library = code.in_c_library;
  if (temporaries_.size() < instruction_->temporaries) {
    temporaries_.resize(instruction_->temporaries);
  }
  if (code.stand_in != nullptr) {
    call(*code.stand_in, caller);
  }
  perform(instruction_->steps);
  if (instruction_->flow == Instruction::Flow::system_call) {
    Call given{
        state.path,
        state.memory,
        {state.value_of(rax), state.value_of(rdi), state.value_of(rsi), state.value_of(rdx)}};
    state.registers[rax] = system_call(given);
  }
}

void Interpreter::call(const StandIn& stand_in, Address caller) {
  Call given{state_->path, state_->memory, {}};
  for (unsigned index = 0; index < stand_in.arity; ++index) {
    given.arguments.at(index) = state_->value_of(std::array{rdi, rsi, rdx, rcx}.at(index));
  }
  const auto run = [&](bool forgets) {
    given.forgets_guesses = forgets;
    return stand_in.run(given);
  };
  state_->registers[rax] = stand_in.only_reads ? sparingly(caller, run) : run(false);
}

void Interpreter::perform(std::span<const Step> steps) {
  Path& path = state_->path;
  for (std::size_t index = 0; index < steps.size() && !path.guard.never(); ++index) {
    const Step& step = steps[index];
    switch (step.kind) {
      case Kind::put:
        put(step);
        break;
      case Kind::store:
        path.for_each_case(word(step.operands[0]), [&](Address address) {
          state_->memory.store(path, address + step.number, word(step.operands[1]));
        });
        break;
      case Kind::apply:
        apply(step);
        break;
      case Kind::skip_unless:
        path.for_each_case(word(step.operands[0]), [&](std::uint64_t holds) {
          perform(steps.subspan(index + 1, holds * step.number));
        });
        index += step.number;
        break;
      case Kind::branch:
        if (const Word& test = word(step.operands[0]); !test[0].never()) {
          const auto decide = [&](bool forgets) {
            const Diagram taken = path.decided(forgetting_if(forgets, test)[0]);
            return std::pair(path.guard & taken, path.guard - taken);
          };
          const auto [taken, rest] =
              test.is_constant() ? decide(false) : sparingly(instruction_->address, decide);
          if (!taken.never()) {
            path.guard = rest;
            on_branch_(*state_, taken, step.number);
          }
        }
        break;
      case Kind::stop: {
        const auto& [kind, what] = instruction_->stops[step.number];
        path.stop_if(word(step.operands[0])[0], kind, what);
        break;
      }
      default:
        temporaries_[step.result.first] = compute(step);
    }
  }
}

Word Interpreter::compute(const Step& step) {
  Path& path = state_->path;
  const auto given = [&](std::size_t index) -> const Word& { return word(step.operands[index]); };
  switch (step.kind) {
    case Kind::get:
      if (Deferred& whole = state_->registers[step.number / 64]; instruction_->settles_registers) {
        whole = whole.word().with_each_bit(std::mem_fn(&Bit::settled));
      }
      return state_->registers[step.number / 64]
          .word()
          .slice(step.number % 64, step.width)
          .within(path.guard);
    case Kind::load:
    case Kind::load_lane:
      return load(step);
    case Kind::choose:  // With one guess for all its bits, a pointer stays one of the two.
      return select(given(0)[0].settled(), given(1), given(2));
    case Kind::condition:
    case Kind::all_flags: {
      const auto work_out = [&](bool forgets) {
        const FlagSource source{given(0), forgetting_if(forgets, given(1)),
                                forgetting_if(forgets, given(2)), given(3)};
        return step.kind == Kind::all_flags
                   ? all_flags(path, source)
                   : condition(path, static_cast<unsigned>(step.number), source);
      };
      return given(1).is_constant() && given(2).is_constant()
                 ? work_out(false)
                 : sparingly(instruction_->address, work_out);
    }
    default:
      return given(0);
  }
}

Word Interpreter::load(const Step& step) {
  Path& path = state_->path;
  const bool reads_ahead = step.kind == Kind::load_lane && path.in_c_library;
  return path.for_each_case(word(step.operands[0]), step.width, [&](Address address) {
    return reads_ahead
               ? state_->memory.load_what_is_there(path, address + step.number, step.width / 8)
               : state_->memory.load(path, address + step.number, step.width / 8);
  });
}

void Interpreter::put(const Step& step) {
  const Word& value = word(step.operands[0]);
  Deferred& whole = state_->registers[step.number / 64];
  whole = value.width() == 64 ? value : whole.word().with(step.number % 64, value);
  if (step.number / 64 == rsp) {
    state_->memory.set_stack_pointer(whole.is_constant() ? whole.word().constant() : 128);
  }
}

void Interpreter::apply(const Step& step) {
  const Meaning::OnWords function = step.operation->on_words;
  const Word& a = word(step.operands[0]);
  const Word& b = word(step.operands[step.arity - 1]);
  if (observer_) {
    observer_(*step.operation);
  }
  if (function == nullptr) {
    sparingly(instruction_->address, [&](bool forgets) { apply_to_lanes(step, forgets); });
    return;
  }
  temporaries_[step.result.first] =
      (a.is_constant() && b.is_constant()) || step.arity == 1
          ? function(a, b, step.width)
          : sparingly(instruction_->address, [&](bool forgets) {
              return function(forgetting_if(forgets, a), forgetting_if(forgets, b), step.width);
            });
}

void Interpreter::apply_to_lanes(const Step& step, bool forgets) {
  std::vector<Lanes> operands(step.arity);
  for (std::size_t index = 0; index < operands.size(); ++index) {
    for (unsigned part = 0; part < step.operands[index].count; ++part) {
      const Word whole = forgetting_if(forgets, word(step.operands[index], part));
      const unsigned width = std::min(step.operation->lane_width, whole.width());
      for (unsigned from = 0; from < whole.width(); from += width) {
        operands[index].push_back(whole.slice(from, width));
      }
    }
  }
  const Lanes lanes = step.operation->on_lanes(state_->path, operands);
  auto lane = lanes.begin();
  for (unsigned part = 0; part < step.result.count; ++part) {
    Word& whole = temporaries_[step.result.first + part] = *lane++;
    while (whole.width() < step.width) {
      whole = joined(whole, *lane++);
    }
  }
}

}  // namespace chessboard::compiled

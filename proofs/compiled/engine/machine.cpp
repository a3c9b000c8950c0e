// At a branch the inputs of a state divide into two states. Each function runs its earliest state
// first, so the other waits where the two ways meet, and there they become one again. A state that
// goes back to the head of a loop waits at the loop's end, for all the others of that turn.

#include "engine/machine.hpp"

#include <algorithm>
#include <map>

namespace chessboard::compiled {
namespace {

constexpr std::uint64_t most_turns = 1U << 22U;
constexpr Address final_return = 1;

struct Waiting {
  Node* node = nullptr;
  bool is_turning = false;
  std::unique_ptr<State> state;

  [[nodiscard]] int rank() const { return is_turning ? node->end : node->place; }
};

/// A call that has not returned on all its inputs.
struct Frame {
  Routine* routine;
  /// As it was on entry. A state with a higher one has left this call.
  Address stack_pointer;
  /// The instruction that ran last.
  Node* at;
  std::vector<Waiting> waiting{};
  std::uint64_t turns = 0;
};

Address stack_pointer_of(const State& state) { return state.registers[rsp].word().constant(); }

class Machine {
 public:
  Machine(Program& program, const Request& request)
      : program_(&program),
        request_(&request),
        interpreter_([this](auto&&... given) { branch(given...); }, request.observer) {}

  Outcome run() {
    try {
      enter(request_->entry, first_state());
      while (!frames_.empty()) {
        advance();
      }
      finish();
    } catch (const TooLarge& reason) {
      outcome_.too_large = reason.what();
      outcome_.returned = false;
    }
    return std::move(outcome_);
  }

 private:
  std::unique_ptr<State> first_state() {
    const Leftovers none;
    const Leftovers& leftovers = request_->leftovers == nullptr ? none : *request_->leftovers;
    outcome_.space = std::make_unique<AddressSpace>(program_->image(), leftovers.kept_objects);
    const RegisterLayout& layout = register_layout();
    auto state = std::make_unique<State>(State{Path(request_->inputs, report_),
                                               std::vector<Deferred>(layout.count),
                                               Memory(*outcome_.space)});
    auto& [path, registers, memory] = *state;
    inherit(memory, leftovers);
    const Address bytes = memory.allocate({64, request_->bytes.size()});
    for (Address next = bytes; const Word& byte : request_->bytes) {
      memory.store(path, next++,
                   request_->guesses_bytes ? byte.with_each_bit(std::mem_fn(&Bit::settled)) : byte);
    }
    const Word unset = Word::unset(64);
    for (const std::size_t index : layout.scratch) {
      registers[index] = unset;
    }
    registers[rdi] = Word(64, request_->rows);
    registers[rsi] = Word(64, request_->columns);
    registers[rdx] = Word(64, bytes);
    registers[rsp] = Word(64, AddressSpace::stack_top - 8);
    registers[direction] = Word(64, 1);
    registers[layout.thread_pointer] = Word(64, program_->image().thread_pointer);
    memory.store(path, AddressSpace::stack_top - 8, {64, final_return});
    return state;
  }

  void finish() {
    if (returned_) {
      outcome_.result = returned_->value_of(rax);
      returned_->path.stop_if(outcome_.result.anywhere(&Bit::unset), Stop::Kind::undefined,
                              "returns a value that was never set");
      outcome_.returned = returned_->path.guard;
      outcome_.memory = returned_->memory;
    }
  }

  void record(Stop::Kind kind, std::string_view what, const Diagram& inputs) {
    const Address at =
        frames_.empty() ? request_->entry : frames_.back().at->code->instruction.address;
    const auto [known, is_new] =
        stop_numbers_.try_emplace({at, std::string(what)}, outcome_.stops.size());
    if (is_new) {
      Stop& stop = outcome_.stops.emplace_back(Stop{kind, std::string(what), {}, false});
      for (const Frame& frame : frames_) {
        stop.trace.push_back(frame.at->code->instruction.address);
      }
      std::ranges::reverse(stop.trace);
    }
    Diagram& all = outcome_.stops[known->second].inputs;
    all = all | inputs;
  }

  // ---- Which state runs ----

  /// Runs the earliest state of the innermost call, for as long as it stays the earliest.
  void advance() {
    std::vector<Waiting>& waiting = frames_.back().waiting;
    if (waiting.empty()) {
      frames_.pop_back();
      return;
    }
    const auto earliest = std::ranges::min_element(waiting, {}, &Waiting::rank);
    Node* node = earliest->node;
    std::unique_ptr<State> state = std::move(earliest->state);
    waiting.erase(earliest);
    next_rank_ =
        waiting.empty() ? 0 : std::ranges::min_element(waiting, {}, &Waiting::rank)->rank();
    while (node != nullptr) {
      node = step(*node, state);
    }
  }

  /// Returns where the state goes, if it may go on at once. Otherwise it is taken.
  Node* step(Node& node, std::unique_ptr<State>& state) {
    if (++steps_ % 65'536 == 0) {
      check_limits();
    }
    frames_.back().at = &node;
    const Address caller =
        frames_.size() < 2 ? 0 : frames_[frames_.size() - 2].at->code->instruction.address;
    branched_to_.reset();
    interpreter_.execute(*node.code, caller, *state);
    if (branched_to_) {
      return follow(state, *branched_to_, Instruction::Flow::jump);
    }
    if (state->path.guard.never()) {
      return nullptr;
    }
    const Instruction::Flow flow = node.code->instruction.flow;
    const Word& target = interpreter_.target();
    if (target.is_constant() && state->registers[rsp].is_constant()) {
      return follow(state, target.constant(), flow);
    }
    std::vector<std::pair<Address, std::unique_ptr<State>>> parts;
    state->path.for_each_case(target, [&](Address to) {
      state->path.for_each_case(state->value_of(rsp), [&](Address stack_pointer) {
        State& part = *parts.emplace_back(to, std::make_unique<State>(*state)).second;
        part.path.in_case = true;
        part.registers[rsp] = Word(64, stack_pointer);
        part.memory.set_stack_pointer(stack_pointer);
      });
    });
    const std::size_t depth = frames_.size();
    for (auto& [to, part] : parts) {
      send(std::move(part), to, flow, depth);
    }
    return nullptr;
  }

  void branch(State& state, const Diagram& taken, Address to) {
    if (state.path.guard.never()) {
      branched_to_ = to;
      all_taken_ = taken;
      return;
    }
    auto part = std::make_unique<State>(state);
    part->path.guard = taken;
    send(std::move(part), to, Instruction::Flow::jump, frames_.size());
  }

  /// The quick way, for a state that goes forward and overtakes none.
  Node* follow(std::unique_ptr<State>& state, Address to, Instruction::Flow flow) {
    if (branched_to_) {
      state->path.guard = std::move(all_taken_);
    }
    Node& from = *frames_.back().at;
    if (flow == Instruction::Flow::jump && to != watched_) {
      for (Edge& edge : from.edges) {
        if (edge.to == to && edge.node->place > from.place && edge.node->place < next_rank_) {
          note_direction(from, edge, *state);
          return edge.node;
        }
      }
    }
    send(std::move(state), to, flow, frames_.size());
    return nullptr;
  }

  // ---- Where a state waits ----

  /// It comes from the last of the first `depth` frames.
  void send(std::unique_ptr<State> state, Address to, Instruction::Flow flow, std::size_t depth) {
    state->path.stop_if(to == watched_ && to != 0, Stop::Kind::throws, "throws an exception");
    if (state->path.guard.never()) {
      return;
    }
    if (flow == Instruction::Flow::call) {
      enter(to, std::move(state));
      return;
    }
    const Address stack_pointer = stack_pointer_of(*state);
    std::size_t remaining = depth;
    while (remaining > 0 && frames_[remaining - 1].stack_pointer < stack_pointer) {
      --remaining;
    }
    if (remaining < depth) {
      state->memory.leave_frames(stack_pointer,
                                 stack_pointer != frames_[depth - 1].stack_pointer + 8);
    }
    if (remaining > 0) {
      wait(frames_[remaining - 1], to, std::move(state));
      return;
    }
    state->path.stop_if(to != final_return, Stop::Kind::unknown,
                        "leaves by a way that the prover cannot follow");
    if (returned_) {
      returned_->merge(*state);
    } else if (!state->path.guard.never()) {
      returned_ = std::move(state);
    }
  }

  void enter(Address function, std::unique_ptr<State> state) {
    if (frames_.empty() || !frames_.back().at->code->instruction.target.is_constant) {
      note_direction(state->path.guard);
    }
    Routine& routine = program_->routine_at(function);
    frames_.push_back({&routine, stack_pointer_of(*state), &routine.entry()});
    frames_.back().waiting.push_back({&routine.entry(), false, std::move(state)});
  }

  void wait(Frame& frame, Address to, std::unique_ptr<State> state) {
    Edge& edge = frame.routine->edge(*frame.at, to);
    note_direction(*frame.at, edge, *state);
    Waiting newcomer{edge.node, edge.node->place <= frame.at->place, std::move(state)};
    if (newcomer.is_turning && ++frame.turns % most_turns == 0) {
      newcomer.state->path.stop_if(true, Stop::Kind::unknown,
                                   "turns a loop more often than the prover can follow");
      return;
    }
    next_rank_ = std::min(next_rank_, newcomer.rank());
    for (const Waiting& other : frame.waiting) {
      if (other.node == newcomer.node && other.is_turning == newcomer.is_turning &&
          stack_pointer_of(*other.state) == stack_pointer_of(*newcomer.state)) {
        other.state->merge(*newcomer.state);
        return;
      }
    }
    frame.waiting.push_back(std::move(newcomer));
  }

  void note_direction(const Node& from, Edge& edge, const State& state) {
    if (from.edges.size() > 1 && std::exchange(edge.taken_in, number_) != number_) {
      note_direction(state.path.guard);
    }
  }

  void note_direction(const Diagram& inputs) {
    if (outcome_.directions.empty() || outcome_.directions.back() != inputs) {
      outcome_.directions.push_back(inputs);
    }
  }

  static inline std::uint64_t runs = 0;

  Program* program_;
  const Request* request_;
  Address watched_ = request_->stops_at_throw ? program_->start_of_throw() : 0;
  Outcome outcome_;
  Path::Report report_ = [this](auto&&... given) { record(given...); };
  Interpreter interpreter_;
  std::vector<Frame> frames_;
  std::unique_ptr<State> returned_;
  std::map<std::pair<Address, std::string>, std::size_t> stop_numbers_;
  /// Of the earliest state that waits in the innermost call. Every rank is below 0.
  int next_rank_ = 0;
  /// Set if the present instruction has branched on all its inputs.
  std::optional<Address> branched_to_;
  Diagram all_taken_;
  std::uint64_t steps_ = 0;
  std::uint64_t number_ = ++runs;
};

}  // namespace

Outcome run(Program& program, const Request& request) {
  begin_run();
  return Machine(program, request).run();
}

}  // namespace chessboard::compiled

#include "engine/program.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <unordered_set>

namespace chessboard::compiled {
namespace {

constexpr std::string_view first_to_throw = "__cxa_allocate_exception";
/// Their own code does not show that.
constexpr std::array never_return{"__cxa_throw", "__cxa_rethrow", "_Unwind_Resume"};

/// Bourdoncle's weak topological order, from "Efficient chaotic iteration strategies with
/// widenings". It is found from the last node to the first.
class Order {
 public:
  static void settle(Node& entry) { Order().visit(entry); }

 private:
  static constexpr int placed = std::numeric_limits<int>::max();

  /// Returns the earliest node on the stack that this one leads back to.
  int visit(Node& node) {
    stack_.push_back(&node);
    int head = numbers_[&node] = ++visited_;
    bool is_in_loop = false;
    for (const Edge& edge : node.edges) {
      const int reached = numbers_[edge.node] == 0 ? visit(*edge.node) : numbers_[edge.node];
      is_in_loop = is_in_loop || reached <= head;
      head = std::min(head, reached);
    }
    if (head == numbers_[&node]) {
      for (; stack_.back() != &node; stack_.pop_back()) {
        numbers_[stack_.back()] = 0;
      }
      stack_.pop_back();
      numbers_[&node] = placed;
      node.end = --next_place_;
      for (const Edge& edge : node.edges) {
        if (is_in_loop && numbers_[edge.node] == 0) {
          visit(*edge.node);
        }
      }
      node.place = --next_place_;
    }
    return head;
  }

  std::unordered_map<const Node*, int> numbers_;
  std::vector<Node*> stack_;
  int visited_ = 0;
  int next_place_ = 0;
};

}  // namespace

Routine::Routine(Program& program, Address entry) : program_(&program) {
  Order::settle(explore(entry));
}

Edge& Routine::edge(Node& from, Address to) {
  if (const auto known = std::ranges::find(from.edges, to, &Edge::to); known != from.edges.end()) {
    return *known;
  }
  Node& node = explore(to);
  from.edges.push_back({to, &node});
  Order::settle(entry());
  return from.edges.back();
}

Node& Routine::explore(Address start) {
  const std::size_t known = nodes_.size();
  const auto node_at = [&](Address address) {
    Node*& node = by_address_[address];
    return node = node != nullptr ? node : &nodes_.emplace_back(Node{&program_->code_at(address)});
  };
  Node* const first = node_at(start);
  for (std::size_t index = known; index < nodes_.size(); ++index) {
    for (const Address next : program_->successors(nodes_[index].code->instruction)) {
      nodes_[index].edges.push_back({next, node_at(next)});
    }
  }
  return *first;
}

Program::Program(const Image& image) : image_(&image) {
  for (const auto& [name, address] : image.symbols) {
    if (const StandIn* stand_in = stand_in_named(name)) {
      stand_ins_.emplace(address, stand_in);
    } else if (name == first_to_throw) {
      start_of_throw_ = address;
    } else {
      returns_.emplace(address, false);
    }
  }
}

std::vector<std::string> Program::symbol_names() {
  std::vector<std::string> names = stand_in_names();
  names.insert(names.end(), never_return.begin(), never_return.end());
  names.emplace_back(first_to_throw);
  return names;
}

const Code& Program::code_at(Address address) {
  const auto known = code_.find(address);
  return known != code_.end() ? known->second
                              : code_.emplace(address, decode(address)).first->second;
}

Code Program::decode(Address address) const {
  if (const auto found = stand_ins_.find(address); found != stand_ins_.end()) {
    const StandIn& stand_in = *found->second;
    constexpr std::array<std::uint8_t, 1> ret{0xc3};
    return stand_in.run == nullptr
               ? Code{dead_end(address, stand_in.ending, std::string(stand_in.what))}
               : Code{lift(address, ret), &stand_in};
  }
  const Image::Region* region = image_->region_at(address);
  if (region == nullptr || !region->is_code) {
    return {dead_end(address, Stop::Kind::crash, "jumps to what is no code")};
  }
  if (region->is_writable) {
    return {dead_end(address, Stop::Kind::unknown, "runs code that it may have changed")};
  }
  constexpr std::size_t longest = 15;
  std::vector<std::uint8_t> bytes;
  while (bytes.size() < longest && address + bytes.size() < region->end) {
    const auto more = image_->bytes_from(address + bytes.size());
    std::ranges::copy(more.first(std::min(more.size(), longest)), std::back_inserter(bytes));
  }
  return {lift(address, bytes), nullptr, region->is_c_library};
}

std::optional<Address> Program::target_of(const Instruction& instruction) const {
  if (instruction.target.is_constant) {
    return instruction.constants[instruction.target.first].constant();
  }
  Address target = 0;
  if (instruction.target_slot % sizeof target != 0 ||
      image_->region_at(instruction.target_slot) == nullptr) {
    return std::nullopt;
  }
  std::memcpy(&target, image_->bytes_from(instruction.target_slot).data(), sizeof target);
  return target;
}

std::vector<Address> Program::successors(const Instruction& instruction) {
  std::vector<Address> all;
  for (const Step& step : instruction.steps) {
    if (step.kind == Step::Kind::branch) {
      all.push_back(step.number);
    }
  }
  using enum Instruction::Flow;
  const std::optional<Address> target = target_of(instruction);
  if (instruction.flow == call ? !target || may_return(*target) : instruction.flow == system_call) {
    all.push_back(instruction.after);
  } else if (instruction.flow == jump && target) {
    all.push_back(*target);
  }
  return all;
}

// What follows a call that never returns is unrelated code. An edge to it would make false loops.
bool Program::may_return(Address function) {
  if (const auto [known, is_new] = returns_.try_emplace(function, true); !is_new) {
    return known->second;
  }
  std::unordered_set<Address> seen{function};
  for (std::deque<Address> open{function}; !open.empty(); open.pop_front()) {
    using enum Instruction::Flow;
    const Instruction& instruction = code_at(open.front()).instruction;
    const auto known = returns_.find(open.front());
    if (known != returns_.end() && !known->second) {
      continue;
    }
    const bool is_unknown =
        instruction.flow == none && instruction.stops[0].kind == Stop::Kind::unknown;
    if (instruction.flow == back || is_unknown ||
        (instruction.flow == jump && !target_of(instruction))) {
      return true;
    }
    for (const Address next : successors(instruction)) {
      if (seen.insert(next).second) {
        open.push_back(next);
      }
    }
  }
  return returns_[function] = false;
}

}  // namespace chessboard::compiled

#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/instruction.hpp"
#include "engine/stand_ins.hpp"

namespace chessboard::compiled {

/// What runs at one address: a stand-in and a return, or an instruction.
struct Code {
  Instruction instruction;
  const StandIn* stand_in = nullptr;
  bool in_c_library = false;
};

struct Node;
struct Edge {
  Address to;
  Node* node;
  /// The number of the last run in which an input went this way.
  std::uint64_t taken_in = 0;
};

/// An instruction within one Routine.
struct Node {
  const Code* code;
  std::vector<Edge> edges{};
  /// Its position in the routine's order. If it heads a loop, `end` is just after the loop's last.
  int place = 0;
  int end = 0;
};

class Program;

/// The instructions that one address leads to without a call, in an order in which each comes after
/// all that lead to it, but for the way back to a loop's head. A loop's instructions lie together.
/// Running the earliest first makes paths meet. A poor order can only cost time.
class Routine {
 public:
  Routine(Program& program, Address entry);

  [[nodiscard]] Node& entry() { return nodes_.front(); }
  /// Where a jump goes that was not foreseen, as through a table or to a `catch`, is added now.
  Edge& edge(Node& from, Address to);

 private:
  Node& explore(Address start);

  Program* program_;
  std::deque<Node> nodes_;
  std::unordered_map<Address, Node*> by_address_;
};

/// The code of an image, decoded as it is needed.
class Program {
 public:
  explicit Program(const Image& image);

  /// What it looks for among the image's symbols.
  static std::vector<std::string> symbol_names();

  [[nodiscard]] Address start_of_throw() const { return start_of_throw_; }
  [[nodiscard]] const Image& image() const { return *image_; }
  const Code& code_at(Address address);
  Routine& routine_at(Address entry) {
    return routines_.try_emplace(entry, *this, entry).first->second;
  }
  /// Where it may go without a call or a return, as far as that is known before it runs.
  std::vector<Address> successors(const Instruction& instruction);

 private:
  Code decode(Address address) const;
  [[nodiscard]] std::optional<Address> target_of(const Instruction& instruction) const;
  bool may_return(Address function);

  const Image* image_;
  Address start_of_throw_ = 0;
  std::unordered_map<Address, const StandIn*> stand_ins_;
  std::unordered_map<Address, Code> code_;
  std::unordered_map<Address, bool> returns_;
  std::unordered_map<Address, Routine> routines_;
};

}  // namespace chessboard::compiled

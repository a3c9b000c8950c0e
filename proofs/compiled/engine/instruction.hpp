#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/operations.hpp"

namespace chessboard::compiled {

/// The registers are an array of 64-bit Words, laid out as VEX has them.
enum Register : std::uint8_t {
  rax = 2,
  rcx = 3,
  rdx = 4,
  rbx = 5,
  rsp = 6,
  rsi = 8,
  rdi = 9,
  direction = 22
};
struct RegisterLayout {
  std::size_t count;
  std::size_t thread_pointer;
  /// Those that a caller may leave in any state. All others start at 0.
  std::vector<std::size_t> scratch;
};
const RegisterLayout& register_layout();

/// An instruction works in temporary Words, which are numbered. A vector takes several in a row.
struct Operand {
  std::uint16_t first = 0;
  std::uint8_t count = 1;
  /// It numbers the instruction's constants instead.
  bool is_constant = false;
};

struct Step {
  enum class Kind : std::uint8_t {
    get,        ///< From the register at bit `number`.
    put,        ///< To it.
    load,       ///< From the first operand plus `number`.
    load_lane,  ///< The same, for part of a vector.
    store,      ///< The second operand, likewise.
    copy,
    choose,  ///< By the first operand, between the next two.
    apply,
    condition,  ///< The one of this `number`, from four operands as in flags.hpp.
    all_flags,
    skip_unless,  ///< The next `number` steps are only for the inputs on which the operand is 1.
    branch,       ///< To `number`, if the operand is 1.
    stop,         ///< Likewise, with `stops[number]`.
  };
  Kind kind;
  std::uint8_t width = 64;  ///< Of each Word of the result.
  Operand result{};
  std::uint8_t arity = 0;
  std::array<Operand, 4> operands{};
  std::uint64_t number = 0;
  const Operation* operation = nullptr;
};

struct Instruction {
  enum class Flow : std::uint8_t {
    jump,  ///< Also to the next instruction.
    call,
    back,
    system_call,
    none,  ///< Its last step stops every input.
  };
  struct Reason {
    Stop::Kind kind;
    std::string what;
  };

  Address address = 0;
  Address after = 0;
  std::vector<Step> steps{};
  std::vector<Word> constants{};
  std::vector<Reason> stops{};
  std::size_t temporaries = 0;
  Flow flow = Flow::none;
  /// clang compares vectors by whether their maximum equals one of them. That can be followed only
  /// if the opaque bits of the registers which this reads become guesses.
  bool settles_registers = false;
  /// Where it goes.
  Operand target{};
  /// If it reads its target from a fixed address, as a call into a library does, that address.
  Address target_slot = 0;
};

/// Has VEX decode the instruction that these bytes begin with. What is not modelled becomes a step
/// that stops the inputs which reach it.
Instruction lift(Address address, std::span<const std::uint8_t> bytes);

/// An instruction that stops every input.
Instruction dead_end(Address address, Stop::Kind kind, std::string what);

}  // namespace chessboard::compiled

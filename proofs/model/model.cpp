#include "proofs/model/model.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <string>

#define CAML_NAME_SPACE
#include <caml/alloc.h>
#include <caml/callback.h>
#include <caml/mlvalues.h>

#include "proofs/model/claim.hpp"

// Null unless LeakSanitizer is linked in.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer chose the names
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();
// NOLINTEND(bugprone-reserved-identifier)

namespace chessboard::model {
namespace {

/// OCaml's runtime takes over SIGSEGV and its stack, which would cost a crash in C++ its report, so
/// both are put back. What it allocates at the start it keeps for good, and that is not a leak.
bool start_ocaml() {
  struct sigaction handler{};
  stack_t handler_stack{};
  sigaction(SIGSEGV, nullptr, &handler);
  sigaltstack(nullptr, &handler_stack);
  if (__lsan_disable != nullptr) {
    __lsan_disable();
  }

  static std::array<char, 1> program_name{};
  static std::array<char*, 2> arguments{program_name.data(), nullptr};
  caml_startup(arguments.data());

  if (__lsan_enable != nullptr) {
    __lsan_enable();
  }
  static stack_t ocaml_stack{};  // Kept, or valgrind would call it lost.
  sigaltstack(&handler_stack, &ocaml_stack);
  sigaction(SIGSEGV, &handler, nullptr);
  return true;
}

/// The result is good until OCaml is called again.
value call(const char* function, std::size_t rows, std::size_t columns, const std::string& bits) {
  [[maybe_unused]] static const bool started = start_ocaml();
  const value question = caml_alloc_initialized_string(bits.size(), bits.data());
  const value answer =
      caml_callback3_exn(*caml_named_value(function), Val_long(rows), Val_long(columns), question);
  if (Is_exception_result(answer)) {
    throw std::logic_error("the model raised an OCaml exception");
  }
  return answer;
}

/// The question as a string of 0 and 1, in the order that bridge.ml reads it. One string is one
/// OCaml allocation, so nothing has to be shielded from the garbage collector.
std::string pack(const Board& board, const Rules& rules) {
  validate(board, rules);
  if (board.rows() * board.columns() > max_cells) {
    throw std::length_error("the model takes at most " + std::to_string(max_cells) + " cells");
  }
  std::string bits;
  const auto put = [&](bool bit) { bits += bit ? '1' : '0'; };
  const auto put_board = [&](const Board& cells) {
    for (std::size_t row = 0; row < cells.rows(); ++row) {
      for (std::size_t column = 0; column < cells.columns(); ++column) {
        put(cells.at(row, column));
      }
    }
  };
  const auto put_axis = [&](bool swappable, std::size_t lines, const auto& pins) {
    put(swappable);
    for (std::size_t line = 0; line < lines; ++line) {
      put(std::ranges::find(pins, line) != pins.end());
    }
  };

  put_board(board);
  // The fields are read directly: the helpers of Rules are among what is checked against the model.
  // The pairs go with a claim.
  const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs, column_pairs] =
      rules;
  put(moves == Moves::cells);
  if (moves == Moves::cells) {
    put(target.has_value());
    if (target) {
      put_board(*target);
    }
  } else {
    put(adjacent);
    put_axis(moves != Moves::columns, board.rows(), pinned_rows);
    put_axis(moves != Moves::rows, board.columns(), pinned_columns);
  }
  return bits;
}

}  // namespace

std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules) {
  const value answer = call("count_swaps", board.rows(), board.columns(), pack(board, rules));
  if (Long_val(answer) < 0) {
    return std::nullopt;
  }
  return static_cast<std::uint64_t>(Long_val(answer));
}

bool accepts(const Board& board, const Rules& rules, const Answer& claim) {
  const std::string question = pack(board, rules) + pack_claim(rules, claim);
  return Bool_val(call("accepts", board.rows(), board.columns(), question)) != 0;
}

Circuit circuit(std::size_t rows, std::size_t columns, Moves moves, bool adjacent) {
  std::string flags;
  for (const bool flag :
       {moves == Moves::cells, adjacent, moves != Moves::columns, moves != Moves::rows}) {
    flags += flag ? '1' : '0';
  }
  const value wires = call("circuit", rows, columns, flags);
  std::size_t place = 0;
  const auto next = [&] { return static_cast<std::size_t>(Long_val(Field(wires, place++))); };
  Circuit made;
  made.outputs.resize(next());
  std::ranges::generate(made.outputs, next);
  while (place < Wosize_val(wires)) {
    made.gates.push_back({next(), next(), next()});
  }
  return made;
}

}  // namespace chessboard::model

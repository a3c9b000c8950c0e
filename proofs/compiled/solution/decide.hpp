#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <llvm/ADT/APInt.h>

#include "engine/bit.hpp"
#include "engine/program.hpp"

namespace chessboard::compiled {

/// The boards of one side on which a solution fails.
struct Refutation {
  /// The cells of one of them as digits, row by row, and what the solution does there.
  std::string board;
  std::string ending;
  llvm::APInt count;
  /// If not, more boards may fail.
  bool is_exact = false;
};

/// Decides a solution of the classic puzzle, one side after another. The program's function
/// `chessboard_prove_entry` takes the side and then the cells, and returns the solution's answer.
class Decider {
 public:
  Decider(Program& program, const Budget& budget) : program_(&program), budget_(budget) {}

  /// Nothing if it is right on every board of this side. Throws Unknown.
  std::optional<Refutation> refute(std::size_t side);

 private:
  std::optional<Refutation> refute_whole(std::size_t side, std::int64_t work);
  std::optional<Refutation> refute_in_parts(std::size_t side);
  bool rejects_odd_boards(std::size_t side);

  Program* program_;
  Budget budget_;
  bool try_whole_first_ = true;
  bool by_columns_ = false;
};

}  // namespace chessboard::compiled

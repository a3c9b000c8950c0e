// One run on all boards is best, but its diagrams explode if the solution compares any row with
// any other. Then the boards are taken in parts: those with two patterns, and for each line those
// whose first odd cell is in that line. All that lies past that line is opaque.

#include "solution/decide.hpp"

#include "boards.hpp"
#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

Outcome run_on(Program& program, const Grid& board, const Bit& assumed = true) {
  std::vector<Word> arguments{Word(32, board.rows)};
  append_words(arguments, board.cells);
  return run(program, "chessboard_prove_entry", arguments, assumed);
}

/// For boards with no opaque cell.
std::optional<Refutation> refute_on(Program& program, const Grid& board) {
  const Outcome outcome = run_on(program, board);
  const Bit wrong = failures(outcome, classic_answer(board));
  if (wrong.never()) {
    return std::nullopt;
  }
  // The real program is the likeliest to show a wrong answer that no choice can avoid.
  const Bit certain = wrong.for_certain();
  Bit best = wrong;
  for (const Bit& better : {certain, certain & outcome.returned}) {
    best = better.never() ? best : better;
  }
  const Bit example = best.example();
  Refutation refutation{"", ending_on(example, outcome), certain.count(), certain == wrong};
  for (const Bit& cell : board.cells) {
    refutation.board += cell.within(example).always() ? '1' : '0';
  }
  return refutation;
}

/// Whether it answers -1 on every board whose first odd cell is in this row, or in this column.
bool rejects_odd_line(Program& program, std::size_t side, std::size_t odd_line, bool by_columns) {
  Grid board{side, side};
  const auto cell = [&](std::size_t line, std::size_t place) -> Bit& {
    return by_columns ? board.at(place, line) : board.at(line, place);
  };
  std::vector<Bit> odd(side);
  Bit any_odd = false;
  for (std::size_t place = 0; place < side; ++place) {
    cell(0, place) = Bit::input();
    odd[place] = place == 0 ? false : Bit::input();
    any_odd = any_odd | odd[place];
  }
  for (std::size_t line = 1; line < side; ++line) {
    cell(line, 0) = Bit::input();
    for (std::size_t place = 1; place < side; ++place) {
      const Bit differs = line == odd_line ? odd[place] : false;
      cell(line, place) = line > odd_line
                              ? Bit::opaque()
                              : cell(0, 0) ^ cell(0, place) ^ cell(line, 0) ^ differs;
    }
  }
  const Word minus_one = llvm::APInt::getAllOnes(64);
  return failures(run_on(program, board, any_odd), minus_one, any_odd).never();
}

/// How many nodes a run may make before another way is tried.
std::int64_t quick_work(std::size_t side) {
  return 200'000 + static_cast<std::int64_t>(4000 * side * side);
}

}  // namespace

std::optional<Refutation> Decider::refute(std::size_t side) {
  if (try_whole_first_) {
    try {
      return refute_whole(side, quick_work(side));
    } catch (const TooLarge&) {
      try_whole_first_ = false;
    }
  }
  return refute_in_parts(side);
}

std::optional<Refutation> Decider::refute_whole(std::size_t side, std::int64_t work) {
  begin_run({budget_.seconds, budget_.nodes, work});
  return refute_on(*program_, all_boards(side, side));
}

std::optional<Refutation> Decider::refute_in_parts(std::size_t side) {
  begin_run(budget_);
  std::optional<Refutation> found = refute_on(*program_, two_pattern_boards(side, side));
  try {
    for (int axis = 0; axis < 2; ++axis) {
      if (rejects_odd_boards(side)) {
        return found;
      }
      by_columns_ = !by_columns_;
    }
    // The fault may be real, or come of what was opaque.
    return refute_whole(side, budget_.work);
  } catch (const Unknown&) {
    if (!found) {
      throw;
    }
    found->is_exact = false;
    return found;
  }
}

bool Decider::rejects_odd_boards(std::size_t side) {
  try {
    for (std::size_t line = 1; line < side; ++line) {
      begin_run({budget_.seconds, budget_.nodes, 10 * quick_work(side)});
      if (!rejects_odd_line(*program_, side, line, by_columns_)) {
        return false;
      }
    }
  } catch (const TooLarge&) {
    return false;
  }
  return true;
}

}  // namespace chessboard::compiled

#include "audit/testing/input_format.hpp"

#include <array>

#include <fmt/format.h>

#include "audit/testing/trial.hpp"
#include "properties/core/json.hpp"
#include "properties/generators/boards.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t most_misses = 3;

std::string rows_of(const Board& board) {
  const std::string text = judge_input(board);
  return text.substr(text.find('\n') + 1);
}

std::string with_both_sides(const Board& board) {
  return fmt::format("{} {}", board.rows(), judge_input(board));
}

std::string without_spaces(const Board& board) { return replaced(judge_input(board), " ", ""); }
std::string bracketed_line(const Board& board) { return properties::to_json(board) + "\n"; }

template <Program::Input input>
std::string as_one_case(const Board& board) {
  return "1\n" + input(board);
}

struct Format {
  std::string_view text;
  Program::Input input;
};

constexpr std::array formats{
    Format{"the number of cases first", as_one_case<judge_input>},
    Format{"the numbers of rows and of columns first", with_both_sides},
    Format{"the number of cases first, and two sides for each", as_one_case<with_both_sides>},
    Format{"rows without spaces", without_spaces},
    Format{"the number of cases first, and rows without spaces", as_one_case<without_spaces>},
    Format{"the rows without their number", rows_of},
    Format{"a bracketed list", bracketed_line}};

/// Of a dozen solvable boards, how many it gets wrong in this format. It stops above `most_misses`.
std::size_t misses(Program& program, Program::Input input) {
  program.feed_as(input);
  properties::SeededChoices choices(1);
  std::size_t missed = 0;
  for (std::size_t side = 4; side < 16 && missed <= most_misses; ++side) {
    const Puzzle puzzle{properties::solvable_board(choices, {side, side})};
    bool right = false;
    const Ending ending = program.ask({&puzzle, 1}, [&](std::string_view printed) {
      right = number_in(printed.substr(printed.rfind(' ') + 1)) ==
              right_answer(puzzle);  // As in "Case 1: 2".
      return true;
    });
    missed += is_limit(ending.cause) ? most_misses + 1 : static_cast<std::size_t>(!right);
  }
  program.feed_as(judge_input);
  return missed;
}

}  // namespace

void refuse_other_input_format(Program& program) {
  if (misses(program, judge_input) <= most_misses) {
    return;
  }
  for (const auto& [words, input] : formats) {
    if (misses(program, input) <= most_misses) {
      throw BuildError(fmt::format(
          "it expects another input format: {}. --stdin gives one board a run: n, and then n rows "
          "of n digits with spaces between",
          words));
    }
  }
}

}  // namespace chessboard::cli

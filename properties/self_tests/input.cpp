// What the library does with input that is no board, and with rules that do not fit.

#include <array>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "properties/generators/shapes.hpp"
#include "properties/self_tests/invalid.hpp"
#include "properties/self_tests/self_test.hpp"
#include "properties/self_tests/validity.hpp"

namespace chessboard::properties::laws {
namespace {

/// Calls that are expected to answer, or to refuse in given words. It keeps the first surprise.
class Calls {
 public:
  /// What the next calls are given, and what is wrong with that.
  void with(std::string input, Defect defect) {
    input_ = std::move(input);
    defect_ = std::move(defect);
  }

  void expect(std::string_view function, const std::function<void()>& call) {
    std::optional<std::string> refusal;
    try {
      call();
    } catch (const std::invalid_argument& error) {
      refusal = error.what();
    }
    const bool as_expected = refusal && defect_ ? refusal->find(*defect_) != std::string::npos
                                                : refusal.has_value() == defect_.has_value();
    if (!as_expected && !outcome_.is_broken()) {
      outcome_ =
          broken(function, refusal ? " says \"" + *refusal + "\" given " : " accepts ", input_,
                 defect_ ? "; it should refuse, with \"" + *defect_ + '"' : ", which is valid");
    }
  }

  [[nodiscard]] const Outcome& outcome() const { return outcome_; }

 private:
  std::string input_;
  Defect defect_;
  Outcome outcome_;
};

std::string shown(std::string_view damage, const Cells& cells) {
  std::string text;
  for (const std::vector<int>& row : cells) {
    text += text.empty() ? "{" : ",{";
    for (const int cell : row) {
      text += (text.back() == '{' ? "" : ",") + std::to_string(cell);
      if (text.size() > 200) {
        return text_of("the board with ", damage);
      }
    }
    text += '}';
  }
  return text_of('{', text, "} (", damage, ')');
}

void try_cells(Calls& calls, std::string_view damage, const Cells& cells, const Cells& sound) {
  calls.with(shown(damage, cells), defect_of(cells));
  calls.expect("from_cells", [&] { Board::from_cells(cells); });
  calls.expect("moves_to_chessboard", [&] { moves_to_chessboard(cells); });
  calls.expect("min_swaps, as both boards,", [&] { min_swaps(cells, cells); });
  if (defect_of(cells)) {  // Or it may be a sound board of another size.
    calls.with(shown(damage, cells), "");
    calls.expect("min_swaps, as its first board,", [&] { min_swaps(cells, sound); });
    calls.expect("min_swaps, as its second board,", [&] { min_swaps(sound, cells); });
  }
}

void try_rules(Calls& calls, const Board& board, const Rules& rules) {
  const Defect defect = defect_of(shape_of(board), rules);
  calls.with(text_of(rules), defect);
  calls.expect("validate", [&] { validate(board, rules); });
  calls.expect("count_swaps", [&] { count_swaps(board, rules); });
  calls.expect("find_flaw", [&] { find_flaw(board, rules, Answer{}); });
  calls.expect("find_flaw, of a nearest claim,", [&] { find_flaw(board, rules, Nearest{}); });
  if (defect) {
    calls.expect("solve", [&] { solve(board, rules); });
  }
  const bool searchable = rules.moves != Moves::cells;
  if (defect || !searchable) {
    calls.with(text_of(rules), searchable ? defect : "");
    calls.expect("nearest", [&] { nearest(board, rules, [] { return false; }); });
    calls.expect("nearest", [&] { nearest(board, rules, std::chrono::seconds{0}); });
  }
}

void try_moved_from(Calls& calls, Board board) {
  const Board taken = std::move(board);
  calls.with("a board that was moved from", "moved from");
  // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is the test.
  calls.expect("validate", [&] { validate(board, {}); });
}

bool tells_each_axis(const Rules& rules) {
  const bool both = rules.moves == Moves::lines;
  return &rules.pins(Axis::rows) == &rules.pinned_rows &&
         &rules.pins(Axis::columns) == &rules.pinned_columns &&
         &rules.pairs(Axis::rows) == &rules.row_pairs &&
         &rules.pairs(Axis::columns) == &rules.column_pairs &&
         rules.swaps_lines_of(Axis::rows) == (both || rules.moves == Moves::rows) &&
         rules.swaps_lines_of(Axis::columns) == (both || rules.moves == Moves::columns);
}

constexpr std::array input_list{
    SelfTest{
        .name = "valid-input",
        .statement = "A function answers exactly when it is given a board and rules that fit it. "
                     "Otherwise it throws std::invalid_argument, and names the place.",
        .draw = sometimes_long_puzzle,
        .most_fuzzed_cells = 256,
        .calls = {"from_cells", "moves_to_chessboard", "min_swaps", "validate"},
        .test =
            [](const Puzzle& puzzle) {
              const Shape shape = shape_of(puzzle.board);
              const Cells sound = puzzle.board.to_cells();
              SeededChoices choices = choices_for(puzzle);
              Calls calls;
              // A long board is slow to copy, so it gets one class of bad cells and not each.
              const std::string_view chosen = choices.pick(cell_damages()).name;
              for (const CellDamage& damage : cell_damages()) {
                if (!is_long(shape) || damage.name == chosen) {
                  Cells cells = sound;
                  damage.apply(choices, cells);
                  try_cells(calls, damage.name, cells, sound);
                }
              }
              const Shape other = another_shape(choices, shape);
              const Cells blank(other.rows, std::vector<int>(other.columns));
              calls.with(text_of("a second board of ", other.rows, " x ", other.columns), "");
              calls.expect("min_swaps", [&] { min_swaps(sound, blank); });

              try_rules(calls, puzzle.board, puzzle.rules);
              for (const RuleDamage& damage : rule_damages()) {
                Rules rules = puzzle.rules;
                damage.apply(choices, shape, rules);
                try_rules(calls, puzzle.board, rules);
              }
              try_moved_from(calls, puzzle.board);
              return tells_each_axis(puzzle.rules) ? calls.outcome()
                                                   : broken("the rules mistake an axis");
            },
    },
};

}  // namespace

std::span<const SelfTest> of_input() { return input_list; }

}  // namespace chessboard::properties::laws

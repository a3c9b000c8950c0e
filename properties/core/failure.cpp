#include "properties/core/failure.hpp"

#include <utility>

#include "properties/core/json.hpp"
#include "properties/core/memory.hpp"
#include "properties/generators/plainer.hpp"
#include "properties/reference/right_answer.hpp"

namespace chessboard::properties {
namespace {

/// With a line of marks under each row that has any.
std::string with_marks(const Puzzle& puzzle, const Board& plain) {
  std::istringstream lines(text_of(puzzle));
  std::string text;
  std::getline(lines, text);
  std::size_t row = 0;
  for (std::string line; std::getline(lines, line); ++row) {
    std::string marks;
    for (std::size_t column = 0; row < plain.rows() && column < plain.columns(); ++column) {
      marks += puzzle.board.at(row, column) == plain.at(row, column) ? ' ' : '^';
    }
    marks.erase(marks.find_last_not_of(' ') + 1);
    text += '\n' + line + (marks.empty() ? "" : "\n    " + marks);
  }
  const char* base =
      plain == Board(plain.rows(), plain.columns()) ? "a board of zeros" : "a chessboard";
  return text + "\n^ marks the cells that matter: it differs there from " +
         (puzzle.rules.target ? "the target" : base);
}

std::string_view on_repeating(const Outcome& outcome) {
  if (outcome.repeats) {
    return "";
  }
  return outcome.history.empty()
             ? "  That does not repeat on this board alone, and no one earlier board was found to "
               "cause it.\n"
               "  Look for state that outlives a call, or for a value that is never set.\n"
             : "  That does not repeat on this board alone. It does after the earlier board below, "
               "so look for\n"
               "  state that outlives a call.\n";
}

}  // namespace

Failure::Failure(const Check& check, const Outcome& outcome, Puzzle failing,
                 const std::optional<Board>& plain)
    : name(check.name), puzzle(std::move(failing)) {
  const std::optional<Puzzle> earlier =
      outcome.history.empty() ? std::nullopt : std::optional(outcome.history.front());
  if (earlier) {
    puzzle = outcome.history.back();
  }
  const std::optional<Nearness> right =
      check.shows_right_answer ? right_answer(puzzle) : std::nullopt;
  const bool has_marks = plain && *plain != puzzle.board && is_drawn_whole(puzzle.board);
  const std::size_t end = std::min(outcome.detail.find('\n'), outcome.detail.size());
  report = text_of(
      check.statement.empty() ? text_of("broken law: ", name)
                              : text_of("broken invariant: ", name, "\n  ", check.statement),
      "\n  Here ", outcome.detail.substr(0, end), '.', outcome.detail.substr(end), '\n',
      on_repeating(outcome),
      outcome.functions.size() == 1 ? text_of("function: ", outcome.functions[0], '\n') : "",
      has_marks ? with_marks(puzzle, *plain) : text_of(puzzle),
      right ? text_of("\nright answer: ", *right) : "",
      earlier ? text_of("\nearlier ", *earlier) : "");
  kept = as_kept_finding(puzzle, right, earlier);
}

Failure explained(const Check& check, Outcome outcome, Puzzle puzzle,
                  const std::function<void(const Outcome&, const Puzzle&)>& progress) {
  const Memory::Off really_asks;
  outcome.repeats = outcome.repeats && check.on(puzzle).status != Outcome::Status::held;
  if (!outcome.repeats) {
    return {check, outcome, puzzle};
  }
  const auto fails = [&](const Puzzle& other) {
    Outcome again = check.on(other);
    if (!again.is_broken()) {
      return false;
    }
    outcome = std::move(again);
    if (progress) {
      progress(outcome, other);
    }
    return true;
  };
  puzzle = shrink(std::move(puzzle), check.domain.range, fails);
  const std::optional<Board> plain =
      check.about_the_size ? std::nullopt : make_plainer(puzzle, fails);
  return {check, outcome, puzzle, plain};
}

}  // namespace chessboard::properties

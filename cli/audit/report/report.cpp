#include "audit/report/report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <chessboard/solve.hpp>

#include "audit/source/unicode.hpp"
#include "properties/core/describe.hpp"
#include "properties/generators/boards.hpp"
#include "show/text.hpp"
#include "show/words.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

using properties::to_json;

constexpr std::size_t max_quoted_line = 400;
constexpr std::size_t max_drawn_steps = 3;

std::string shortened(std::string_view line) {
  return std::string(line.substr(0, max_quoted_line)) +
         (line.size() > max_quoted_line ? "..." : "");
}

/// A stranger's words: the lines after the first are indented, so that none passes for ours.
void print_quoted(std::string_view text) {
  for (std::string_view indent; const std::string_view line : lines_of(text)) {
    print(fmt::format("{}{}\n", indent, printable(shortened(line))));
    indent = "    ";
  }
}

void print_paragraph(const std::string& paragraph) {
  for (const std::string_view line : wrap(paragraph, 80)) {
    print(printable(line) + "\n");
  }
}

std::string coverage(const Report& report) {
  const Findings& findings = report.findings;
  const std::size_t classes = properties::board_classes().size();
  std::string text =
      report.plan.pairs
          ? fmt::format(
                "all pairs of up to 6 cells, then {} draws at every other shape up to 30 x 30",
                draws_per_shape)
          : fmt::format(
                "all from 2 x 2 to 4 x 4, then {} draws from each of {} classes at every "
                "size up to 30 x 30",
                draws_per_class, classes);
  if (const auto shape = findings.thinned_from) {
    text = fmt::format("it is too slow for the full set ({}), so from {} x {} on it got only {}",
                       text, shape->rows, shape->columns,
                       report.plan.pairs ? "one pair a shape" : "one board a class and size");
  }
  return fmt::format("Right on {} {} (seed {}): {}. That is evidence, not proof.", findings.boards,
                     report.plan.pairs ? "pairs of boards" : "boards", report.plan.seed, text);
}

/// The obstruction, or the moves: drawn one by one if they are few.
void print_right_answer(const Puzzle& puzzle) {
  const io::Claim claim = solve(puzzle.board, puzzle.rules);
  const auto moves = moves_of(claim);
  const bool unsolvable = right_answer(puzzle) < 0;
  if (puzzle.rules.target && !unsolvable) {
    print("\n" + draw_text({"the target", *puzzle.rules.target}, wants_colour()));
  }
  if (moves.size() <= max_drawn_steps) {
    print_explanation(puzzle.board, puzzle.rules, claim);
    return;
  }
  print("\n" + draw_text({"start", puzzle.board}, wants_colour()) + "\n");
  for (std::size_t index = 0; index < moves.size(); ++index) {
    print(caption_of(moves, index) + "\n");
  }
}

void print_fault(const Report& report) {
  const Fault& fault = *report.findings.fault;
  const auto& [board, rules, nearest] = fault.puzzle;
  const auto& [invariant, detail] = report.findings.diagnosis;
  print_quoted(fmt::format(
      "On this {} board: expected {}, {}{}", describe_size(board), right_answer(fault.puzzle),
      fault.verdict == Verdict::wrong_answer ? "got " : "but it ", fault.words));
  print_right_answer(fault.puzzle);
  print(fmt::format("\n{}: {}\n",
                    detail.empty() ? "The invariant that decides this board" : "Broken invariant",
                    invariant->name));
  print_paragraph(std::string(invariant->statement) +
                  (detail.empty() ? "" : " Here " + detail + "."));
  if (fault.needs_history) {
    print("\n");
    print_paragraph(
        "It answers this board rightly in a process of its own, and fails only after other boards. "
        "Look for state that outlives a call, or for a value that is never set." +
        std::string(report.subject.empty() ? " A command must answer every line of its input."
                                           : ""));
  }
  for (const std::string& note : report.findings.notes) {
    print("\n");
    print_paragraph(shortened(note));
  }
  print("\nTo paste into a judge:\n");
  print(rules.target ? fmt::format("N = {}, M = {}\nA = {}\nB = {}\n", board.rows(),
                                   board.columns(), to_json(board), to_json(*rules.target))
                     : to_json(board) + "\n");
}

}  // namespace

Verdict Report::verdict() const {
  if (!build_error.empty()) {
    return Verdict::build_error;
  }
  return findings.fault ? findings.fault->verdict : Verdict::accepted;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"accepted", "wrong-answer", "run-time-error", "time-limit",
                             "build-error"};
  return names.at(static_cast<std::size_t>(verdict));
}

void print_json(const Report& report) {
  const Findings& findings = report.findings;
  std::string line =
      fmt::format(R"({{"file":{},"verdict":"{}","boards":{})", json_string(report.file),
                  name_of(report.verdict()), findings.boards);
  std::string message = report.build_error;
  if (const auto& fault = findings.fault) {
    const std::optional<Board>& target = fault->puzzle.rules.target;
    line += fmt::format(
        R"(,"board":{}{},"expected":{},"got":{},"invariant":"{}")", to_json(fault->puzzle.board),
        target ? R"(,"to":)" + to_json(*target) : "", right_answer(fault->puzzle),
        fault->got() ? std::to_string(*fault->got()) : "null", findings.diagnosis.invariant->name);
    message = fault->verdict == Verdict::wrong_answer ? "it answered " + shortened(fault->words)
                                                      : "it " + fault->words;
    message += fault->needs_history ? "\nIt fails only after other boards, not alone." : "";
    for (const std::string& note : findings.notes) {
      message += "\n" + shortened(note);
    }
  } else if (message.empty()) {
    message = coverage(report);
  }
  print(fmt::format("{},\"message\":{}}}\n", line, json_string(message)));
}

void print_text(const Report& report) {
  print(fmt::format("{}: {}{}\n", printable(report.file), name_of(report.verdict()),
                    report.subject.empty() ? "" : " (" + report.subject + ")"));
  if (report.findings.fault) {
    print_fault(report);
  } else if (report.build_error.empty()) {
    print_paragraph(coverage(report));
  } else {
    print_quoted(report.build_error);
  }
}

void print_table(std::span<const Report> reports) {
  constexpr std::string_view row = "{:<14}  {:>6}  {:<8}  {:<13}  {}\n";
  print(fmt::format(row, "verdict", "boards", "fails at", "invariant", "file"));
  for (const Report& report : reports) {
    const Findings& findings = report.findings;
    print(fmt::format(row, name_of(report.verdict()), findings.boards,
                      findings.fault ? describe_size(findings.fault->puzzle.board) : "-",
                      findings.fault ? findings.diagnosis.invariant->name : "-",
                      printable(report.file)));
  }
}

}  // namespace chessboard::cli

#include "audit/report/report.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chessboard/solve.hpp>

#include "audit/printable.hpp"
#include "audit/report/wording.hpp"
#include "properties/core/json.hpp"
#include "show/sentences.hpp"
#include "show/text.hpp"
#include "system/files.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

using properties::to_json;

constexpr std::size_t max_drawn_steps = 3;
constexpr std::size_t max_shown_moves = 30;
constexpr std::size_t max_named_files = 20;

/// A stranger's words: the lines after the first are indented, so that none passes for ours.
void print_quoted(std::string_view text) {
  for (std::string_view indent; const std::string_view line : lines_of(text)) {
    print(fmt::format("{}{}\n", indent, printable(shortened(line))));
    indent = "    ";
  }
}

void print_paragraph(const std::string& paragraph) {
  for (const std::string_view line : wrap(paragraph, line_width)) {
    print(printable(line) + "\n");
  }
}

/// The obstruction, or the moves: drawn one by one if they are few.
void print_right_answer(const Puzzle& puzzle) {
  const io::Claim claim = solve(puzzle.board, puzzle.rules);
  const auto moves = moves_of(claim);
  const bool unsolvable = right_answer(puzzle) < 0;
  if (puzzle.rules.target && !unsolvable) {
    print("\n" + draw_text({"the target", *puzzle.rules.target}));
  }
  if (moves.size() <= max_drawn_steps) {
    print_explanation(puzzle.board, puzzle.rules, claim);
    return;
  }
  print("\n" + draw_text({"start", puzzle.board}) + "\n");
  for (std::size_t index = 0; index < std::min(moves.size(), max_shown_moves); ++index) {
    print(caption_of(moves, index) + "\n");
  }
  if (moves.size() > max_shown_moves) {
    print(fmt::format("and {} more\n", moves.size() - max_shown_moves));
  }
}

void print_lesson(const Findings& findings) {
  const auto& [board, rules, nearest] = findings.fault->puzzle;
  const auto& [invariant, detail, has_a_lesson] = findings.diagnosis;
  if (!has_a_lesson) {
    print("\n" + draw_text({"the board", board}));
    print(rules.target ? "\n" + draw_text({"the target", *rules.target}) : "");
    return;
  }
  print_right_answer(findings.fault->puzzle);
  print(fmt::format("\n{}: {}\n",
                    detail.empty() ? "The invariant that decides this board" : "Broken invariant",
                    invariant->name));
  print_paragraph(std::string(invariant->statement) +
                  (detail.empty() ? "" : " Here " + detail + "."));
}

void print_fault(const Findings& findings, bool is_command) {
  const Fault& fault = *findings.fault;
  const auto& [board, rules, nearest] = fault.puzzle;
  const bool answered = fault.verdict == Verdict::wrong_answer && !is_nothing(fault.text);
  print_quoted(fmt::format("On this {} board: expected {}, {}", describe_size(board),
                           right_answer(fault.puzzle),
                           answered ? "got " + fault.text : "but " + what_it_did(fault)));
  print_lesson(findings);
  if (fault.needs_history) {
    print("\n");
    print_paragraph(
        "It answers this board rightly in a process of its own, and fails only after other boards. "
        "Look for state that outlives a call, or for a value that is never set." +
        std::string(is_command ? " A command must answer every line of its input." : ""));
  }
  if (!findings.pattern.text.empty()) {
    print("\n");
    print_paragraph(pattern_sentence(findings));
  }
  for (const std::string& note : findings.notes) {
    print("\n");
    print_paragraph(shortened(note));
  }
  print("\nTo paste into a judge:\n");
  print(rules.target ? fmt::format("N = {}, M = {}\nA = {}\nB = {}\n", board.rows(),
                                   board.columns(), to_json(board), to_json(*rules.target))
                     : to_json(board) + "\n");
}

constexpr std::string_view table_row = "{:<14}  {:>6}  {:<8}  {:<13}  {}\n";

}  // namespace

Verdict Attempt::verdict() const {
  if (!build_error.empty()) {
    return Verdict::build_error;
  }
  if (findings.fault) {
    return findings.fault->verdict;
  }
  return findings.rounds == 0 || (findings.proof && !findings.is_proved()) ? Verdict::undecided
                                                                           : Verdict::accepted;
}

std::string Attempt::block_label() const {
  return fence_line == 0 ? "" : fmt::format("the block at line {}: ", fence_line);
}

const Attempt& Report::worst() const {
  return *std::ranges::max_element(attempts, {}, [](const Attempt& one) {
    const std::optional<Proof>& proof = one.findings.proof;
    return std::tuple(one.findings.fault.has_value(), !one.build_error.empty(),
                      one.verdict() == Verdict::undecided,
                      proof ? -static_cast<int>(proof->proved_up_to) : 0);
  });
}

void print_text(const Report& report) {
  const std::string file = printable(input_name(report.file));
  const bool several = report.attempts.size() > 1;
  if (several) {
    print(fmt::format("{}: {} ({} blocks)\n", file, name_of(report.verdict()),
                      report.attempts.size()));
  }
  for (const Attempt& attempt : report.attempts) {
    std::string subject = attempt.subject;
    if (attempt.fence_line != 0) {
      subject +=
          fmt::format("{}the block at line {}", subject.empty() ? "" : ", ", attempt.fence_line);
    }
    print(fmt::format("{}{}: {}{}\n", several ? "\n" : "", file, name_of(attempt.verdict()),
                      subject.empty() ? "" : " (" + subject + ")"));
    if (!attempt.left_out.empty()) {
      print_paragraph(attempt.left_out);
    }
    if (attempt.findings.fault) {
      print_fault(attempt.findings, report.is_command);
    } else if (attempt.build_error.empty()) {
      print_paragraph(coverage(attempt));
    } else {
      print_quoted(attempt.build_error);
    }
    if (attempt.findings.proof) {
      print("\n");
      print_paragraph(proof_sentences(attempt.findings));
    }
  }
}

void print_table_head() {
  print(fmt::format(table_row, "verdict", "boards", "fails at", "breaks", "file"));
}

void print_table_row(const Report& report) {
  const Attempt& attempt = report.worst();
  const Findings& findings = attempt.findings;
  std::string remark = findings.pattern.text.empty() ? "" : "fails " + findings.pattern.text;
  if (!attempt.build_error.empty()) {
    remark = lines_of(attempt.build_error).front();
  } else if (findings.fault && findings.fault->needs_history) {
    remark = "fails only after other boards";
  } else if (!findings.fault && findings.rounds == 0) {
    remark = "too slow for the least sample";
  } else if (findings.proof && !findings.fault) {
    const std::size_t side = findings.proof->proved_up_to;
    remark = side == 0 ? "not proved" : fmt::format("proved up to side {}", side);
  } else if (!findings.fault && findings.rounds < attempt.plan.rounds()) {
    remark = fmt::format("slow: {} of {} rounds", findings.rounds, attempt.plan.rounds());
  }
  if (report.attempts.size() > 1 && attempt.verdict() != Verdict::accepted) {
    remark = attempt.block_label() + (remark.empty() ? "fails" : remark);
  }
  print(fmt::format(table_row, name_of(report.verdict()), findings.boards,
                    findings.fault ? describe_size(findings.fault->puzzle.board) : "-",
                    findings.diagnosis.is_broken() ? findings.diagnosis.invariant->name : "-",
                    printable(input_name(report.file) +
                              (remark.empty() ? "" : "  (" + shortened(remark) + ")"))));
}

std::string passed_over_sentence(std::span<const std::string> files) {
  const auto named = files.first(std::min(files.size(), max_named_files));
  return printable(fmt::format("Not taken for solutions: {}{}", fmt::join(named, ", "),
                               and_more(files.size(), max_named_files)));
}

void print_table_foot(std::span<const std::string> passed_over) {
  print(passed_over.empty() ? "\n" : "\n" + passed_over_sentence(passed_over) + "\n");
  print("For the details of a file, audit it by its name.\n");
}

}  // namespace chessboard::cli

#include "audit/audit.hpp"

#include <unistd.h>

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "audit/printable.hpp"
#include "audit/report/report.hpp"
#include "audit/source/prose.hpp"
#include "audit/source/submissions.hpp"
#include "audit/testing/proof.hpp"
#include "audit/testing/prover_run.hpp"
#include "refusals.hpp"
#include "system/files.hpp"
#include "system/interruption.hpp"
#include "system/output.hpp"
#include "system/progress_bar.hpp"

namespace chessboard::cli {
namespace {

/// The files, or the command.
Submissions subjects_of(const AuditOptions& options) {
  refuse_if(options.json && options.csv, "give either --json or --csv, not both");
  if (options.prove) {
    refuse_if(options.command || options.whole,
              "--prove is for a function in a C, C++ or Rust file, not for --exec or --stdin");
    find_prover();
  }
  if (options.command) {
    refuse_if(!options.paths.empty(), "give either files or --exec, not both");
    refuse_if(options.command->empty(), "--exec: expected a command, found ''");
    refuse_if(options.moves == Moves::rows || options.moves == Moves::columns,
              "--moves: an audit knows only lines and cells");
    refuse_if(options.whole && options.moves == Moves::cells, "--stdin is for the classic puzzle");
    return {{*options.command}, {}};
  }
  refuse_if(options.moves.has_value(),
            "--moves is for --exec; in a file, the function's name tells the puzzle");
  if (options.paths.empty()) {
    refuse_if(isatty(STDIN_FILENO) == 1, "audit needs a file, a folder or --exec (see --help)");
    return {{"-"}, {}};
  }
  Submissions all;
  for (const std::string& path : options.paths) {
    const Submissions found = is_folder(path) ? submissions_in(path) : Submissions{};
    // A folder with nothing to audit stays in the list, and gets its build-error.
    std::ranges::copy(found.files.empty() ? std::vector{path} : found.files,
                      std::back_inserter(all.files));
    std::ranges::copy(found.passed_over, std::back_inserter(all.passed_over));
  }
  return all;
}

/// Puts the user's name for the file in place of the one that it was compiled under.
void rename_in(std::string& text, const std::string& ours, const std::string& theirs) {
  for (std::size_t at = 0; (at = text.find(ours, at)) != std::string::npos; at += theirs.size()) {
    const std::size_t word = at == 0 ? 0 : text.find_last_of(" \n", at - 1) + 1;
    const bool has_folder = text[word] == '/' || text.substr(word, 2) == "./";
    const std::size_t start = has_folder ? word : at;
    text.replace(start, at + ours.size() - start, theirs);
    at = start;
  }
}

Findings test_with_bar(Program& program, const Plan& plan, const AuditOptions& options) {
  ProgressBar bar("auditing");
  // Starting a process for each board is no slowness of the solution.
  const Seconds budget = (plan.whole ? 10 : 1) * std::max(Seconds{60}, 12 * options.time_limit);
  return test_program(program, plan, budget, [&](double done) { bar.show(done); });
}

Attempt try_solution(const SolutionFile& source, const std::string& path,
                     const AuditOptions& options, bool confined) {
  Attempt attempt{.fence_line = source.fence_line,
                  .plan = {source.entry.pairs && !source.whole, options.seed, source.whole}};
  if (source.language == nullptr) {
    attempt.build_error = "the audit does not know its language; try it through --exec";
    return attempt;
  }
  attempt.subject = fmt::format("{}, {}", source.language->name,
                                source.whole ? "a whole program" : source.entry.name);
  try {
    attempt.findings = with_clean_up([&] {
      Program program(source, confined, options.time_limit);
      Findings findings = test_with_bar(program, attempt.plan, options);
      if (options.prove) {
        ProgressBar bar("proving");
        const auto show = [&](double done) { bar.show(done); };
        prove(source, program, attempt.plan, confined, options.time_limit, show, findings);
      }
      return findings;
    });
  } catch (const BuildError& error) {
    attempt.build_error = error.what() + about_withheld(source, source.text);
  }
  const auto rename = [&](std::string& text) {
    rename_in(text, source.language->file_name(), printable(input_name(path)));
  };
  rename(attempt.findings.fault ? attempt.findings.fault->text : attempt.build_error);
  std::ranges::for_each(attempt.findings.notes, rename);
  if (attempt.findings.proof) {
    rename(attempt.findings.proof->stopped);
  }
  return attempt;
}

Attempt try_with_or_without_prose(const SolutionFile& source, const std::string& path,
                                  const AuditOptions& options, bool confined) {
  Attempt attempt = try_solution(source, path, options, confined);
  const std::optional<Unprosed> bare = attempt.build_error.empty() || source.language == nullptr
                                           ? std::nullopt
                                           : without_prose(source);
  if (Attempt second = bare ? try_solution(bare->source, path, options, confined) : attempt;
      bare && second.build_error.empty()) {
    second.left_out = fmt::format("Taken for prose, and left out: line{} {}.",
                                  bare->lines.size() > 1 ? "s" : "", fmt::join(bare->lines, ", "));
    return second;
  }
  return attempt;
}

Report audit(const std::string& subject, const Submissions& all, const AuditOptions& options,
             bool confined) {
  Report report{.file = subject, .is_command = options.command.has_value()};
  try {
    if (options.command) {
      const Plan plan{options.moves == Moves::cells, options.seed, options.whole};
      Findings findings = with_clean_up([&] {
        Program program(subject, options.whole, confined, options.time_limit);
        return test_with_bar(program, plan, options);
      });
      report.attempts.push_back({.plan = plan, .findings = std::move(findings)});
    } else {
      for (const SolutionFile& source : read_solutions(subject, options.whole, all.files)) {
        report.attempts.push_back(try_with_or_without_prose(source, subject, options, confined));
      }
    }
  } catch (const BuildError& error) {
    report.attempts.push_back({.build_error = error.what()});
  }
  return report;
}

/// Audits each, and prints its report as soon as there is one.
std::vector<Report> audit_all(const Submissions& subjects, const AuditOptions& options,
                              bool confined) {
  const bool for_people = !options.json && !options.csv;
  const bool table_only = for_people && std::ranges::any_of(options.paths, is_folder);
  const bool numbered = for_people && !table_only && subjects.files.size() > 1;
  auto* print_report = table_only ? print_table_row : print_text;
  if (options.csv) {
    print_csv_head();
    print_report = print_csv_row;
  } else if (options.json) {
    print_report = print_json;
  } else if (table_only) {
    print_table_head();
  }
  std::vector<Report> reports;
  for (const std::string& subject : subjects.files) {
    flush_output();
    const Report& report = reports.emplace_back(audit(subject, subjects, options, confined));
    print(numbered ? fmt::format("[{}/{}] ", reports.size(), subjects.files.size()) : "");
    print_report(report);
    print(numbered ? "\n" : "");
  }
  if (numbered) {
    print_table_head();
    std::ranges::for_each(reports, print_table_row);
  } else if (table_only) {
    print_table_foot(subjects.passed_over);
  } else if (!subjects.passed_over.empty()) {
    flush_output();
    complain(passed_over_sentence(subjects.passed_over));
  }
  return reports;
}

}  // namespace

Exit run(const AuditOptions& options) {
  const Submissions subjects = subjects_of(options);
  if (const auto problem = options.no_sandbox ? std::nullopt : with_clean_up(bubblewrap_problem)) {
    throw std::invalid_argument(
        "there is no sandbox, so the code could reach your files and the network. Bubblewrap: " +
        printable(*problem) + ". For code that you trust, add --no-sandbox");
  }
  const std::vector<Report> reports = audit_all(subjects, options, !options.no_sandbox);
  if (std::ranges::any_of(
          reports, [](const Report& one) { return one.worst().findings.fault.has_value(); })) {
    return Exit::fault_found;
  }
  const auto unbuilt = std::ranges::find(reports, Verdict::build_error, &Report::verdict);
  if (unbuilt == reports.end()) {
    return std::ranges::count(reports, Verdict::undecided, &Report::verdict) > 0 ? Exit::undecided
                                                                                 : Exit::answered;
  }
  flush_output();
  const std::string_view reason = unbuilt->worst().build_error;
  complain(
      printable(fmt::format("{}: {}{}", input_name(unbuilt->file), unbuilt->worst().block_label(),
                            reason.substr(0, reason.find('\n')))));
  return Exit::bad_input;
}

}  // namespace chessboard::cli

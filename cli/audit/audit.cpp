#include "audit/audit.hpp"

#include <unistd.h>

#include <algorithm>

#include <fmt/format.h>

#include "audit/report/report.hpp"
#include "audit/source/unicode.hpp"
#include "refusals.hpp"
#include "system/files.hpp"
#include "system/interruption.hpp"
#include "system/output.hpp"
#include "system/progress_bar.hpp"

namespace chessboard::cli {
namespace {

/// The files, or the command.
std::vector<std::string> subjects_of(const AuditOptions& options) {
  if (options.command) {
    refuse_if(!options.paths.empty(), "give either files or --exec, not both");
    refuse_if(options.command->empty(), "--exec: expected a command, found ''");
    refuse_if(options.moves == Moves::rows || options.moves == Moves::columns,
              "--moves: an audit knows only lines and cells");
    return {*options.command};
  }
  refuse_if(options.moves.has_value(),
            "--moves is for --exec; in a file, the function's name tells the puzzle");
  if (options.paths.empty()) {
    refuse_if(isatty(STDIN_FILENO) == 1, "audit needs a file, a folder or --exec (see --help)");
    return {"-"};
  }
  std::vector<std::string> files;
  for (const std::string& path : options.paths) {
    const std::vector<std::string> found = solutions_at(path);
    // A folder with nothing to audit stays in the list, and gets its build-error.
    std::ranges::copy(found.empty() ? std::vector{path} : found, std::back_inserter(files));
  }
  return files;
}

/// Puts the user's name for the file in place of the one that it was compiled under.
void rename_in(std::string& text, const std::string& ours, const std::string& theirs) {
  for (std::size_t at = 0; (at = text.find(ours, at)) != std::string::npos; at += theirs.size()) {
    const std::size_t word = at == 0 ? 0 : text.find_last_of(" \n", at - 1) + 1;
    const std::size_t start = text[word] == '/' ? word : at;  // With its temporary folder.
    text.replace(start, at + ours.size() - start, theirs);
    at = start;
  }
}

Findings test_with_bar(Program program, const Plan& plan, const AuditOptions& options) {
  ProgressBar bar("auditing");
  const Seconds budget = std::max(Seconds{60}, 12 * options.time_limit);
  return test_program(program, plan, budget, [&](double done) { bar.show(done); });
}

Report audit(const std::string& subject, const AuditOptions& options, bool confined) {
  Report report{.file = subject, .plan = {options.moves == Moves::cells, options.seed}};
  std::string compiled_as;
  try {
    if (options.command) {
      report.findings = with_clean_up([&] {
        return test_with_bar({subject, confined, options.time_limit}, report.plan, options);
      });
      return report;
    }
    const SolutionFile source = read_source(subject);
    compiled_as = source.language->file_name();
    report.plan.pairs = source.entry.pairs;
    report.subject = fmt::format("{}, {}", source.language->name, source.entry.name);
    if (source.fence_line != 0) {
      report.subject += fmt::format(", the block at line {}", source.fence_line);
    }
    report.findings = with_clean_up([&] {
      return test_with_bar({source, confined, options.time_limit}, report.plan, options);
    });
  } catch (const BuildError& error) {
    report.build_error = error.what();
  }
  if (!compiled_as.empty()) {
    const auto rename = [&](std::string& text) {
      rename_in(text, compiled_as, printable(input_name(subject)));
    };
    rename(report.findings.fault ? report.findings.fault->words : report.build_error);
    std::ranges::for_each(report.findings.notes, rename);
  }
  return report;
}

}  // namespace

Exit run(const AuditOptions& options) {
  const std::vector<std::string> subjects = subjects_of(options);
  const std::optional<std::string> problem = with_clean_up(bubblewrap_problem);
  if (problem) {
    complain("warning: no sandbox, so the code can reach your files and the network. Bubblewrap: " +
             printable(*problem));
  }
  const bool several = subjects.size() > 1 && !options.json;
  std::vector<Report> reports;
  for (const std::string& subject : subjects) {
    const std::string place = fmt::format("[{}/{}] ", reports.size() + 1, subjects.size());
    const Report& report = reports.emplace_back(audit(subject, options, !problem));
    print(several ? place : "");
    (options.json ? print_json : print_text)(report);
    print(several ? "\n" : "");
    flush_output();
  }
  if (several) {
    print_table(reports);
  }
  if (std::ranges::any_of(reports,
                          [](const Report& one) { return one.findings.fault.has_value(); })) {
    return Exit::fault_found;
  }
  const auto unbuilt = std::ranges::find(reports, Verdict::build_error, &Report::verdict);
  if (unbuilt == reports.end()) {
    return Exit::answered;
  }
  flush_output();
  const std::string_view reason = unbuilt->build_error;
  complain(printable(
      fmt::format("{}: {}", input_name(unbuilt->file), reason.substr(0, reason.find('\n')))));
  return Exit::bad_input;
}

}  // namespace chessboard::cli

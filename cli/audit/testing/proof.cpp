#include "audit/testing/proof.hpp"

#include <filesystem>
#include <sstream>

#include <fmt/format.h>

#include "audit/source/tokens.hpp"
#include "audit/testing/sight.hpp"
#include "properties/core/json.hpp"
#include "refusals.hpp"

namespace chessboard::cli {
namespace {

/// What the prover printed. docs/proofs-compiled.md describes its lines.
struct ProverOutput {
  Proof proof;
  /// A board that it refutes, and what the solution does there.
  std::optional<Puzzle> refuted;
  std::string ending;

  /// Whether more may follow.
  bool read(std::string_view line) {
    std::istringstream words{std::string(line)};
    std::string word;
    std::size_t side = 0;
    words >> word;
    if (word == "proved") {
      words >> proof.proved_up_to;
      return true;
    }
    if (std::string digits; word == "fails" && words >> side >> word >> proof.failures >> digits) {
      proof.is_exact = word == "exactly";
      // It counts the boards that must fail. One that only may is confirmed before it is reported.
      proof.failures = proof.failures == "0" ? "1" : proof.failures;
      refuted = Puzzle{Board(side, side)};
      for (std::size_t cell = 0; cell < side * side; ++cell) {
        refuted->board.set(cell / side, cell % side, digits.at(cell) == '1');
      }
    }
    std::getline(words >> std::ws, refuted ? ending : proof.stopped);
    return false;
  }
};

/// Those of g++'s or gcc's options that give the code its meaning, and the driver before them.
std::vector<std::string> options_for_clang(const SolutionFile& source, const Program& program) {
  std::vector<std::string> options{std::string(source.language->drivers.front()), "-DAUDIT_PROVE"};
  std::string_view previous;
  for (const std::string& word : program.build_command()) {
    const auto takes_a_path = [](std::string_view one) {
      return is_among(one, {"-include", "-idirafter"});
    };
    if (word.starts_with("-D") || word.starts_with("-std=") || word == "-fno-access-control" ||
        takes_a_path(word) || takes_a_path(previous)) {
      options.push_back(word);
    }
    previous = word;
  }
  return options;
}

ProverOutput run_prover(const SolutionFile& source, const Program& program, bool confined,
                        std::size_t last_side, Seconds budget,
                        const std::function<void(double)>& progress) {
  // The solution has run in the first sandbox, and may have changed its files.
  View view = view_for(source);
  view.paths.push_back(find_prover());
  const Sandbox sandbox(confined, std::move(view));
  for (const std::string_view driver : source.language->drivers) {
    sandbox.add_file(driver, driver_text(driver));
  }
  sandbox.add_file(source.language->file_name(), program.text());
  // The prover must stop by itself, or a board that it has found is lost. It counts only its own
  // processor time, so the sandbox's limit is a last resort.
  Job job{.role = Role::program,
          .command = {find_prover(), fmt::format("--up-to={}", last_side),
                      fmt::format("--seconds={}", budget.count())},
          .first_limit = (2 * budget) + Seconds(30),
          .spared_by_load = true};
  std::ranges::move(options_for_clang(source, program), std::back_inserter(job.command));
  ProverOutput output;
  const Ending ending = sandbox.run(job, [&](std::string_view line) {
    const bool goes_on = output.read(line);
    progress(static_cast<double>(output.proof.proved_up_to) / static_cast<double>(last_side));
    return goes_on ? Heard::nothing : Heard::enough;
  });
  if (ending.cause != Ending::Cause::enough && !ending.succeeded()) {
    const std::string error = ending.errors.substr(0, ending.errors.find('\n'));
    output.proof.stopped = "the prover " + ending.text + (error.empty() ? "" : ": " + error);
  }
  return output;
}

std::string why_not_provable(const SolutionFile& source, const Findings& findings) {
  if (!is_among(source.language->name, {"C", "C++"})) {
    return "the prover reads only C and C++";
  }
  if (source.entry.pairs) {
    return "the prover knows only the classic puzzle";
  }
  return findings.fault && findings.fault->needs_history
             ? "the prover follows one call, and this fault needs several"
             : "";
}

}  // namespace

std::string find_prover() {
  const std::string path =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("chessboard-prove");
  refuse_if(!std::filesystem::exists(path),
            "--prove needs the program chessboard-prove beside this one. In a checkout, "
            "`./run build --prover` builds it and installs the packages that it needs");
  return path;
}

void prove(const SolutionFile& source, Program& program, const Plan& plan, bool confined,
           Seconds budget, const std::function<void(double)>& progress, Findings& findings) {
  if (const std::string reason = why_not_provable(source, findings); !reason.empty()) {
    findings.proof = Proof{.stopped = reason};
    return;
  }
  const auto last_side = [&] {
    return findings.fault ? findings.fault->puzzle.board.rows() : plan.shapes().back().rows;
  };
  auto [proof, refuted, ending] =
      run_prover(source, program, confined, last_side(), budget, progress);
  if (refuted && (!findings.fault || refuted->board.rows() < last_side())) {
    if (const std::optional<Fault> fault = first_fault(program, {&*refuted, 1})) {
      explain_fault(program, plan, *fault, findings);
    } else {
      proof = {.proved_up_to = proof.proved_up_to,
               .stopped = fmt::format("in the prover it {} on {}, though the real "
                                      "program happened to answer that board rightly",
                                      ending, properties::to_json(refuted->board))};
    }
  }
  if (findings.fault && last_side() <= proof.proved_up_to) {
    proof = {.stopped =
                 "the real program fails a board on which the prover finds no fault, "
                 "so its time, its stack or its compiler makes the difference"};
  }
  findings.proof = std::move(proof);
}

}  // namespace chessboard::cli

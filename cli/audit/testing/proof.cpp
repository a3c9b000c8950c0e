#include "audit/testing/proof.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "audit/source/tokens.hpp"
#include "audit/testing/prover_run.hpp"
#include "properties/core/json.hpp"

namespace chessboard::cli {
namespace {

constexpr int full_effort = 64;
constexpr int light_effort = 2;
/// In time limits.
constexpr int full_budget = 60;
constexpr int light_budget = 6;

std::string why_not_provable(const SolutionFile& source, const Findings& findings) {
  if (source.language->to_prove.empty()) {
    return "the prover takes only C, C++ and Rust";
  }
  if (source.entry.pairs) {
    return "the audit proves only the classic puzzle";
  }
  return findings.fault && findings.fault->needs_history
             ? "it already fails after other boards, so there is nothing to prove"
             : "";
}

bool names_a_container(const SolutionFile& source) {
  return source.language->name == "C++" &&
         std::ranges::any_of(tokens_of(source.text, Comments::slashes), [](std::string_view token) {
           return is_among(token, {"map", "set", "unordered_map", "unordered_set"});
         });
}

class Inquiry {
 public:
  Inquiry(const SolutionFile& source, Program& program, const Plan& plan, bool confined,
          Seconds time_limit, const std::function<void(double)>& progress, Findings& findings)
      : source_(source),
        program_(program),
        plan_(plan),
        confined_(confined),
        time_limit_(time_limit),
        progress_(progress),
        findings_(findings) {}

  Proof decide() {
    if (names_a_container(source_)) {
      ProverJob trial = job({}, light_effort);
      trial.goes_on = false;
      if (const Proof quick = attempt(trial); quick.stopped.empty()) {
        return searched(quick);
      }
      const Proof stood_in = attempt(job({"-include", "containers.hh"}, full_effort), true);
      if (stood_in.stopped.empty()) {
        return searched(stood_in);
      }
      // The stand-ins allow every order of the elements, and an answer may be right only in the
      // real one.
      const Proof real = attempt(job({}, full_effort));
      return searched(
          real.stopped.empty() || real.proved_up_to >= stood_in.proved_up_to ? real : stood_in);
    }
    return searched(attempt(job({}, full_effort)));
  }

 private:
  [[nodiscard]] std::size_t last_side() const {
    return findings_.fault ? findings_.fault->puzzle.board.rows() : max_test_side;
  }

  [[nodiscard]] ProverJob job(std::vector<std::string> options, int effort) const {
    return {std::move(options), last_side(), time_limit_,
            (effort == full_effort ? full_budget : light_budget) * time_limit_, effort};
  }

  /// An optimiser may hide a variable that is never set, or is out of scope. So a build without one
  /// is searched for faults too. It is not the program that was tested, and need not be proved.
  Proof searched(const Proof& proof) {
    const std::vector<std::string>& options = source_.language->unoptimised;
    if (findings_.fault || options.empty()) {
      return proof;
    }
    ProverJob search = job(options, light_effort);
    search.goes_on = false;
    Proof other = attempt(search);
    other.proved_up_to = std::min(other.proved_up_to, proof.proved_up_to);
    return findings_.fault ? other : proof;
  }

  Proof attempt(const ProverJob& job, bool stands_in = false) {
    const ProverRun run = run_prover(source_, program_, confined_, job, progress_);
    Proof proof{
        .proved_up_to = run.proved_up_to, .stopped = run.stopped, .assumes_containers = stands_in};
    // The cross-examination: what was tested must do as the engine says, wherever it can go.
    if (const std::optional<Fault> fault = first_fault(program_, run.examined)) {
      adopt(*fault);
    } else if (run.refutation) {
      judge(*run.refutation, proof);
    }
    if (findings_.fault && last_side() <= proof.proved_up_to && !findings_.fault->needs_history) {
      return {.stopped =
                  "the real program fails a board on which the prover finds no fault, so "
                  "its time, its sanitizers or the prover itself makes the difference"};
    }
    if (findings_.fault && last_side() <= proof.proved_up_to) {
      proof.proved_up_to = last_side() > 2 ? last_side() - 1 : 0;
    }
    return proof;
  }

  void adopt(const Fault& fault) {
    if (!findings_.fault || fault.puzzle.board.rows() < last_side()) {
      explain_fault(program_, plan_, fault, findings_);
    }
  }

  void judge(const Refutation& refutation, Proof& proof) {
    const Puzzle& puzzle = refutation.puzzles.back();
    const std::string place = refutation.place.empty() ? "" : ", at " + refutation.place;
    if (const std::optional<Fault> fault = first_fault(program_, refutation.puzzles)) {
      adopt(*fault);
    } else if (!refutation.is_undefined || proof.assumes_containers) {
      proof.stopped = fmt::format(
          "in the prover {}{} on {}, though the real program answers that board rightly",
          refutation.what, place, properties::to_json(puzzle.board));
      return;
    } else if (!findings_.fault) {
      findings_.fault = {Verdict::run_time_error, puzzle, refutation.what.substr(3) + place};
      findings_.diagnosis = diagnose(program_, plan_, *findings_.fault, false);
      findings_.notes = {
          "The behaviour of that is undefined. This run happened to survive it, and another build "
          "may not."};
    }
    proof.stopped.clear();
    if (refutation.puzzles.size() == 1) {
      proof.failures = {puzzle.board.rows(), refutation.count, refutation.is_exact};
    }
  }

  const SolutionFile& source_;
  Program& program_;
  const Plan& plan_;
  bool confined_;
  Seconds time_limit_;
  const std::function<void(double)>& progress_;
  Findings& findings_;
};

}  // namespace

void prove(const SolutionFile& source, Program& program, const Plan& plan, bool confined,
           Seconds time_limit, const std::function<void(double)>& progress, Findings& findings) {
  const std::string reason = why_not_provable(source, findings);
  findings.proof =
      reason.empty()
          ? Inquiry(source, program, plan, confined, time_limit, progress, findings).decide()
          : Proof{.stopped = reason};
}

}  // namespace chessboard::cli

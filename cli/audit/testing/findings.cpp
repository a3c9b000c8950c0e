#include "audit/testing/findings.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "audit/testing/input_format.hpp"
#include "properties/core/json.hpp"

namespace chessboard::cli {
namespace {

Findings follow_plan(Program& program, const Plan& plan, Seconds budget,
                     const std::function<void(double)>& progress) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  const auto spent = [&] { return (Clock::now() - start) / budget; };
  Findings findings;
  std::optional<Fault>& fault = findings.fault;
  for (std::size_t round = 0; round < plan.rounds() && spent() < 1; ++round) {
    std::vector<Puzzle> batch = plan.round(round);
    std::erase_if(batch, [&](const Puzzle& puzzle) {
      return fault &&
             properties::cells_in(puzzle.board) >= properties::cells_in(fault->puzzle.board);
    });
    std::size_t passed = 0;
    const std::optional<Fault> found = first_fault(program, batch, [&] {
      const double of_round = static_cast<double>(++passed) / static_cast<double>(batch.size());
      progress(std::max(
          spent(), (static_cast<double>(round) + of_round) / static_cast<double>(plan.rounds())));
      return spent() < 1;
    });
    findings.boards += passed + (found ? 1 : 0);
    findings.rounds += passed == batch.size() ? 1U : 0U;
    if (found && (!fault || !found->needs_history)) {
      fault = found;
    }
    if (found && (found->needs_history || found->met_limit)) {
      break;  // No smaller board would explain it better, or each try would take long.
    }
  }
  return findings;
}

}  // namespace

void explain_fault(Program& program, const Plan& plan, const Fault& fault, Findings& findings) {
  findings.notes = program.notes();
  findings.fault = shrunk(program, plan, fault);
  findings.pattern = pattern_of(program, plan, *findings.fault);
  findings.diagnosis = diagnose(program, plan, *findings.fault, findings.pattern.is_stub);
}

Findings test_program(Program& program, const Plan& plan, Seconds budget,
                      const std::function<void(double)>& progress) {
  Findings findings = follow_plan(program, plan, budget, progress);
  if (!findings.fault) {
    return findings;
  }
  const Fault fault = *findings.fault;
  if (plan.whole) {
    refuse_other_input_format(program);
  }
  for (const Reading& reading : std::vector(program.readings())) {
    program.read_as(&reading);
    if (!first_fault(program, {&fault.puzzle, 1}) &&
        !follow_plan(program, plan, budget, progress).fault) {
      throw BuildError(fmt::format("it is right only under {}. As it stands it fails on {}",
                                   reading.text, properties::to_json(fault.puzzle.board)));
    }
  }
  program.read_as(nullptr);
  explain_fault(program, plan, fault, findings);
  return findings;
}

}  // namespace chessboard::cli

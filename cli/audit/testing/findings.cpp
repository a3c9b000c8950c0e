#include "audit/testing/findings.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "properties/core/describe.hpp"

namespace chessboard::cli {
namespace {

/// How many of the batch ran, up to and with the one that failed.
std::size_t count_through(const Fault& fault, const std::vector<Puzzle>& batch) {
  return static_cast<std::size_t>(std::ranges::find(batch, fault.puzzle) - batch.begin()) + 1;
}

Findings follow_plan(Program& program, const Plan& plan, Seconds budget,
                     const std::function<void(double)>& progress) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  const std::vector<properties::Shape> shapes = plan.shapes();
  Findings findings;
  // Most faults show on the first few boards. Later batches are large, since each costs a process.
  std::size_t quota = 500;
  for (std::size_t next = 0; next < shapes.size() && !findings.fault; quota = 60'000) {
    const bool thin = findings.thinned_from.has_value();
    std::vector<Puzzle> batch;
    std::vector<std::size_t> shape_index;
    for (; next < shapes.size() && batch.size() < quota; ++next) {
      std::ranges::move(plan.puzzles(shapes[next], thin), std::back_inserter(batch));
      shape_index.resize(batch.size(), next);
    }
    std::size_t passed = 0;
    findings.fault = first_fault(program, batch, [&] {
      progress(static_cast<double>(shape_index[passed++]) / static_cast<double>(shapes.size()));
      return thin || Clock::now() - start < budget;
    });
    if (findings.fault) {
      passed = count_through(*findings.fault, batch);
    } else if (passed < batch.size()) {
      next = shape_index[passed];
      findings.thinned_from = shapes[next];
    }
    findings.boards += passed;
  }
  if (!findings.fault && !findings.thinned_from && !plan.whole) {
    const std::vector<Puzzle> batch = plan.way_back();
    findings.fault = first_fault(program, batch);
    findings.boards += findings.fault ? count_through(*findings.fault, batch) : batch.size();
  }
  return findings;
}

}  // namespace

void explain_fault(Program& program, const Plan& plan, const Fault& fault, Findings& findings) {
  findings.notes = program.notes();
  findings.fault = shrunk(program, plan, fault);
  findings.diagnosis = diagnose(program, plan, *findings.fault);
  findings.pattern = pattern_of(program, plan, *findings.fault);
}

Findings test_program(Program& program, const Plan& plan, Seconds budget,
                      const std::function<void(double)>& progress) {
  Findings findings = follow_plan(program, plan, budget, progress);
  if (!findings.fault) {
    return findings;
  }
  const Fault fault = *findings.fault;
  for (const Reading& reading : std::vector(program.readings())) {
    program.read_as(&reading);
    if (!first_fault(program, {&fault.puzzle, 1}) &&
        !follow_plan(program, plan, budget, progress).fault) {
      throw BuildError(fmt::format("it is right only under {}. As it stands it fails on {}",
                                   reading.words, properties::to_json(fault.puzzle.board)));
    }
  }
  program.read_as(nullptr);
  explain_fault(program, plan, fault, findings);
  return findings;
}

}  // namespace chessboard::cli

#include "proof/examination.hpp"

#include <algorithm>

#include "engine/arithmetic.hpp"
#include "process/source_lines.hpp"

namespace chessboard::compiled {
namespace {

constexpr std::size_t most_suspects = 100;

Diagram wrong_answers(const Inputs& inputs, const Outcome& outcome) {
  if (inputs.demand == Demand::throws || outcome.returned.never()) {
    return outcome.returned;
  }
  const Bit right = inputs.demand == Demand::answer
                        ? equal(outcome.result, inputs.answer.within(outcome.returned))
                        : ~is_zero(outcome.result);
  return outcome.returned - right.surely();
}

std::string answering(std::int64_t answer) { return "it answers " + std::to_string(answer); }

}  // namespace

Examination::Examination(const Process& process, Program& program, const Start& start,
                         const Inputs& inputs)
    : process_(&process),
      program_(&program),
      start_(&start),
      inputs_(&inputs),
      outcome_(run_on(inputs)),
      is_exact_(!has_guessed() && outcome_.result.anywhere(&Bit::opaque).never()),
      wrong_answers_(wrong_answers(inputs, outcome_)) {}

Outcome Examination::run_on(const Inputs& inputs) const {
  return run(*program_,
             {process_->entry(), inputs.rows, inputs.columns, inputs.bytes, inputs.assumed,
              &start_->leftovers, inputs.demand == Demand::throws, inputs.guesses_bytes});
}

Diagram Examination::faulty() const {
  Diagram all = wrong_answers_ - outcome_.result.anywhere(&Bit::opaque);
  for (const Stop& stop : outcome_.stops) {
    all = stop.kind == Stop::Kind::undefined || stop.kind == Stop::Kind::crash ? all | stop.inputs
                                                                               : all;
  }
  return all;
}

bool Examination::is_complete() const {
  return !outcome_.too_large && (wrong_answers_ - faulty()).never() &&
         std::ranges::count(outcome_.stops, Stop::Kind::unknown, &Stop::kind) == 0;
}

Verdict Examination::verdict(double seconds) const {
  const std::vector<Suspect> all = suspects();
  for (const Suspect& suspect : all) {
    if (std::optional<Verdict> failure = convict(suspect, seconds)) {
      return std::move(*failure);
    }
  }
  if (all.empty() && outcome_.too_large) {
    return {
        .kind = Verdict::Kind::undecided, .what = *outcome_.too_large, .is_worth_retrying = true};
  }
  if (all.empty()) {
    return cross_examine(seconds);
  }
  const auto& [sample, stop, answer] = all.front();
  std::string what = stop == nullptr ? answering(answer) : "it " + stop->what;
  if (stop == nullptr || stop->kind != Stop::Kind::unknown) {
    what = is_exact_ ? "in the prover " + what + " on a board that the processor answers rightly"
                     : "the prover has lost track of some values, and cannot rule out that " + what;
  }
  Verdict verdict = about(Verdict::Kind::undecided, what, sample, stop);
  verdict.is_worth_retrying = !is_exact_;
  return verdict;
}

/// The engine says that every input is answered rightly. So must the processor, wherever it goes.
Verdict Examination::cross_examine(double seconds) const {
  std::vector<Example> examples;
  std::vector<Sample> samples;
  for (const Diagram& direction : outcome_.directions) {
    if (std::ranges::none_of(examples,
                             [&](const Example& one) { return direction.contains(one); })) {
      const std::uint64_t seed = examples.size() + inputs_->bytes.size();
      examples.push_back(direction.example(seed));
      samples.push_back(
          sample_of(*inputs_, examples.back(), seed % 2 == 0 ? std::optional(seed) : std::nullopt));
    }
  }
  if (std::optional<Verdict> failure = try_natively(samples, seconds)) {
    const Sample last = failure->calls.back();
    Verdict shortest = try_natively({&last, 1}, seconds).value_or(std::move(*failure));
    shortest.what += ", though the prover found no fault";
    return shortest;
  }
  return {.examined = std::move(samples)};
}

std::vector<Examination::Suspect> Examination::suspects() const {
  std::vector<Suspect> all;
  const auto add = [&](const Diagram& inputs, const Stop* stop) {
    for (std::uint64_t seed = 0;
         seed < (is_exact_ ? 2U : 10U) && !inputs.never() && all.size() < most_suspects; ++seed) {
      const Example example = inputs.example(seed);
      all.push_back(
          {sample_of(*inputs_, example, seed % 3 == 2 ? std::optional(seed) : std::nullopt), stop,
           static_cast<std::int64_t>(outcome_.result.on(example))});
    }
  };
  add(wrong_answers_, nullptr);
  for (const Stop& stop : outcome_.stops) {
    if (stop.kind != Stop::Kind::throws) {
      add(stop.inputs, &stop);
    }
  }
  return all;
}

/// A fault stands if the processor shows it, or if it is undefined behaviour on this very input.
std::optional<Verdict> Examination::convict(const Suspect& suspect, double seconds) const {
  std::optional<Verdict> failure = try_natively({&suspect.sample, 1}, seconds);
  if (suspect.stop == nullptr || !start_->is_exact) {
    return failure;
  }
  if (suspect.stop->kind == Stop::Kind::unknown) {
    if (failure) {
      failure->source_lines = source_lines(*process_, suspect.stop->trace);
    }
    return failure;
  }
  Inputs alone{.rows = inputs_->rows, .columns = inputs_->columns, .demand = inputs_->demand};
  for (const std::uint8_t byte : suspect.sample.bytes) {
    alone.bytes.emplace_back(8, byte);
  }
  for (const Stop& stop : run_on(alone).stops) {
    const bool is_undefined = stop.kind == Stop::Kind::undefined && stop.inputs.always();
    if (is_undefined || (stop.kind == Stop::Kind::crash && failure)) {
      failure = about(Verdict::Kind::fails, "it " + stop.what, suspect.sample, &stop);
      failure->is_undefined = is_undefined;
      break;
    }
  }
  return failure;
}

/// After the calls that lead to the start.
std::optional<Verdict> Examination::try_natively(std::span<const Sample> samples,
                                                 double seconds) const {
  std::vector<Sample> calls = start_->history;
  calls.insert(calls.end(), samples.begin(), samples.end());
  const auto [answers, ending] =
      process_->call(std::vector<Arguments>(calls.begin(), calls.end()), seconds);
  for (std::size_t index = 0; index < calls.size(); ++index) {
    if (index == answers.size() || !calls[index].accepts(answers[index])) {
      calls.resize(index + 1);
      return Verdict{.kind = Verdict::Kind::fails,
                     .what = index == answers.size() ? "it " + ending : answering(answers[index]),
                     .calls = calls};
    }
  }
  return std::nullopt;
}

Verdict Examination::about(Verdict::Kind kind, std::string what, const Sample& sample,
                           const Stop* stop) const {
  Verdict verdict{.kind = kind, .what = std::move(what), .calls = start_->history};
  verdict.calls.push_back(sample);
  if (stop != nullptr) {
    verdict.source_lines = source_lines(*process_, stop->trace);
  }
  return verdict;
}

}  // namespace chessboard::compiled

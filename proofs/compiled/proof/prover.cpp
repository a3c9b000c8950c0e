#include "proof/prover.hpp"

#include <algorithm>

#include "proof/examination.hpp"

namespace chessboard::compiled {

Prover::Prover(std::span<const std::string> libraries, const std::string& entry,
               double seconds_a_call)
    : starts_(libraries.size()), seconds_a_call_(seconds_a_call) {
  for (const std::string& library : libraries) {
    builds_.push_back(std::make_unique<Build>(library, entry));
  }
}

Verdict Prover::prove(const Question& question, const Limits& limits) {
  asked_.push_back({question, limits});
  std::vector<Starts> starts = starts_;
  Verdict verdict;
  try {
    verdict = settle(starts);
  } catch (const TooLarge& reason) {
    verdict = {.kind = Verdict::Kind::undecided, .what = reason.what(), .is_worth_retrying = true};
  }
  if (verdict.is_proved()) {
    starts_ = std::move(starts);
  } else {
    asked_.pop_back();
  }
  return verdict;
}

/// Runs every question from every start. The newest goes first, since it is the likeliest to fail.
Verdict Prover::settle(std::vector<Starts>& starts) {
  Verdict all;
  for (std::size_t question = asked_.size(); question-- > 0;) {
    if (std::ranges::none_of(starts, [&](const Starts& of_build) {
          return of_build.next_for(question) != nullptr;
        })) {
      continue;
    }
    forget_variables(asked_[question].limits);
    const Inputs inputs = asked_[question].question();
    for (std::size_t build = 0; build < builds_.size(); ++build) {
      while (const Starts::Pointer start = starts[build].next_for(question)) {
        const Examination examination(builds_[build]->process, builds_[build]->program, *start,
                                      inputs);
        Verdict verdict = examination.verdict(seconds_a_call_);
        if (!verdict.is_proved()) {
          return verdict;
        }
        std::ranges::move(verdict.examined, std::back_inserter(all.examined));
        starts[build].record(question, start, inputs, examination.outcome());
      }
    }
    question = asked_.size();
  }
  return all;
}

FailureCount Prover::count_failures(const Question& question, const Limits& limits) {
  try {
    forget_variables(limits);
    const Inputs inputs = question();
    const Start first;
    Diagram certain;
    Diagram possible;
    bool is_complete = true;
    for (const std::unique_ptr<Build>& build : builds_) {
      const Examination examination(build->process, build->program, first, inputs);
      const auto [all, some] = examination.faulty().whatever_the(Role::guess);
      certain = certain | all.whatever_the(Role::choice).first;
      possible = possible | some.whatever_the(Role::choice).second;
      is_complete = is_complete && examination.is_complete();
    }
    return {certain.count(), is_complete && certain == possible};
  } catch (const TooLarge&) {
    return {};
  }
}

}  // namespace chessboard::compiled

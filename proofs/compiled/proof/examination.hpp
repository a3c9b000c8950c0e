#pragma once

#include "engine/machine.hpp"
#include "proof/starts.hpp"

namespace chessboard::compiled {

/// One run of the engine, and the processor's word on it.
class Examination {
 public:
  Examination(const Process& process, Program& program, const Start& start, const Inputs& inputs);

  [[nodiscard]] const Outcome& outcome() const { return outcome_; }
  /// The inputs on which the run shows a wrong answer or a fault, for some choices or for all.
  [[nodiscard]] Diagram faulty() const;
  /// Whether each input either did as it should, or is faulty.
  [[nodiscard]] bool is_complete() const;
  /// A native call may take so many seconds.
  [[nodiscard]] Verdict verdict(double seconds) const;

 private:
  struct Suspect {
    Sample sample;
    /// Null if it returned, and then what the engine says that it answers.
    const Stop* stop;
    std::int64_t answer;
  };

  [[nodiscard]] Outcome run_on(const Inputs& inputs) const;
  [[nodiscard]] Verdict cross_examine(double seconds) const;
  [[nodiscard]] std::vector<Suspect> suspects() const;
  [[nodiscard]] std::optional<Verdict> convict(const Suspect& suspect, double seconds) const;
  [[nodiscard]] std::optional<Verdict> try_natively(std::span<const Sample> samples,
                                                    double seconds) const;
  [[nodiscard]] Verdict about(Verdict::Kind kind, std::string what, const Sample& sample,
                              const Stop* stop) const;

  const Process* process_;
  Program* program_;
  const Start* start_;
  const Inputs* inputs_;
  Outcome outcome_;
  /// No bit was opaque, so that what the run shows is so.
  bool is_exact_;
  Diagram wrong_answers_;
};

}  // namespace chessboard::compiled

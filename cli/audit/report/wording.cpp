#include "audit/report/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chessboard::cli {
namespace {

constexpr std::size_t max_quoted_line = 400;

std::string_view all_rounds_of(const Plan& plan) {
  if (plan.whole) {
    return "all of 2 x 2, a test set up to 30 x 30, and flipped cells at the largest sides";
  }
  return plan.pairs
             ? "all pairs of up to 6 cells, and random and extreme pairs at every other shape up "
               "to 30 x 30"
             : "all from 2 x 2 to 4 x 4, and at every side up to 30 random boards of each class, "
               "each flipped cell and pairs of flips in a line";
}

std::string summary_of(const Attempt& attempt) {
  const Findings& findings = attempt.findings;
  const std::string proof = findings.proof ? "\n" + proof_sentences(findings) : "";
  if (!findings.fault) {
    return attempt.build_error.empty() ? coverage(attempt) + proof : attempt.build_error;
  }
  std::string message = what_it_did(*findings.fault);
  message += findings.fault->needs_history ? "\nIt fails only after other boards, not alone." : "";
  message += findings.pattern.text.empty() ? "" : "\n" + pattern_sentence(findings);
  for (const std::string& note : findings.notes) {
    message += "\n" + shortened(note);
  }
  return message + proof;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"accepted",   "wrong-answer", "run-time-error",
                             "time-limit", "build-error",  "undecided"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string shortened(std::string_view line) {
  return std::string(line.substr(0, max_quoted_line)) +
         (line.size() > max_quoted_line ? "..." : "");
}

bool is_nothing(std::string_view answer) {
  return is_among(answer, {"", "None", "undefined", "null", "()", "void"});
}

std::string what_it_did(const Fault& fault) {
  if (fault.verdict != Verdict::wrong_answer) {
    return "it " + fault.text;
  }
  if (fault.text.empty()) {
    return "it printed nothing";
  }
  return is_nothing(fault.text) ? fmt::format("it returned nothing (it answered {})", fault.text)
                                : "it answered " + shortened(fault.text);
}

std::string pattern_sentence(const Findings& findings) {
  return fmt::format(
      "In a sample of small and large boards, it fails {}. Other boards may fail too.",
      findings.pattern.text);
}

std::string coverage(const Attempt& attempt) {
  const Plan& plan = attempt.plan;
  const Findings& findings = attempt.findings;
  std::string extent = fmt::format(": {}", all_rounds_of(plan));
  if (findings.rounds == 0) {
    extent = fmt::format(
        ", but its time ran out before the {} that are the least for a verdict. A larger "
        "--time-limit gives it more",
        plan.round(0).size());
  } else if (findings.rounds < plan.rounds()) {
    extent =
        fmt::format(": it had time for {} of the {} rounds, each of which goes through all sizes",
                    findings.rounds, plan.rounds());
  }
  return fmt::format("Right on {} {} (seed {}){}.{}", findings.boards,
                     plan.pairs ? "pairs of boards" : "boards", plan.seed, extent,
                     findings.is_proved() ? "" : " That is evidence, not proof.");
}

std::string proof_sentences(const Findings& findings) {
  const auto& [proved_up_to, failures, stopped, assumes_containers] = findings.proof.value();
  const std::size_t next = std::max<std::size_t>(2, proved_up_to + 1);
  std::vector<std::string> sentences;
  if (proved_up_to > 0) {
    sentences.push_back(fmt::format("It is proved for every board of side 2{}.",
                                    proved_up_to == 2 ? "" : fmt::format(" to {}", proved_up_to)));
  }
  if (proved_up_to > 0 && assumes_containers) {
    sentences.emplace_back(
        "The proof assumes that the standard containers behave as the simpler ones that stood in "
        "for them.");
  }
  if (failures) {
    const auto& [side, boards, is_exact] = *failures;
    sentences.push_back(fmt::format("It fails on {}{} of the 2^{} boards of side {}.",
                                    is_exact ? "" : "at least ", boards, side * side, side));
  }
  if (!stopped.empty()) {
    sentences.push_back(fmt::format("The proof stopped at side {}: {}.", next, stopped));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string message_of(const Report& report) {
  const Attempt& worst = report.worst();
  std::string message = worst.block_label() + summary_of(worst);
  message += worst.left_out.empty() ? "" : "\n" + worst.left_out;
  for (const Attempt& other : report.attempts) {
    if (&other != &worst) {
      message += fmt::format("\n{}{}", other.block_label(), name_of(other.verdict()));
    }
  }
  return message;
}

}  // namespace chessboard::cli

#include "audit/report/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "properties/generators/boards.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t max_quoted_line = 400;

std::string boards_of(const Plan& plan) {
  if (plan.whole) {
    return fmt::format(
        "all of 2 x 2, draws from each class up to 5 x 5, and the {} that `generate` would choose "
        "up to 30 x 30",
        whole_test_count);
  }
  return plan.pairs ? fmt::format(
                          "all pairs of up to 6 cells, then {} draws and the extremes at every "
                          "other shape up to 30 x 30, and a few on the way back down",
                          draws_per_shape)
                    : fmt::format(
                          "all from 2 x 2 to 4 x 4, then {} draws from each of {} classes at every "
                          "size up to 30 x 30, and a few on the way back down",
                          draws_per_class, properties::board_classes().size());
}

std::string summary_of(const Attempt& attempt) {
  const Findings& findings = attempt.findings;
  const std::string proof = findings.proof ? "\n" + proof_sentences(findings) : "";
  if (!findings.fault) {
    return attempt.build_error.empty() ? coverage(attempt) + proof : attempt.build_error;
  }
  std::string message = what_it_did(*findings.fault);
  message += findings.fault->needs_history ? "\nIt fails only after other boards, not alone." : "";
  message += findings.pattern.words.empty() ? "" : "\n" + pattern_sentence(findings);
  for (const std::string& note : findings.notes) {
    message += "\n" + shortened(note);
  }
  return message + proof;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"accepted", "wrong-answer", "run-time-error", "time-limit",
                             "build-error"};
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
    return "it " + fault.words;
  }
  if (fault.words.empty()) {
    return "it printed nothing";
  }
  return is_nothing(fault.words) ? fmt::format("it returned nothing (it answered {})", fault.words)
                                 : "it answered " + shortened(fault.words);
}

std::string pattern_sentence(const Findings& findings) {
  return fmt::format("In a sample of small and large boards, it fails {}.", findings.pattern.words);
}

std::string coverage(const Attempt& attempt) {
  const Plan& plan = attempt.plan;
  std::string text = boards_of(plan);
  if (const auto shape = attempt.findings.thinned_from) {
    const char* const few = plan.whole ? "a few boards a size" : "one board a class and size";
    text = fmt::format("it is too slow for the full set ({}), so from {} x {} on it got only {}",
                       text, shape->rows, shape->columns, plan.pairs ? "two pairs a shape" : few);
  }
  return fmt::format("Right on {} {} (seed {}): {}.{}", attempt.findings.boards,
                     plan.pairs ? "pairs of boards" : "boards", plan.seed, text,
                     attempt.findings.proof ? "" : " That is evidence, not proof.");
}

std::string proof_sentences(const Findings& findings) {
  const auto& [proved_up_to, failures, is_exact, stopped] = findings.proof.value();
  const std::size_t next = std::max<std::size_t>(2, proved_up_to + 1);
  std::vector<std::string> sentences;
  if (proved_up_to > 0) {
    sentences.push_back(fmt::format("It is proved for every board of side 2{}.",
                                    proved_up_to == 2 ? "" : fmt::format(" to {}", proved_up_to)));
  }
  if (!failures.empty()) {
    sentences.push_back(fmt::format("It fails on {}{} of the 2^{} boards of side {}.",
                                    is_exact ? "" : "at least ", failures, next * next, next));
  }
  if (!stopped.empty()) {
    sentences.push_back(fmt::format("The proof stopped at side {}: {}.", next, stopped));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string message_of(const Report& report) {
  const Attempt& worst = report.worst();
  std::string message = worst.block_label() + summary_of(worst);
  for (const Attempt& other : report.attempts) {
    if (&other != &worst) {
      message += fmt::format("\n{}{}", other.block_label(), name_of(other.verdict()));
    }
  }
  return message;
}

}  // namespace chessboard::cli

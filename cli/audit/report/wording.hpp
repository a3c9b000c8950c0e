#pragma once

// The sentences that every form of report shares.

#include <string>
#include <string_view>

#include "audit/report/report.hpp"

namespace chessboard::cli {

std::string_view name_of(Verdict verdict);
std::string shortened(std::string_view line);

/// Whether the answer is what a function without a `return` gives.
bool is_nothing(std::string_view answer);
/// As in "it answered 3".
std::string what_it_did(const Fault& fault);
std::string pattern_sentence(const Findings& findings);
/// Which boards an accepted solution was tried on.
std::string coverage(const Attempt& attempt);
/// What `--prove` showed. There must be a proof.
std::string proof_sentences(const Findings& findings);
/// All of a report that has no key or column of its own.
std::string message_of(const Report& report);

}  // namespace chessboard::cli

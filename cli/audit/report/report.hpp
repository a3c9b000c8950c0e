#pragma once

#include <span>
#include <string>
#include <string_view>

#include "audit/testing/findings.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {

/// All that an audit learnt of one file or command. Its strings may hold any bytes.
struct Report {
  std::string file;
  /// As in "Python, movesToChessboard".
  std::string subject{};
  Plan plan{};
  Findings findings{};
  /// Set if it could not be tried.
  std::string build_error{};

  [[nodiscard]] Verdict verdict() const;
};

std::string_view name_of(Verdict verdict);

void print_json(const Report& report);
void print_text(const Report& report);
void print_table(std::span<const Report> reports);

}  // namespace chessboard::cli

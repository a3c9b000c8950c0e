#pragma once

#include <span>
#include <string>
#include <vector>

#include "audit/testing/findings.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {

/// All that an audit learnt of one solution. Its strings may hold any bytes.
struct Attempt {
  /// As in "Python, movesToChessboard".
  std::string subject{};
  /// In a write-up, the line where its block starts. Otherwise 0.
  std::size_t fence_line = 0;
  Plan plan{};
  Findings findings{};
  /// Set if it could not be tried.
  std::string build_error{};
  /// Says which lines were taken for prose, if any.
  std::string left_out{};

  [[nodiscard]] Verdict verdict() const;
  /// "the block at line 5: ", or nothing.
  [[nodiscard]] std::string block_label() const;
};

/// A file or a command.
struct Report {
  std::string file;
  bool is_command = false;
  /// One, or for a write-up one a block.
  std::vector<Attempt> attempts{};

  /// The first with a fault, or else the first that could not be tried, or else the first that is
  /// undecided, or of several the one that is proved least far.
  [[nodiscard]] const Attempt& worst() const;
  [[nodiscard]] Verdict verdict() const { return worst().verdict(); }
};

void print_text(const Report& report);
void print_json(const Report& report);

void print_table_head();
void print_table_row(const Report& report);
void print_table_foot(std::span<const std::string> passed_over);
std::string passed_over_sentence(std::span<const std::string> files);

void print_csv_head();
void print_csv_row(const Report& report);

}  // namespace chessboard::cli

#pragma once

#include <map>

#include "io/core/source.hpp"
#include "io/read.hpp"

namespace chessboard::io {

inline constexpr std::size_t max_notes = 1000;

/// The text that is skipped around a board, the rows that it may hold, and the notes on it.
class Remarks {
 public:
  explicit Remarks(Source& source) : source_(&source) {}

  void note(Place place, std::string_view text);
  /// Notes the rest of the source's line as skipped, and returns it.
  std::string_view name(std::string_view what);
  /// The same for a title or a comment, which it looks through and moves past.
  void skip_line(std::string_view what);
  /// Keeps the widths at which `line` holds a row: at all of them, if it `is_row`.
  void look_through(std::string_view line, Place place, bool is_row = false);
  /// Fails if a line held a row of this width. Digits amid other text count only if `compact`.
  void refuse_rows(std::size_t columns, bool compact, std::string_view cause) const;

  [[nodiscard]] bool full() const { return notes_.size() == max_notes; }
  void tell(const Notify& notify) const;

 private:
  /// For each width, the first line.
  using Lines = std::map<std::size_t, Place>;

  Source* source_;
  std::vector<std::string> notes_;
  Lines separated_;  // Cells with separators between them. More than a row's are a row too.
  Lines leading_;    // Digits, or one cell, at the start of the line.
  Lines compact_;    // Digits elsewhere.
  Lines unnamed_;    // Fields that are no names of columns.
};

}  // namespace chessboard::io

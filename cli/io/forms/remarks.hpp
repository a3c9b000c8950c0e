#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/core/source.hpp"
#include "io/read.hpp"

namespace chessboard::io {

/// The lines of text that are skipped around a grid, and the notes that say so.
class Remarks {
 public:
  static constexpr std::size_t max_notes = 1000;

  explicit Remarks(Source& source) : source_(&source) {}

  void note(Place place, std::string_view text);
  /// Notes the next `length` bytes as skipped.
  void name(std::string_view what, std::size_t length);
  /// The same, and moves to the end of the line. Fails, here or in `set_row`, if it holds a row.
  void skip_line(std::string_view what, std::size_t length);
  /// What a row is like. A `compact` one has nothing between its cells.
  void set_row(std::size_t columns, bool compact);

  [[nodiscard]] bool full() const { return notes_.size() == max_notes; }
  void tell(const Notify& notify) const;

 private:
  /// The most cells that stand together in a line of text.
  struct Cells {
    Place place;
    std::size_t separated = 0;
    std::size_t compact = 0;
    std::size_t leading = 0;  // Compact, and at the start of the line.
    bool starts_line = false;
  };
  void refuse_rows();

  Source* source_;
  std::vector<std::string> notes_;
  std::vector<Cells> unjudged_;
  std::size_t columns_ = 0;
  bool compact_ = false;
};

}  // namespace chessboard::io

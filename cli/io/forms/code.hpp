#pragma once

#include <cstdint>
#include <optional>

#include "io/core/builder.hpp"
#include "io/core/source.hpp"

namespace chessboard::io {

/// A board's outer bracket.
struct Opening {
  int bracket = 0;
  Place place;
  /// From a C declaration, such as `int a[4][4] =`.
  std::optional<Declared> size;
};

/// The program text or prose in and around a bracketed board: all of it but the rows.
class Code {
 public:
  Code(Source& source, Builder::Extent extent) : source_(&source), extent_(extent) {}

  bool at_end() {
    return extent_ == Builder::Extent::one_line ? source_->at_line_end()
                                                : source_->peek() == Source::end;
  }

  /// Skips whitespace and comments.
  void skip_filler() {
    // Nearly always there is none.
    if (const int byte = source_->peek(); byte != ',' && (byte < '0' || byte > '}')) {
      skip_some_filler();
    }
  }

  /// Moves past the outer bracket of the next board. Nothing, at the end, if there is none.
  std::optional<Opening> find_opening();

  /// Where `find_opening` passed two lines running that look like rows of a grid.
  [[nodiscard]] std::optional<Place> grid_passed() const { return grid_; }

 private:
  void skip_some_filler();
  bool skip_comment();
  bool opens_board(int bracket, int before);
  std::optional<std::uint64_t> skip_bound();
  /// The same for the `2][3]` of a declaration whose first bracket was at `place`.
  std::optional<Declared> skip_bounds(Place place);
  void skip_grid_line();

  Source* source_;
  Builder::Extent extent_;
  std::optional<Place> grid_line_;
  std::optional<Place> grid_;
};

}  // namespace chessboard::io

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "io/core/builder.hpp"
#include "io/core/source.hpp"
#include "io/read.hpp"

namespace chessboard::io {

/// A board's outer bracket.
struct Opening {
  int bracket = 0;
  Place place;
  /// From a C declaration, such as `int a[4][4] =`.
  std::optional<Declared> size{};
  /// MATLAB's [0 1; 1 0], whose rows have no brackets.
  bool is_matrix = false;
};

/// The program text or prose in and around a bracketed board: all of it but the rows.
class Code {
 public:
  Code(Source& source, Builder::Extent extent) : source_(&source), extent_(extent) {}

  /// Looks through the start of the text, to settle how `find_opening` treats a record.
  void survey();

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
  /// Where it passed a board that a worked example draws in its answer.
  [[nodiscard]] std::optional<Place> picture_passed() const { return picture_; }
  /// Fails if it passed something that makes the board doubtful: a line that holds one more row of
  /// this width, or a list under the board's key that is no board. A line such as `10` may well be
  /// a case's number or its answer, so that gets only a note.
  void weigh_rivals(std::size_t columns, const Notify& notify) const;
  /// Whether it passed a key in quotes, and so is in a record.
  [[nodiscard]] bool in_record() const { return in_record_; }

 private:
  std::string_view sample();
  void skip_text(int before);
  void skip_string();
  void follow_example();
  /// Moves past an opening bracket, and says whether it is a board's.
  std::optional<Opening> skip_bracket(int before, int previous);
  bool opens_matrix();
  bool may_be_board(int previous);
  void skip_some_filler();
  bool skip_comment();
  bool opens_board(int bracket, int before);
  /// Moves past the `4]` of a bound.
  std::optional<std::uint64_t> skip_bound();
  /// The same for the `2][3]` of a declaration whose first bracket was at `place`.
  std::optional<Declared> skip_bounds(Place place);
  void skip_grid_line();

  Source* source_;
  Builder::Extent extent_;
  std::optional<Place> grid_line_;
  std::optional<Place> grid_;
  std::optional<Place> picture_;
  /// For each number of cells, the first line that holds so many and nothing else.
  std::map<std::size_t, Place> lone_rows_;
  std::map<std::size_t, Place> lone_numbers_;
  std::optional<Place> rowless_;
  bool past_board_ = false;
  /// The part of a worked example that has been reached.
  enum class Part : std::uint8_t { input, output, explanation };
  Part part_ = Part::input;
  int open_quote_ = 0;
  int open_braces_ = 0;
  /// Where no value of a record is a board, one of its strings may hold it.
  bool heeds_records_ = true;
  bool in_record_ = false;
  std::string_view board_key_;
  bool under_board_key_ = false;
};

}  // namespace chessboard::io

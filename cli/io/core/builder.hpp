#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <chessboard/board.hpp>

#include "io/core/source.hpp"

namespace chessboard::io {

/// A size that the input announces.
struct Declared {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  Place place;
  std::string_view by;  // Such as "the size line".
};

/// Collects cells row by row, and holds them to one width, to the limits and to a declared size.
class Builder {
 public:
  using Word = Board::Word;
  /// A batch's board is a small part of its input, whose size then says nothing about it.
  enum class Extent : std::uint8_t { whole_input, one_line };

  explicit Builder(const Source& source, Extent extent = Extent::whole_input);

  /// Refuses a size past the limits, or past what the rest of the input can hold.
  void declare(const Declared& size, unsigned cells_per_byte = 1);

  void begin_row();
  void add(bool cell) {
    const Word word = cell ? 1 : 0;
    add({&word, 1}, 1);
  }
  /// Adds `count` cells, at least one. Bits of their last word past them must be zero.
  void add(std::span<const Word> cells, std::size_t count);
  void end_row();

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  Board finish() &&;

 private:
  void reserve();
  [[nodiscard]] std::string declaration() const;

  const Source* source_;
  Extent extent_;
  std::optional<Declared> declared_;
  std::vector<Word> words_;
  std::size_t rows_ = 0;     // Complete ones.
  std::size_t columns_ = 0;  // Known once the first row is complete.
  std::size_t column_ = 0;
  Place row_start_;
};

/// What to say of a second board.
inline constexpr std::string_view second_board_advice =
    "give a target in a file of its own with --to, or one bracketed board a line with --batch";

}  // namespace chessboard::io

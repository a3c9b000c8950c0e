#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <variant>
#include <vector>

namespace chessboard {

enum class Axis : std::uint8_t { rows, columns };

struct Cell {
  std::size_t row = 0;
  std::size_t column = 0;
  bool operator==(const Cell&) const = default;
};

/// Exchanges rows `a` and `b`, or columns `a` and `b`.
struct LineSwap {
  Axis axis = Axis::rows;
  std::size_t a = 0;
  std::size_t b = 0;
  bool operator==(const LineSwap&) const = default;
};

struct CellSwap {
  Cell a;
  Cell b;
  bool operator==(const CellSwap&) const = default;
};

using Move = std::variant<LineSwap, CellSwap>;

/// A grid of zeros and ones, one bit a cell.
///
/// Invariants: it has at least one row and one column. Each row starts a new word, with column c
/// at bit c % 64 of word c / 64. The bits past the last column are zero, so words can be compared
/// and counted whole.
///
/// An index outside the board throws std::out_of_range, and changes nothing. A board that was moved
/// from has no cells until it is assigned to, and the library's functions refuse it.
class Board {
 public:
  using Word = std::uint64_t;
  static constexpr std::size_t word_bits = 64;

  /// All zeros. Throws std::invalid_argument if a side is 0.
  Board(std::size_t rows, std::size_t columns);
  /// Takes over words in the layout above and clears their padding.
  Board(std::size_t rows, std::size_t columns, std::vector<Word> words);
  /// Throws std::invalid_argument if `cells` is empty or ragged, or holds anything but 0 and 1.
  static Board from_cells(const std::vector<std::vector<int>>& cells);
  [[nodiscard]] std::vector<std::vector<int>> to_cells() const;

  Board(const Board&) = default;
  Board(Board&& other) noexcept { swap(other); }
  /// By way of a copy, so that a lack of memory cannot leave the sizes without their words.
  Board& operator=(Board other) noexcept {
    swap(other);
    return *this;
  }
  ~Board() = default;

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t lines(Axis axis) const { return axis == Axis::rows ? rows_ : columns_; }

  [[nodiscard]] bool at(std::size_t row, std::size_t column) const {
    return ((words_[word_of(row, column)] >> (column % word_bits)) & 1U) != 0;
  }
  void flip(std::size_t row, std::size_t column) {
    words_[word_of(row, column)] ^= Word{1} << (column % word_bits);
  }
  void set(std::size_t row, std::size_t column, bool value) {
    Word& word = words_[word_of(row, column)];
    word &= ~(Word{1} << (column % word_bits));
    word |= static_cast<Word>(value) << (column % word_bits);
  }
  void apply(const Move& move);

  [[nodiscard]] std::span<const Word> words() const { return words_; }
  [[nodiscard]] std::span<const Word> row(std::size_t index) const {
    return words().subspan(word_of(index, 0), words_per_row_);
  }
  bool operator==(const Board&) const = default;

 private:
  [[nodiscard]] std::size_t word_of(std::size_t row, std::size_t column) const {
    if (row >= rows_ || column >= columns_) [[unlikely]] {
      refuse_cell(row, column);
    }
    return (row * words_per_row_) + (column / word_bits);
  }
  [[noreturn]] void refuse_cell(std::size_t row, std::size_t column) const;
  [[nodiscard]] bool is_valid() const;
  void swap(Board& other) noexcept {
    std::swap(rows_, other.rows_);
    std::swap(columns_, other.columns_);
    std::swap(words_per_row_, other.words_per_row_);
    words_.swap(other.words_);
  }

  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t words_per_row_ = 0;
  std::vector<Word> words_;
};

}  // namespace chessboard

#include "io/forms/pbm.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "io/core/builder.hpp"
#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

using Word = Board::Word;
constexpr std::string_view cut_short = "the header promises more cells than the file holds";

void skip_filler(Source& source) {
  while (is_space(source.peek()) || source.peek() == '#') {
    if (source.peek() == '#') {
      source.skip_to_line_end();
    } else {
      source.skip();
    }
  }
}

std::uint64_t read_side(Source& source, std::string_view side) {
  std::size_t length = 0;
  while (length < max_cell_bytes && is_digit(source.peek(length))) {
    ++length;
  }
  const auto value = number_value(source.ahead(length).substr(0, length));
  if (!value || length == max_cell_bytes) {
    source.fail_expecting(side);
  }
  source.take(length);
  return *value;
}

void read_plain_row(Source& source, std::size_t columns, Builder& builder) {
  while (columns > 0) {
    skip_filler(source);
    if (source.peek() == Source::end) {
      source.fail(cut_short);
    }
    if (!is_bit(source.peek())) {
      source.fail_expecting("a cell, 0 or 1");
    }
    columns -= take_digits(source, builder, columns);
  }
}

// P4 has a byte's first cell in its highest bit, a board in its lowest.
constexpr Word reverse_each_byte(Word word) {
  word = ((word & 0xF0F0F0F0F0F0F0F0U) >> 4U) | ((word & 0x0F0F0F0F0F0F0F0FU) << 4U);
  word = ((word & 0xCCCCCCCCCCCCCCCCU) >> 2U) | ((word & 0x3333333333333333U) << 2U);
  return ((word & 0xAAAAAAAAAAAAAAAAU) >> 1U) | ((word & 0x5555555555555555U) << 1U);
}

void read_raw_row(Source& source, std::size_t columns, Builder& builder) {
  static_assert(std::endian::native == std::endian::little);
  std::array<Word, 512> words;
  while (columns > 0) {
    const std::size_t count = std::min(columns, words.size() * Board::word_bits);
    const std::size_t bytes = (count + 7) / 8;
    const std::size_t last = (count - 1) / Board::word_bits;
    const std::string_view data = source.ahead(bytes);
    if (data.size() < bytes) {
      source.fail(cut_short);
    }
    words[last] = 0;
    std::memcpy(words.data(), data.data(), bytes);
    std::ranges::transform(std::span(words).first(last + 1), words.begin(), reverse_each_byte);
    words[last] &= ~Word{0} >> (((last + 1) * Board::word_bits) - count);
    builder.add(words, count);
    source.take(bytes);
    columns -= count;
  }
}

void skip_to_raw_data(Source& source, const Declared& size) {
  const bool commented = source.peek() == '#';
  if (commented) {
    source.skip_to_line_end();
  }
  if (!is_space(source.peek())) {
    source.fail_expecting("one whitespace byte after the height");
  }
  source.skip();
  // Writers disagree on whether a comment's line end is that byte. The file's length tells.
  if (commented && is_space(source.peek()) &&
      source.bytes_left() == (size.rows * ((size.columns + 7) / 8)) + 1) {
    source.skip();
  }
}

}  // namespace

bool is_netpbm(std::string_view head) {
  if (head.size() < 3 || head[0] != 'P' || head[1] < '1' || head[1] > '6') {
    return false;
  }
  // A title may start with "P1" too.
  const std::size_t next = head.find_first_not_of(" \t\n\v\f\r", 2);
  return next == std::string_view::npos || head[next] == '#' ||
         (is_space(head[2]) && !is_letter(head[next]));
}

Board read_pbm(Source& source) {
  const bool raw = source.looks_at("P4");
  if (!raw && !source.looks_at("P1")) {
    source.fail("a grey or colour image is no board; only PBM (P1 and P4) is read");
  }
  source.take(2);
  skip_filler(source);
  Declared size{.place = source.place(), .by = "the header"};
  size.columns = read_side(source, "the image's width");
  skip_filler(source);
  size.rows = read_side(source, "the image's height");
  if (raw) {
    skip_to_raw_data(source, size);
  }
  // If this is a stray byte of the header, as from CRLF, only the byte left over will show it.
  const bool may_be_shifted = raw && is_space(source.peek());

  Builder builder(source);
  builder.declare(size, raw ? 8 : 1);
  while (builder.rows() < size.rows) {
    builder.begin_row();
    (raw ? read_raw_row : read_plain_row)(source, size.columns, builder);
    builder.end_row();
  }

  if (may_be_shifted && source.peek() != Source::end) {
    source.fail("bytes are left over; in P4 exactly one whitespace byte follows the height");
  }
  skip_filler(source);
  if (source.peek() == 'P') {
    source.fail("a second image; " + std::string(second_board_advice));
  }
  if (source.peek() != Source::end) {
    source.fail("the file holds more than its header says");
  }
  return std::move(builder).finish();
}

}  // namespace chessboard::io

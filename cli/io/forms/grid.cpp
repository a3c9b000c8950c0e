#include "io/forms/grid.hpp"

#include <utility>

#include <fmt/format.h>

#include "io/core/builder.hpp"
#include "io/core/cells.hpp"
#include "io/forms/fields.hpp"
#include "io/forms/preamble.hpp"

namespace chessboard::io {
namespace {

/// Moves to the next cell; false at the end of the line, where empty fields do no harm.
bool skip_to_cell(Source& source, Gap& gap) {
  const Place place = source.place();
  gap = skip_gap(source);
  if (source.at_line_end()) {
    return false;
  }
  if (gap.delimiters > 1) {
    source.fail({place.line, place.column + 1}, "an empty cell");
  }
  return true;
}

void read_separated_row(Source& source, Builder& builder) {
  // "0,0;1,0" may be two rows, or two cells with decimal commas.
  char separator = 0;
  const auto keep_to = [&separator, &source](char used, Place place) {
    if (separator != 0 && used != separator) {
      source.fail(place, fmt::format("cells are separated by both '{}' and '{}'; use one of them, "
                                     "one row a line, and no decimal commas",
                                     separator, used));
    }
    separator = used;
  };
  for (Gap gap;;) {
    const Place start = source.place();
    const int second = source.peek(1);
    const std::size_t count = take_separated(source, ",; \t", '\n', builder);
    if (count == 0) {
      take_cell(source, peek_field(source, max_cell_bytes), builder);
    } else if (count > 1) {
      keep_to(second == '\t' ? ' ' : static_cast<char>(second), {start.line, start.column + 1});
    }
    const Place end = source.place();
    if (!skip_to_cell(source, gap)) {
      return;
    }
    keep_to(gap.separator, end);
  }
}

/// Reads a row such as 0110, in quotes or not, if the source looks at one.
bool read_compact_row(Source& source, Builder& builder) {
  const std::size_t quotes = source.peek() == '"' ? 1 : 0;
  if (!is_bit(source.peek(quotes)) || !is_bit(source.peek(quotes + 1))) {
    return false;
  }
  const Place start = source.place();
  source.skip(quotes);
  take_digits(source, builder);
  if (quotes > 0 && source.peek() != '"') {
    source.fail_expecting("0, 1 or the closing quote");
  }
  source.skip(quotes);
  if (source.at_line_end()) {
    return true;
  }
  if (!peek_field(source, 1).empty()) {
    source.fail_expecting("a cell, 0 or 1");
  }
  skip_gap(source);
  if (!source.at_line_end()) {
    source.fail(start, "a cell must be 0 or 1, but this one has several digits");
  }
  return true;
}

void skip_index(Source& source, std::size_t row) {
  const std::string_view field = peek_field(source, max_cell_bytes);
  if (number_value(unquoted(field)) != row) {
    source.fail(fmt::format("the header leaves room for an index column, so expected {}, found {}",
                            row, excerpt(field)));
  }
  source.take(field.size());
  if (Gap gap; !skip_to_cell(source, gap)) {
    source.fail_expecting("a cell after the index");
  }
}

void read_row(Source& source, const Preamble& preamble, Builder& builder) {
  const Place start = source.place();
  if (is_opener(source.peek())) {
    source.fail("a bracketed board is a list of rows, such as [[0,1],[1,0]], and stands alone");
  }
  builder.begin_row();
  if (preamble.has_index) {
    skip_index(source, builder.rows());
  }
  if (preamble.has_index || !read_compact_row(source, builder)) {
    read_separated_row(source, builder);
  }
  builder.end_row();
  if (preamble.header_columns.value_or(builder.columns()) != builder.columns()) {
    source.fail(start, fmt::format("the header names {} columns, but this row has {}",
                                   *preamble.header_columns, builder.columns()));
  }
}

}  // namespace

Board read_grid(Source& source, const Notify& notify) {
  Preamble preamble = read_preamble(source);
  Builder builder(source);
  if (preamble.size) {
    builder.declare(*preamble.size);
  }
  std::uint64_t spacing = 0;
  std::optional<Place> parting;
  while (source.peek() != Source::end) {
    const std::uint64_t line = source.place().line;
    read_row(source, preamble, builder);
    const LineStart next = skip_to_first_field(source);
    if (source.peek() == Source::end) {
      break;
    }
    // Empty lines after every row are double spacing. Elsewhere they may part two boards.
    const std::uint64_t step = source.place().line - line;
    spacing = builder.rows() == 1 ? step : spacing;
    if (!parting && (step != spacing || next.passed_empty_row)) {
      parting = {source.place().line, 1};
    }
    if (next.margin != preamble.margin) {
      const std::uint64_t at = next.margin > preamble.margin ? line + step : line;
      source.fail({at, 1}, "an empty cell");
    }
  }
  Board board = std::move(builder).finish();
  if (parting && !preamble.size) {
    // Parts that make a square together are hardly boards of their own.
    if (board.rows() != board.columns()) {
      source.fail(*parting,
                  fmt::format("an empty line parts the rows above; remove it, or for two boards {}",
                              second_board_advice));
    }
    preamble.notes.push_back(
        source.message(*parting, "skipped an empty line among the rows above"));
  }
  for (const std::string& note : preamble.notes) {
    notify(note);
  }
  return board;
}

}  // namespace chessboard::io

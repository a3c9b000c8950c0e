#include "io/forms/grid.hpp"

#include <utility>

#include <fmt/format.h>

#include "io/core/cells.hpp"
#include "io/forms/fields.hpp"
#include "io/forms/line_sample.hpp"
#include "io/forms/lists.hpp"
#include "io/forms/preamble.hpp"

namespace chessboard::io {
namespace {

constexpr auto list_advice = "a bracketed board is a list of rows, such as [[0,1],[1,0]]";

/// Whether the row ends after `gap`. Skips a comment there.
bool ends_row(Source& source, const Gap& gap) {
  if (!source.at_line_end() && looks_at_comment(source, gap)) {
    source.skip_to_line_end();
  }
  return source.at_line_end();
}

/// Moves to the next cell; false at the end of the line, where empty fields do no harm.
bool skip_to_cell(Source& source, Gap& gap) {
  const Place place = source.place();
  gap = skip_gap(source);
  if (ends_row(source, gap)) {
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
    const std::size_t count = take_separated(source, ",;| \t", '\n', builder);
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
  if (!source.at_line_end() && !peek_field(source, 1).empty()) {
    source.fail_expecting("a cell, 0 or 1");
  }
  if (!source.at_line_end() && !ends_row(source, skip_gap(source))) {
    source.fail(start, "a cell must be 0 or 1, but this one has several digits");
  }
  return true;
}

void skip_index(Source& source, std::optional<std::uint64_t> first, std::size_t row) {
  const std::string_view field = peek_field(source, max_cell_bytes);
  if (first ? label_number(field) != *first + row : cell_value(field).has_value()) {
    source.fail(fmt::format("the header leaves room for an index column, so expected {}, found {}",
                            first ? std::to_string(*first + row) : "a name", excerpt(field)));
  }
  source.take(field.size());
  if (Gap gap; !skip_to_cell(source, gap)) {
    source.fail_expecting("a cell after the index");
  }
}

enum class RowForm : std::uint8_t { compact, separated, listed };

RowForm read_row(Source& source, const Preamble& preamble, Builder& builder) {
  if (!preamble.has_index && is_opener(source.peek())) {
    Tokens tokens(source, Builder::Extent::one_line);
    read_listed_row(source, tokens, builder);
    if (!ends_row(source, skip_gap(source))) {
      source.fail("expected the line to end after the row; " + std::string(list_advice));
    }
    return RowForm::listed;
  }
  builder.begin_row();
  if (preamble.has_index) {
    skip_index(source, preamble.first_index, builder.rows());
  }
  const bool compact = !preamble.has_index && read_compact_row(source, builder);
  if (!compact) {
    read_separated_row(source, builder);
  }
  builder.end_row();
  return compact ? RowForm::compact : RowForm::separated;
}

/// Moves to the next row, or to the end. It passes comments, and text after a fence or a table.
LineStart skip_to_row(Source& source, const Preamble& preamble, Remarks& remarks) {
  if (source.peek() == '\n' && is_bit(source.peek(1)) && !preamble.start.in_table) {
    source.skip();
    return {};  // The usual case, settled first.
  }
  LineStart next = skip_to_first_field(source);
  bool closed = false;
  while (source.peek() != Source::end) {
    closed |= next.passed_fence || (preamble.start.in_table && !next.in_table);
    if (!closed && !looks_at_comment(source)) {
      break;
    }
    const LineSample line = sample_line(source.ahead(sample_bytes));
    if (closed && line.cells > 0) {
      source.fail(fmt::format("a row after the end of the fence or table; for a second board, {}",
                              second_board_advice));
    }
    if (!line.is_comment && !line.is_title) {
      break;
    }
    remarks.skip_line(line.is_comment ? "comment" : "text");
    next = skip_to_first_field(source, closed);
  }
  return next;
}

/// The empty lines and comments among the rows. After every row they are only double spacing.
struct Spacing {
  void add(std::size_t rows, std::uint64_t line, std::uint64_t next_line, const LineStart& next) {
    const std::uint64_t step = next.passed_rule && next_line == line + 2 ? 1 : next_line - line;
    first_step = rows == 1 ? step : first_step;
    if (!uneven && (step != first_step || next.passed_empty_row)) {
      uneven = {next_line, 1};
    }
    gaps += step > 1 ? 1 : 0;
    rows_above = step > 1 ? rows : rows_above;
  }
  /// Two unequal parts of a square are not a board and its target.
  [[nodiscard]] bool may_part(const Board& board) const {
    return uneven &&
           (gaps > 1 || board.rows() != board.columns() || 2 * rows_above == board.rows());
  }

  std::optional<Place> uneven;
  std::uint64_t first_step = 0;
  std::size_t gaps = 0;
  std::size_t rows_above = 0;  // The last gap.
};

}  // namespace

Board read_grid(Source& source, const Notify& notify) {
  Remarks remarks(source);
  const Preamble preamble = read_preamble(source, remarks);
  const Place top = source.place();
  Builder builder(source);
  if (preamble.size) {
    builder.declare(*preamble.size);
  }
  Spacing spacing;
  RowForm form{};
  while (source.peek() != Source::end) {
    const Place start = source.place();
    form = read_row(source, preamble, builder);
    if (preamble.header_columns.value_or(builder.columns()) != builder.columns()) {
      source.fail(start, fmt::format("the header names {} columns, but this row has {}",
                                     *preamble.header_columns, builder.columns()));
    }
    const LineStart next = skip_to_row(source, preamble, remarks);
    if (source.peek() == Source::end) {
      break;
    }
    const std::uint64_t next_line = source.place().line;
    spacing.add(builder.rows(), start.line, next_line, next);
    if (next.margin != preamble.start.margin) {
      source.fail({next.margin > preamble.start.margin ? next_line : start.line, 1},
                  "an empty cell");
    }
  }
  Board board = std::move(builder).finish();
  if (form == RowForm::listed && board.rows() == 1 && !preamble.size) {
    source.fail(top, std::string(list_advice) + ", not a flat list");
  }
  if (!preamble.size && !preamble.first_index && spacing.may_part(board)) {
    source.fail(*spacing.uneven,
                "an empty line or a comment parts the rows above; remove it, or for two boards " +
                    std::string(second_board_advice));
  }
  remarks.refuse_rows(board.columns(), form == RowForm::compact,
                      "this line holds a row and other text, so it is no title or comment; remove "
                      "the line, or start it with the row and put the text after a #");
  remarks.tell(notify);
  return board;
}

}  // namespace chessboard::io

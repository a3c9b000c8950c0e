#include "io/forms/preamble.hpp"

#include <fmt/format.h>

#include "io/core/cells.hpp"
#include "io/forms/line_sample.hpp"

namespace chessboard::io {
namespace {

struct Line : LineSample, LineStart {
  Place place;
};

/// Moves to the next line that is not empty, and samples it.
Line next_line(Source& source, bool below_header = false) {
  const LineStart start = skip_to_first_field(source, below_header);
  return {sample_line(source.ahead(sample_bytes)), start, source.place()};
}

/// The same for the next line that is no comment, without moving.
Line line_after(Source& source) {
  const std::size_t most = 2 * sample_bytes;
  Source copy("", source.ahead(most).substr(0, most));
  Line line;
  do {
    copy.skip_to_line_end();
    line = next_line(copy);
  } while (line.is_comment);
  return line;
}

/// Whether `header` has a corner, empty or named, above an index that starts `row`.
bool has_corner(const Line& header, const Line& row) {
  if ((header.names_index && header.fields == row.fields) ||
      (header.starts_with_id && header.table_fields == row.table_fields && row.table_fields > 1)) {
    return true;
  }
  // The bar that starts "| 0 | 1 |" leaves no corner.
  if (header.margin == row.margin + 1 && (header.cells == 0 || header.in_table == row.in_table)) {
    return header.cut_off || (row.cut_off ? header.table_fields + 1 >= row.table_fields
                                          : header.table_fields + 1 == row.table_fields);
  }
  // R puts all names in quotes. A printed data frame is laid out with spaces, flush right.
  return header.fields + 1 == row.fields &&
         ((header.quoted == header.fields && row.starts_quoted && row.quoted == 1) ||
          (header.place.column > row.place.column &&
           header.place.column + header.length == row.place.column + row.length));
}

enum class Kind : std::uint8_t { row, size, counting_header, title };

/// Whether "0" or "0,1", which pandas names columns, is a header above a row as wide.
bool is_narrow_header(const Line& line, const Line& next, const Source& source, Remarks& remarks) {
  if (!next.has_digit_cell || (line.quoted > 0 && next.quoted == 0)) {
    return next.fields == line.fields;
  }
  if (next.passed_rule) {
    source.fail("this line may be the table's header or its first row; name the columns in words");
  }
  if (line.table_fields == 2 && line.margin == 0) {
    remarks.note(line.place,
                 "read this line as a row; if it is pandas' header, save with header=False");
  }
  return false;
}

/// `settled`: a size or a header has come already.
Kind kind_of(const Line& line, bool settled, Source& source, Remarks& remarks) {
  if (line.is_title || line.is_comment) {
    return Kind::title;
  }
  if (line.rows == 0 && !line.counts_up) {
    return Kind::row;
  }
  if (line.cells == 0) {
    // "1 2" is a size, unless it leaves a corner free.
    const bool header = line.counts_up && (line.rows == 0 || has_corner(line, line_after(source)));
    return header ? Kind::counting_header : Kind::size;
  }
  // Such as "10", "1 1" or "0,1": a row if the whole file then reads as a board. The next line
  // settles that, for a fault further down is a fault in either reading.
  const Line next = line_after(source);
  if (next.cells == line.cells && next.margin == line.margin) {
    const bool names = line.counts_up && line.cells == line.fields && !settled;
    const bool header = names && is_narrow_header(line, next, source, remarks);
    return header ? Kind::counting_header : Kind::row;
  }
  if (line.counts_up) {
    return has_corner(line, next) ? Kind::counting_header : Kind::row;
  }
  return next.cells == line.columns || next.cut_off || next.is_title ? Kind::size : Kind::row;
}

std::size_t skip_counting_header(Source& source) {
  const std::uint64_t base = label_number(peek_field(source, max_cell_bytes)).value_or(0);
  std::size_t count = 0;
  for (; !source.at_line_end(); skip_gap(source), ++count) {
    const std::string_view field = peek_field(source, max_cell_bytes);
    if (count == max_side) {
      source.fail(fmt::format("the header passes the limit of {} columns", max_side));
    }
    if (label_number(field) != base + count) {
      source.fail(fmt::format("expected {} in the header, found {}", base + count, excerpt(field)));
    }
    source.take(field.size());
  }
  return count;
}

/// The number of the row that the source looks at, which is the first; nothing if it has a name.
std::optional<std::uint64_t> first_index(const Line& header, Source& source) {
  const std::string_view field = peek_field(source, max_cell_bytes);
  const auto number = label_number(field);
  if (!number && !cell_value(field)) {
    return std::nullopt;
  }
  // Above "1,0,1", the line ",0,1" may be a row that lacks a cell.
  return number == 1 && header.cells == 0 ? 1 : 0;
}

}  // namespace

Preamble read_preamble(Source& source, Remarks& remarks) {
  Preamble preamble;
  std::optional<Line> header;
  Line line = next_line(source);
  for (; !preamble.header_columns; line = next_line(source, header.has_value())) {
    const bool named = header && !header->is_comment && header->fields == line.fields &&
                       header->table_fields == line.table_fields;
    const Kind kind = kind_of(line, preamble.size || named, source, remarks);
    if (kind == Kind::row || (kind == Kind::size && preamble.size)) {
      break;
    }
    if (kind == Kind::size) {
      preamble.size = {line.rows, line.columns, line.place, "the size line"};
      header.reset();
      source.skip_to_line_end();
      continue;
    }
    if (remarks.full()) {
      source.fail(fmt::format("there is no board in the first {} lines of text", max_notes));
    }
    if (!header || !line.is_comment) {
      header = line;
    }
    if (kind == Kind::title) {
      remarks.skip_line("title or header");
    } else {
      remarks.name("header");
      preamble.header_columns = skip_counting_header(source);
    }
  }
  if (header && line.passed_empty_row && line.table_fields > 1 &&
      header->table_fields == line.table_fields) {
    source.fail({line.place.line - 1, 1}, "a row of empty cells below the header");
  }
  preamble.start = line;
  preamble.has_index = header && has_corner(*header, line);
  if (preamble.has_index) {
    preamble.first_index = first_index(*header, source);
    remarks.note(line.place, "skipped the index column");
  }
  return preamble;
}

}  // namespace chessboard::io

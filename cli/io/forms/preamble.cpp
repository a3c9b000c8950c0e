#include "io/forms/preamble.hpp"

#include <fmt/format.h>

#include "io/core/cells.hpp"
#include "io/forms/fields.hpp"
#include "io/forms/line_sample.hpp"
#include "io/read.hpp"

namespace chessboard::io {
namespace {

constexpr std::size_t max_titles = 1000;

struct Line : LineSample {
  std::size_t margin = 0;
  Place place;
};

/// Moves to the next line that is not empty, and samples it.
Line next_line(Source& source) {
  const std::size_t margin = skip_to_first_field(source).margin;
  return {sample_line(source.ahead(sample_bytes)), margin, source.place()};
}

/// The same for the line after this one, without moving.
Line line_after(Source& source) {
  const std::size_t most = 2 * sample_bytes;
  Source copy("", source.ahead(most).substr(0, most));
  copy.skip_to_line_end();
  return next_line(copy);
}

/// Whether `header` has a corner, empty or named, above an index that starts `row`.
bool has_corner(const Line& header, const Line& row) {
  if (header.names_index && header.fields == row.fields) {
    return true;
  }
  if (header.margin == row.margin + 1) {
    return header.cut_off || (row.cut_off ? header.table_fields + 1 >= row.table_fields
                                          : header.table_fields + 1 == row.table_fields);
  }
  // A printed data frame is laid out with spaces, flush right.
  return header.fields + 1 == row.fields && header.place.column > row.place.column &&
         header.place.column + header.length == row.place.column + row.length;
}

enum class Kind : std::uint8_t { row, size, counting_header, title };

Kind kind_of(const Line& line, Source& source) {
  if (line.is_title) {
    return Kind::title;
  }
  if (line.fields == 0 || (line.rows == 0 && !line.counts_up)) {
    return Kind::row;
  }
  if (line.cells == 0) {
    return line.counts_up ? Kind::counting_header : Kind::size;
  }
  // Such as "10", "1 1" or "0,1": a row if the whole file then reads as a board. The next line
  // settles that, for a fault further down is a fault in either reading.
  const Line next = line_after(source);
  if (next.cells == line.cells && next.margin == line.margin) {
    return Kind::row;
  }
  if (line.counts_up) {
    return has_corner(line, next) ? Kind::counting_header : Kind::row;
  }
  return next.cells == line.columns || next.cut_off || next.is_title ? Kind::size : Kind::row;
}

std::size_t skip_counting_header(Source& source) {
  std::size_t count = 0;
  for (; !source.at_line_end(); skip_gap(source), ++count) {
    const std::string_view field = peek_field(source, max_cell_bytes);
    if (count == max_side) {
      source.fail(fmt::format("the header passes the limit of {} columns", max_side));
    }
    if (number_value(unquoted(field)) != count) {
      source.fail(fmt::format("expected {} in the header, found {}", count, excerpt(field)));
    }
    source.take(field.size());
  }
  return count;
}

}  // namespace

Preamble read_preamble(Source& source) {
  Preamble preamble;
  std::optional<Line> header;
  Line line = next_line(source);
  for (; !preamble.header_columns; line = next_line(source)) {
    const Kind kind = kind_of(line, source);
    if (kind == Kind::row || (kind == Kind::size && preamble.size)) {
      break;
    }
    if (kind == Kind::size) {
      preamble.size = {line.rows, line.columns, line.place, "the size line"};
      header.reset();
      source.skip_to_line_end();
      continue;
    }
    if (preamble.notes.size() == max_titles) {
      source.fail(fmt::format("there is no board in the first {} lines of text", max_titles));
    }
    const std::string text = excerpt(source.ahead(line.length).substr(0, line.length));
    const std::string_view what = kind == Kind::title ? "title or header" : "header";
    preamble.notes.push_back(
        source.message(line.place, fmt::format("skipped the {} {}", what, text)));
    header = line;
    if (kind == Kind::title) {
      source.skip_to_line_end();
    } else {
      preamble.header_columns = skip_counting_header(source);
    }
  }
  preamble.margin = line.margin;
  preamble.has_index = header && has_corner(*header, line);
  if (preamble.has_index) {
    preamble.notes.push_back(source.message(line.place, "skipped the index column"));
  }
  return preamble;
}

}  // namespace chessboard::io

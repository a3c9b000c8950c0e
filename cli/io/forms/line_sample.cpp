#include "io/forms/line_sample.hpp"

#include <span>

#include "io/core/cells.hpp"
#include "io/forms/fields.hpp"

namespace chessboard::io {
namespace {

/// Tells a title from a mistyped row. In doubt it says row, which is then an error.
bool is_title(std::span<const std::string_view> fields) {
  // Half of both "Board 1" and "1,x" is cells, and so of "V1" and "1x". The start settles it.
  std::ptrdiff_t field_surplus = cell_value(fields[0]) ? 1 : 0;
  std::ptrdiff_t character_surplus = is_digit(fields[0][0]) ? 1 : 0;
  bool has_cells = fields.size() == 1;  // The digits of "1l000" count, those of "c0,c1" do not.
  bool has_words = false;
  for (const std::string_view raw : fields) {
    const std::string_view field = unquoted(raw);
    const auto characters = std::ssize(field) - std::ranges::count_if(field, continues_character);
    field_surplus += is_value(field) ? 1 : -1;
    character_surplus +=
        cell_value(field) ? characters : (2 * std::ranges::count_if(field, is_bit)) - characters;
    has_cells |= cell_value(field) || holds_only(field, "01");
    has_words |= !letters_of(field).empty() && !holds_only(field, "01OolI") &&
                 !(is_digit(field[0]) && holds_only(field, "0123456789.eE+-"));
  }
  return has_words && field_surplus <= 0 && (!has_cells || character_surplus <= 0);
}

/// 0 for a field that is no side, such as the compact row 0110.
std::uint64_t side_value(std::string_view field) {
  return unquoted(field).starts_with('0') ? 0 : number_value(unquoted(field)).value_or(0);
}

bool count_up(std::span<const std::string_view> fields, std::uint64_t number) {
  return std::ranges::all_of(fields, [&](auto field) { return label_number(field) == number++; });
}

LineSample sample_fields(std::string_view text) {
  Source source("", text);
  LineSample line{.table_fields = 1, .is_comment = looks_at_comment(source)};
  std::vector<std::string_view> fields;
  for (Gap gap; !source.at_line_end() && (line.is_comment || !looks_at_comment(source, gap));
       gap = skip_gap(source)) {
    const std::string_view field = peek_field(source, sample_bytes);
    source.take(field.size());
    if (text.size() == sample_bytes && source.peek() == Source::end && !fields.empty()) {
      break;  // Half a field would mislead.
    }
    fields.push_back(field);
    line.cells += cell_value(field) ? 1U : 0U;
    line.quoted += unquoted(field) != field ? 1U : 0U;
    line.has_digit_cell |= is_among(unquoted(field), " 0 1 ");
    line.length = text.size() - *source.bytes_left();
    line.table_fields += gap.delimiters;
  }
  line.cut_off = text.size() == sample_bytes && source.peek() == Source::end;
  line.fields = fields.size();
  if (fields.empty() || fields[0].empty()) {
    return line;
  }
  const std::string_view first = unquoted(fields[0]);
  // R's [1,] names a row, and a lone 1 is a cell or a size.
  const bool from_one = first.starts_with('[') ? first.starts_with("[,") : fields.size() > 1;
  line.counts_up =
      (from_one && count_up(fields, 1)) || (!first.starts_with('[') && count_up(fields, 0));
  line.names_index = fields.size() > 3 && count_up(std::span(fields).subspan(1), 0);
  line.starts_with_id = is_among(first, " id ID index Unnamed: ");
  line.starts_quoted = text.starts_with('"');
  line.is_title = is_title(fields);
  if (line.cells != line.fields) {
    line.cells = line.fields == 1 && holds_only(first, "01") ? first.size() : 0;
  }
  if (line.fields <= 2 && side_value(first) > 0 && side_value(fields.back()) > 0) {
    line.rows = side_value(first);
    line.columns = side_value(fields.back());
  }
  return line;
}

}  // namespace

LineSample sample_line(std::string_view text) {
  text = text.substr(0, sample_bytes);
  const LineSample line = sample_fields(text);
  if (line.length < 3 || !is_opener(text[0]) || line.counts_up) {
    return line;
  }
  // A row in brackets is a row, and never a size or a header.
  const bool tuple = text[0] == '(';
  const std::string_view list = text.substr(0, std::min(text.find('#'), line.length));
  const std::size_t closer = tuple ? list.rfind(')') : list.find_first_of("]}");
  const LineSample row = sample_fields(trim_start(list.substr(0, closer).substr(1), " "));
  // But "[1] Introduction" and R's "[1,] 0 1" start with a label.
  if (row.cells == 0 || (row.cells == 1 && list.find_last_not_of(", ") > closer)) {
    return line;
  }
  return {.fields = row.fields, .length = line.length, .cut_off = line.cut_off, .cells = row.cells};
}

}  // namespace chessboard::io

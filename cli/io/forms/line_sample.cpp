#include "io/forms/line_sample.hpp"

#include <algorithm>

#include "io/core/cells.hpp"
#include "io/forms/fields.hpp"

namespace chessboard::io {
namespace {

bool holds_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

bool is_compact_row(std::string_view field) { return std::ranges::all_of(field, is_bit); }

/// Tells a title from a mistyped row. In doubt it says row, which is then an error.
class TitleTest {
 public:
  void add(std::string_view field, bool is_cell) {
    const auto characters = static_cast<std::size_t>(
        std::ranges::count_if(field, [](char byte) { return !continues_character(byte); }));
    // Any byte past ASCII may be a letter; the e of 2e+00 is none.
    const auto may_be_letter = [](unsigned char byte) { return is_letter(byte) || byte > 0x7F; };
    letters_ |= std::ranges::any_of(field, may_be_letter) &&
                !(is_digit(field[0]) && holds_only(field, "0123456789.eE+-"));
    only_lookalikes_ &= holds_only(field, "01OolI");
    starts_with_cell_ |= fields_ == 0 && is_cell;
    ++fields_;
    cell_fields_ += is_cell ? 1 : 0;
    characters_ += characters;
    has_cells_ |= is_cell || is_compact_row(field);
    cell_characters_ +=
        is_cell ? characters : static_cast<std::size_t>(std::ranges::count_if(field, is_bit));
  }

  /// It has no letters but those of cells.
  [[nodiscard]] bool only_values() const { return !letters_ || cell_fields_ == fields_; }
  [[nodiscard]] bool has_cells() const { return has_cells_; }

  [[nodiscard]] bool passed() const {
    // Half the fields of both "Board 1" and "1,NaN" are cells; the first field settles it.
    const bool by_fields = (2 * cell_fields_) + (starts_with_cell_ ? 1 : 0) > fields_;
    // The digits of "1l000" count as cells, those of the names "c0,c1" do not.
    const bool by_characters = (fields_ == 1 || has_cells_) && 2 * cell_characters_ >= characters_;
    return letters_ && !by_fields && !by_characters && !only_lookalikes_;
  }

 private:
  std::size_t fields_ = 0;
  std::size_t cell_fields_ = 0;
  std::size_t characters_ = 0;
  std::size_t cell_characters_ = 0;
  bool has_cells_ = false;
  bool letters_ = false;
  bool only_lookalikes_ = true;
  bool starts_with_cell_ = false;
};

/// 0 for a field that is no side, such as the compact row 0110.
std::uint64_t side_value(std::string_view field) {
  return field.starts_with('0') ? 0 : number_value(field).value_or(0);
}

/// Whether a line whose `first` field starts with a comment mark is one, and no mistyped row.
bool is_comment(std::string_view line, std::string_view first, const TitleTest& title) {
  return holds_only(first, "#%/") ? line.size() == first.size() || is_space(line[first.size()])
                                  : title.passed() && !title.has_cells();
}

/// R's [1,] names a row, and a lone 1 is a cell or a size.
bool may_count_columns(std::string_view text, std::uint64_t base, std::size_t fields) {
  return text.starts_with('[') ? text.starts_with("[,") : base == 0 || fields > 1;
}

LineSample sample_fields(std::string_view text) {
  Source source("", text);
  const auto cut_off = [&] { return text.size() == sample_bytes && source.peek() == Source::end; };
  LineSample line{.table_fields = 1, .counts_up = true, .names_index = true};
  TitleTest title;
  std::string_view first;
  std::string_view last;
  const std::size_t mark = comment_mark(source);
  const std::uint64_t base = label_number(peek_field(source, max_cell_bytes)) == 1 ? 1 : 0;
  for (Gap gap; !source.at_line_end(); gap = skip_gap(source)) {
    if (mark == 0 && title.only_values() && looks_at_comment(source, gap)) {
      break;
    }
    const std::string_view raw = peek_field(source, sample_bytes);
    source.take(raw.size());
    if (cut_off() && line.fields > 0) {
      break;  // Half a field would mislead.
    }
    last = unquoted(raw);
    first = line.fields == 0 ? last : first;
    const bool is_cell = cell_value(raw).has_value();
    title.add(last, is_cell);
    line.cells += is_cell ? 1 : 0;
    line.counts_up &= label_number(raw) == base + line.fields;
    line.quoted += last.size() < raw.size() ? 1U : 0U;
    line.has_digit_cell |= is_cell && last.size() == 1;
    line.names_index &= line.fields == 0 || number_value(last) == line.fields - 1;
    line.length = text.size() - *source.bytes_left();
    line.table_fields += gap.delimiters;
    ++line.fields;
  }
  line.cut_off = cut_off();
  line.names_index &= line.fields > 3;  // "x,0,1" may be a mistyped row.
  line.counts_up &= may_count_columns(text, base, line.fields);
  line.starts_with_id = first == "id" || first == "ID" || first == "index";
  line.starts_quoted = text.starts_with('"');
  line.is_title = title.passed();
  line.is_comment = mark > 0 && is_comment(text.substr(0, line.length), first, title);
  if (line.cells != line.fields) {
    line.cells = line.fields == 1 && is_compact_row(first) ? first.size() : 0;
  }
  if (line.fields <= 2 && side_value(first) > 0 && side_value(last) > 0) {
    line.rows = side_value(first);
    line.columns = side_value(last);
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
  const std::size_t start = std::min(list.find_first_not_of(' ', 1), list.size());
  const LineSample row = sample_fields(list.substr(0, closer).substr(start));
  // But "[1] Introduction" and R's "[1,] 0 1" start with a label.
  if (row.cells == 0 || (row.cells == 1 && list.find_last_not_of(", ") > closer)) {
    return line;
  }
  return {.fields = row.fields, .length = line.length, .cut_off = line.cut_off, .cells = row.cells};
}

}  // namespace chessboard::io

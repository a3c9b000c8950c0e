#include "io/forms/remarks.hpp"

#include <set>

#include <fmt/format.h>

#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

/// Whether a word starts, or ends, with a cell. A label or a note may touch its row: "top:0,1."
bool has_cell_at_edge(std::string_view word, bool at_start) {
  for (std::size_t length = 1; length < std::min(word.size(), max_cell_bytes); ++length) {
    const std::size_t rest = word.size() - length;
    if (!is_digit(word[at_start ? length : rest - 1]) &&
        cell_value(word.substr(at_start ? 0 : rest, length))) {
      return true;
    }
  }
  return false;
}

}  // namespace

void Remarks::note(Place place, std::string_view text) {
  if (!full()) {
    notes_.push_back(source_->message(place, text));
  }
}

std::string_view Remarks::name(std::string_view what) {
  std::string_view line = source_->line_ahead();
  line = line.substr(0, line.find_last_not_of(" \t,;|") + 1);
  note(source_->place(), fmt::format("skipped the {} {}", what, excerpt(line)));
  return line;
}

void Remarks::skip_line(std::string_view what) {
  const std::string_view line = name(what);
  look_through(line, source_->place());
  // The names of columns differ, and are no values. "Board 1" is a title, and "# 3 3" a comment.
  const bool is_delimited = line.find_first_of(",;|\t") != std::string_view::npos;
  auto fields = split(line, is_delimited ? ",;|\t" : " ");
  for (std::string_view& field : fields) {
    field = trim_start(field.substr(0, field.find_last_not_of(' ') + 1));
  }
  const bool repeats = std::set(fields.begin(), fields.end()).size() < fields.size();
  if (!is_among(line.substr(0, line.find(' ')), " # ## ### % // ") &&
      (repeats || std::ranges::count_if(fields, is_value) > (is_delimited ? 0 : 1))) {
    unnamed_.emplace(fields.size(), source_->place());
  }
  if (fields.size() == 1 && 2 * std::ranges::count_if(line, is_bit) >= std::ssize(line)) {
    compact_.emplace(line.size(), source_->place());  // "V1" is a name, but not above "01".
  }
  source_->skip_to_line_end();
}

void Remarks::look_through(std::string_view line, Place place, bool is_row) {
  std::size_t run = 0;
  for (const std::string_view word : split(line, " \t,;|\"'\u00A0")) {
    const bool whole = cell_value(word).has_value();
    run += whole || has_cell_at_edge(word, true) ? 1U : 0U;
    separated_.emplace(is_row ? SIZE_MAX : run, place);
    if (!whole) {
      run = has_cell_at_edge(word, false) ? 1 : 0;
    }
  }
  const std::string_view lead = trim_start(line, "[({\"' ");
  if (cell_value(lead.substr(0, lead.find_first_of(" \t,;|\"')]}")))) {
    leading_.emplace(1, place);
  }
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const bool leads = rest.data() == lead.data();
    // "Example 10:" and a[10] hold numbers.
    if (digits.size() > 1 && holds_only(digits, "01") &&
        (leads || !is_among(rest.substr(0, 3), " 10: 11: 10] 11] "))) {
      (leads ? leading_ : compact_).emplace(digits.size(), place);
    }
    rest.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
}

void Remarks::refuse_rows(std::size_t columns, bool compact, std::string_view cause) const {
  // A single cell is a row only where it leads, or "Board 1" would be one.
  const auto separated = separated_.lower_bound(columns > 1 ? columns : SIZE_MAX);
  const Lines& others = compact && compact_.contains(columns) ? compact_ : leading_;
  if (separated != separated_.end() || others.contains(columns)) {
    source_->fail(separated != separated_.end() ? separated->second : others.at(columns), cause);
  }
  if (unnamed_.contains(columns)) {
    source_->fail(unnamed_.at(columns),
                  "this line may be a row with values that are not 0 or 1; "
                  "if it is a header, give each column a name of its own");
  }
}

void Remarks::tell(const Notify& notify) const {
  for (const std::string& note : notes_) {
    notify(note);
  }
}

}  // namespace chessboard::io

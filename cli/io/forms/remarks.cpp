#include "io/forms/remarks.hpp"

#include <algorithm>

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

/// Calls `visit` with each stretch of `text` whose bytes all `belong`.
void for_each_stretch(std::string_view text, auto belong, auto visit) {
  while (!text.empty()) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(text, belong) - text.begin());
    if (length > 0) {
      visit(text.substr(0, length));
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
}

}  // namespace

void Remarks::note(Place place, std::string_view text) {
  if (!full()) {
    notes_.push_back(source_->message(place, text));
  }
}

void Remarks::name(std::string_view what, std::size_t length) {
  note(source_->place(),
       fmt::format("skipped the {} {}", what, excerpt(source_->ahead(length).substr(0, length))));
}

void Remarks::skip_line(std::string_view what, std::size_t length) {
  name(what, length);
  const std::string_view line = source_->ahead(length).substr(0, length);
  Cells cells{.place = source_->place()};
  const std::string_view lead =
      line.substr(std::min(line.find_first_not_of("[({\"' "), line.size()));
  cells.starts_line = cell_value(lead.substr(0, lead.find_first_of(" \t,;|\"')]}"))).has_value();
  const auto in_word = [](char byte) {
    return std::string_view(" \t,;|\"'\u00A0").find(byte) == std::string_view::npos;
  };
  std::size_t run = 0;
  for_each_stretch(line, in_word, [&](std::string_view word) {
    const bool whole = cell_value(word).has_value();
    run += whole || has_cell_at_edge(word, true) ? 1U : 0U;
    cells.separated = std::max(cells.separated, run);
    if (!whole) {
      run = has_cell_at_edge(word, false) ? 1 : 0;
    }
  });
  for_each_stretch(line, is_digit, [&](std::string_view digits) {
    const std::size_t count = std::ranges::all_of(digits, is_bit) ? digits.size() : 0;
    cells.compact = std::max(cells.compact, count);
    cells.leading = digits.data() == lead.data() ? count : cells.leading;
  });
  unjudged_.push_back(cells);
  if (columns_ > 0) {
    refuse_rows();
  }
  source_->skip_to_line_end();
}

void Remarks::set_row(std::size_t columns, bool compact) {
  columns_ = columns;
  compact_ = compact;
  refuse_rows();
}

void Remarks::refuse_rows() {
  for (const Cells& cells : unjudged_) {
    // A single cell is a row only where it leads, or "Board 1" would be one.
    const std::size_t most = std::max(cells.separated, compact_ ? cells.compact : cells.leading);
    if (columns_ == 1 ? cells.starts_line : most >= columns_) {
      source_->fail(cells.place,
                    "this line holds a row and other text, so it is no title or comment; remove "
                    "the line, or start it with the row and put the text after a #");
    }
  }
  unjudged_.clear();
}

void Remarks::tell(const Notify& notify) const {
  for (const std::string& note : notes_) {
    notify(note);
  }
}

}  // namespace chessboard::io

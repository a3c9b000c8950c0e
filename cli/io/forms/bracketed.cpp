#include "io/forms/bracketed.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "io/core/cells.hpp"
#include "io/forms/code.hpp"
#include "io/forms/record.hpp"

namespace chessboard::io {
namespace {

constexpr char closer_of(int opener) { return opener == '(' ? ')' : static_cast<char>(opener + 2); }
static_assert(closer_of('[') == ']' && closer_of('{') == '}');

class ListReader {
 public:
  ListReader(Source& source, Builder::Extent extent, Builder& builder)
      : source_(&source), code_(source, extent), builder_(&builder) {}

  /// Reads from just past the board's opening bracket to just past its closing one.
  void read_board(const Opening& opening) {
    if (opening.is_matrix) {
      read_matrix(opening.place);
      return;
    }
    read_list(opening.bracket, "board", [this] {
      read_row();
      if (source_->peek() == ';') {
        source_->skip();
      }
    });
  }

  void read_row() {
    const bool array = is_letter(source_->peek()) && skip_row_type();
    const int first = source_->peek();
    if (!is_opener(first) && !is_quote(first)) {
      if (source_->looks_at("...")) {
        read_cell();  // Which explains the fault.
      }
      source_->fail_expecting("a row in brackets or quotes");
    }
    builder_->begin_row();
    source_->skip();
    if (is_opener(first)) {
      read_list(first, "row", [this, first] { read_cells(closer_of(first)); });
    } else {
      take_digits(*source_, *builder_);
      if (source_->peek() != first) {
        source_->fail_expecting("0, 1 or the closing quote");
      }
      source_->skip();
    }
    builder_->end_row();
    if (array) {
      skip_array_end();
    }
  }

 private:
  /// Reads items, with commas or just whitespace between them, and the closing bracket.
  void read_list(int opener, std::string_view what, auto read_item) {
    const char closer = closer_of(opener);
    for (code_.skip_filler(); source_->peek() != closer; code_.skip_filler()) {
      if (code_.at_end()) {
        source_->fail(fmt::format("the text ends inside the {}: '{}' is missing", what, closer));
      }
      if (is_closer(source_->peek())) {
        source_->fail_expecting(fmt::format("'{}' to close the {}", closer, what));
      }
      read_item();
      code_.skip_filler();
      if (source_->peek() == ',') {
        source_->skip();
      }
    }
    source_->skip();
  }

  /// MATLAB's rows end at a semicolon or with the line, unless "..." continues it.
  void read_matrix(Place opening) {
    for (bool in_row = false; source_->peek() != ']' || in_row;) {
      const int byte = source_->peek();
      if (in_row && (byte == ';' || byte == ']' || source_->at_line_end())) {
        refuse_wrapped_list(opening);
        builder_->end_row();
        in_row = false;
      } else if (code_.at_end()) {
        source_->fail("the text ends inside the board: ']' is missing");
      } else if (byte == '%' || byte == '#') {
        source_->skip_to_line_end();
      } else if (source_->looks_at("...") && is_newline(source_->peek(3))) {
        source_->skip(3);
        source_->skip(source_->looks_at("\r\n") ? 2 : 1);
      } else if (byte == ';' || is_space(byte) || space_length(*source_) > 0) {
        source_->skip(std::max<std::size_t>(1, space_length(*source_)));
      } else {
        if (!std::exchange(in_row, true)) {
          builder_->begin_row();
        }
        read_cells(';', ";%");
        source_->skip(source_->peek() == ',' ? 1 : 0);
      }
    }
    source_->skip();
  }

  /// NumPy breaks the lines of a flat array before column 76.
  void refuse_wrapped_list(Place opening) {
    const std::uint64_t column = source_->place().column;
    if (is_newline(source_->peek()) && opening.column == 1 && column >= 70 && column <= 76) {
      source_->fail("this may be a flat list that runs over several lines; end each row with ;");
    }
  }

  /// The `new int[]` that Java and C# allow before a row, or NumPy's `array(`. True for the latter.
  bool skip_row_type() {
    if (source_->looks_at("array([")) {
      source_->skip(6);
      return true;
    }
    if (!source_->looks_at("new ")) {
      return false;
    }
    while (is_letter(source_->peek()) || source_->peek() == ' ') {
      source_->skip();
    }
    if (!source_->looks_at("[]")) {
      source_->fail_expecting("\"[]\"");
    }
    source_->skip(2);
    code_.skip_filler();
    return false;
  }

  /// The `, dtype=int8)` after a row.
  void skip_array_end() {
    for (code_.skip_filler(); source_->peek() != ')'; code_.skip_filler()) {
      if (code_.at_end() || is_opener(source_->peek())) {
        source_->fail_expecting("')'");
      }
      source_->skip();
    }
    source_->skip();
  }

  void read_cells(char closer, std::string_view more_ends = "") {
    if (take_separated(*source_, ", ", closer, *builder_) == 0) {
      read_cell(more_ends);
    }
  }

  void read_cell(std::string_view more_ends = "") {
    if (source_->peek() == ',') {
      source_->fail("an empty cell");
    }
    if (is_opener(source_->peek())) {
      source_->fail(fmt::format("the brackets are nested too deep; if these are several boards, {}",
                                second_board_advice));
    }
    std::size_t length = 1;
    // The brackets of np.int64(1) are part of the cell.
    for (bool typed = false; length < max_cell_bytes; ++length) {
      const int byte = source_->peek(length);
      if (is_digit(byte) || is_letter(byte)) {
        continue;  // The usual case, settled first.
      }
      if (byte == '(' || (typed && byte == ')')) {
        typed = byte == '(';
      } else if (ends_cell(length) ||
                 std::ranges::find(more_ends, static_cast<char>(byte)) != more_ends.end()) {
        break;
      }
    }
    take_cell(*source_, source_->ahead(length).substr(0, length), *builder_);
  }

  bool ends_cell(std::size_t distance) {
    const int byte = source_->peek(distance);
    return is_closer(byte) || byte == ',' || byte == Source::end || is_newline(byte) ||
           byte == '#' || byte == '/' || space_length(*source_, distance) > 0;
  }

  Source* source_;
  Code code_;
  Builder* builder_;
};

/// Any text may follow, but no more of the board and no other board.
void read_text_after(Source& source, Code& code, Place board, Builder::Extent extent) {
  code.skip_filler();
  if (code.at_end() && !code.grid_passed()) {
    return;
  }
  const bool comma = source.peek() == ',';
  source.skip(comma ? 1 : 0);
  code.skip_filler();
  const Place after = source.place();
  const int next = source.peek();
  const bool like_a_row = (next == '[' || next == '{' || is_quote(next)) &&
                          is_bit(source.peek(1)) && !looks_at_key(source);
  const bool goes_on = next == ']' || like_a_row || (comma && is_opener(next));
  const auto second = code.find_opening();
  if (second || code.grid_passed()) {
    source.fail(second ? second->place : *code.grid_passed(),
                extent == Builder::Extent::one_line
                    ? "a second board; --batch takes one a line, and a target with --to"
                    : fmt::format("a second board; {}", second_board_advice));
  }
  if (goes_on) {
    source.fail(after, fmt::format("the board that opens at {}:{} is closed, but goes on here",
                                   board.line, board.column));
  }
}

}  // namespace

bool is_bracketed(std::string_view head) {
  Source source("", head);
  Code code(source, Builder::Extent::whole_input);
  code.survey();
  const auto opening = code.find_opening();
  if (!opening) {
    // The board of a JSON file may come after any amount of other data.
    return code.in_record() && !code.grid_passed() && is_opener(head[0]) &&
           (head.size() == sample_bytes || is_closer(head[head.find_last_not_of(" \t\r\n")]));
  }
  // Several lines such as ['0', '1'] are printed rows, though one alone is a column.
  if (is_quote(source.peek()) && source.peek(2) == source.peek()) {
    source.skip_to_line_end();
    code.skip_filler();
    return source.peek() != '[' || !is_quote(source.peek(1));
  }
  return true;
}

Board read_bracketed(Source& source, const Notify& notify, Builder::Extent extent) {
  const Place start = source.place();
  Code code(source, extent);
  code.survey();
  const auto opening = code.find_opening();
  if (!opening) {
    source.fail(start, "there is no board; expected a list of rows, such as [[0,1],[1,0]]");
  }
  Builder builder(source, extent);
  // C would fill a short initialiser up with zeros, which the text does not show.
  if (opening->size) {
    builder.declare(*opening->size);
  }
  ListReader(source, extent, builder).read_board(*opening);
  Board board = std::move(builder).finish();
  read_text_after(source, code, opening->place, extent);
  code.weigh_rivals(board.columns(), notify);
  if (const auto picture = code.picture_passed()) {
    notify(source.message(*picture, "skipped a grid in the example's explanation"));
  }
  return board;
}

void read_listed_row(Source& source, Builder& builder) {
  ListReader(source, Builder::Extent::one_line, builder).read_row();
}

}  // namespace chessboard::io

#include "io/forms/bracketed.hpp"

#include <string>
#include <utility>

#include <fmt/format.h>

#include "io/core/cells.hpp"
#include "io/forms/code.hpp"

namespace chessboard::io {
namespace {

constexpr char closer_of(int opener) { return opener == '(' ? ')' : static_cast<char>(opener + 2); }
static_assert(closer_of('[') == ']' && closer_of('{') == '}');

class Reader {
 public:
  Reader(Source& source, Builder::Extent extent)
      : source_(&source), extent_(extent), code_(source, extent), builder_(source, extent) {}

  Board read() && {
    const Place start = source_->place();
    const auto opening = code_.find_opening();
    if (!opening) {
      source_->fail(start, "there is no board; expected a list of rows, such as [[0,1],[1,0]]");
    }
    // C would fill a short initialiser up with zeros, which the text does not show.
    if (opening->size) {
      builder_.declare(*opening->size);
    }
    read_list(opening->bracket, "board", [this] { read_row(); });
    Board board = std::move(builder_).finish();
    read_text_after(opening->place);
    return board;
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

  void read_row() {
    if (source_->looks_at("new ")) {
      skip_array_type();
    }
    const int first = source_->peek();
    if (!is_opener(first) && !is_quote(first)) {
      if (source_->looks_at("...")) {
        read_cell();  // Which explains the fault.
      }
      source_->fail_expecting("a row in brackets or quotes");
    }
    builder_.begin_row();
    source_->skip();
    if (is_opener(first)) {
      read_list(first, "row", [this, first] { read_cells(closer_of(first)); });
    } else {
      take_digits(*source_, builder_);
      if (source_->peek() != first) {
        source_->fail_expecting("0, 1 or the closing quote");
      }
      source_->skip();
    }
    builder_.end_row();
  }

  /// The `new int[]` that Java and C# allow before a row.
  void skip_array_type() {
    while (is_letter(source_->peek()) || source_->peek() == ' ') {
      source_->skip();
    }
    if (!source_->looks_at("[]")) {
      source_->fail_expecting("\"[]\"");
    }
    source_->skip(2);
    code_.skip_filler();
  }

  void read_cells(char closer) {
    if (take_separated(*source_, ", ", closer, builder_) == 0) {
      read_cell();
    }
  }

  void read_cell() {
    if (source_->peek() == ',') {
      source_->fail("an empty cell");
    }
    if (is_opener(source_->peek())) {
      source_->fail(fmt::format("the brackets are nested too deep; if these are several boards, {}",
                                second_board_advice));
    }
    std::size_t length = 1;
    while (length < max_cell_bytes && !ends_cell(length)) {
      ++length;
    }
    take_cell(*source_, source_->ahead(length).substr(0, length), builder_);
  }

  bool ends_cell(std::size_t distance) {
    const int byte = source_->peek(distance);
    return is_closer(byte) || byte == ',' || byte == Source::end || is_newline(byte) ||
           byte == '#' || byte == '/' || space_length(*source_, distance) > 0;
  }

  /// Any text may follow, but no more of the board and no other board.
  void read_text_after(Place board) {
    code_.skip_filler();
    const bool comma = source_->peek() == ',';
    source_->skip(comma ? 1 : 0);
    code_.skip_filler();
    const Place after = source_->place();
    const int next = source_->peek();
    const bool like_a_row =
        (next == '[' || next == '{' || is_quote(next)) && is_bit(source_->peek(1));
    const bool goes_on = next == ']' || like_a_row || (comma && is_opener(next));
    const auto second = code_.find_opening();
    if (second || code_.grid_passed()) {
      source_->fail(second ? second->place : *code_.grid_passed(),
                    extent_ == Builder::Extent::one_line
                        ? "a second board; --batch takes one a line, and a target with --to"
                        : fmt::format("a second board; {}", second_board_advice));
    }
    if (goes_on) {
      source_->fail(after, fmt::format("the board that opens at {}:{} is closed, but goes on here",
                                       board.line, board.column));
    }
  }

  Source* source_;
  Builder::Extent extent_;
  Code code_;
  Builder builder_;
};

}  // namespace

bool is_bracketed(std::string_view head) {
  Source source("", head);
  return Code(source, Builder::Extent::whole_input).find_opening().has_value();
}

Board read_bracketed(Source& source, Builder::Extent extent) {
  return Reader(source, extent).read();
}

}  // namespace chessboard::io

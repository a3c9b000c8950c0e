#include "io/forms/bracketed.hpp"

#include <utility>

#include "io/core/cells.hpp"
#include "io/forms/expression.hpp"
#include "io/forms/line_sample.hpp"
#include "io/forms/lists.hpp"
#include "io/forms/remarks.hpp"

namespace chessboard::io {
namespace {

constexpr std::array<std::string_view, 7> board_keys{"board", "grid",  "matrix", "cells",
                                                     "data",  "input", "puzzle"};

/// The first of those that is a key in `text`, and has no number or record as its value.
std::string_view find_board_key(std::string_view text) {
  for (const std::string_view key : board_keys) {
    for (std::size_t at = 0; (at = text.find(key, at + 1)) != std::string_view::npos;) {
      const std::size_t length = key_length(text.substr(at - 1, 64));
      const std::string_view value = trim_start(text.substr(at - 1 + length, 256));
      if (length > 0 && unquoted(text.substr(at - 1, key.size() + 2)) == key && !value.empty() &&
          !is_digit(value[0]) && !trim_start(value, "[ \t\r\n").starts_with('{')) {
        return key;
      }
    }
  }
  return "";
}

/// Whether a list of rows holds only cells, as far as `text` goes, which follows its bracket.
bool holds_only_cells(std::string_view text) {
  std::size_t end = 0;
  for (int depth = 1; depth > 0 && end < text.size(); ++end) {
    depth += static_cast<int>(is_opener(text[end])) - static_cast<int>(is_closer(text[end]));
  }
  const auto words = split(text.substr(0, text.find_last_of(",]}) ", end - 1)), "[]{}(),; \t\r\n");
  return !words.empty() && std::ranges::all_of(words, [text](std::string_view word) {
    return is_quote(text[0]) ? word.size() > 3 && holds_only(unquoted(word), "01")
                             : cell_value(word).has_value();
  });
}

/// A board, and the text around it. That text may be anything that holds no second board and no
/// row, and does not change the board.
class BracketedText {
 public:
  BracketedText(Source& source, Builder::Extent extent)
      : source_(&source),
        extent_(extent),
        tokens_(source, extent),
        remarks_(source),
        board_key_(source.looks_at("[[") ? "" : find_board_key(tokens_.sample(sample_bytes))) {}

  /// Moves past the outer bracket of the next board. Nothing, at the end, if there is none.
  std::optional<Token> find_board() {
    Token token = tokens_.next();
    for (; token.kind != Token::end && !opens_board(token); token = tokens_.next()) {
      pass(token);
    }
    end_line();
    return token.kind == Token::end ? std::nullopt : std::optional(token);
  }

  Board read(const Notify& notify) {
    const Place start = source_->place();
    const auto bracket = find_board();
    if (!bracket) {
      const auto where = board_key_.empty() ? "" : " under the key " + excerpt(board_key_);
      source_->fail(
          start, "there is no board" + where + "; expected a list of rows, such as [[0,1],[1,0]]");
    }
    const Standing own = standing();
    Board board = read_board_after(*bracket);
    expression_.add_board(*bracket, source_->place());
    past_board_ = true;
    const auto second = find_board();
    // Beside the key "board" a string is only text, and beside a board in a string so is a list.
    if (own.first || board_key_ == "board") {
      rivals_.erase(rivals_.lower_bound({!own.first, own.second}),
                    rivals_.lower_bound({!own.first, SIZE_MAX}));
    }
    if (second || !rivals_.empty()) {
      constexpr std::string_view in_batch = "--batch takes one a line, and a target with --to";
      const auto advice = extent_ == Builder::Extent::one_line ? in_batch : second_board_advice;
      source_->fail(second ? second->place : rivals_.begin()->second,
                    "a second board; " + std::string(advice));
    }
    remarks_.refuse_rows(board.columns(), true,
                         "this line holds a row, but stands outside the board's brackets; move it "
                         "inside or remove it, or give a second board with --to or --batch");
    if (const auto& change = expression_.change()) {
      source_->fail(change->place, excerpt(change->text) +
                                       " may change the board or add to it, and the text is not "
                                       "evaluated; write out the result, or remove this");
    }
    remarks_.tell(notify);
    return board;
  }

 private:
  /// The parts of a worked example. Only the input holds the board.
  enum class Part : std::uint8_t { input, output, explanation };
  /// Whether a list is in a string, and how deep its key lies in the record.
  using Standing = std::pair<bool, std::size_t>;

  [[nodiscard]] Standing standing() const {
    return {tokens_.in_string(), expression_.depth() - (tokens_.in_string() ? 1 : 0)};
  }
  [[nodiscard]] bool under_other_key() const {
    return !board_key_.empty() && !expression_.key().empty() && expression_.key() != board_key_;
  }

  bool opens_board(const Token& token) {
    if (token.kind != Token::opener) {
      return false;
    }
    const Token& last = expression_.last();
    const bool after_word = last.kind == Token::word && last.place.line == token.place.line;
    const bool named = token.touches && (after_word || last.text == "]") && last.text != "vec!";
    tokens_.skip_filler();
    has_rows_ = lists_rows(token.text[0], named, tokens_.sample());
    // After a word it is prose, as in "values in [0;1]", or Rust's vec![0; 1].
    if (!has_rows_ &&
        (token.text != "[" || after_word || !is_matrix(tokens_.sample(sample_bytes)))) {
      return false;
    }
    if (under_other_key() && holds_only_cells(tokens_.sample())) {
      const bool has_board_name = std::ranges::count(board_keys, expression_.key()) > 0;
      rivals_.emplace(has_board_name ? Standing{} : standing(), token.place);
    } else if (part_ == Part::explanation) {
      pass_picture(token.place);
    }
    return !under_other_key() && part_ != Part::explanation;
  }

  Board read_board_after(const Token& bracket) {
    Builder builder(*source_, extent_);
    // C would fill a short list up with zeros. The bound of a C string also counts its terminator.
    if (const auto size = expression_.declared_size();
        size && bracket.text == "{" && !is_quote(source_->peek())) {
      builder.declare(*size);
    }
    if (has_rows_) {
      read_rows(*source_, tokens_, bracket.text[0], builder);
    } else {
      read_matrix(*source_, tokens_, bracket.place, builder);
    }
    return std::move(builder).finish();
  }

  void pass(const Token& token) {
    Part part = part_;
    if (past_board_ && token.kind == Token::word) {
      part = is_among(token.text, " Output output explanation \u8F93\u51FA ") ? Part::output : part;
      part = is_among(token.text, " Input Example \u8F93\u5165 ") ? Part::input : part;
      part = token.text == "Explanation" ? Part::explanation : part;
    }
    if (token.place.line != line_start_.line || part != part_ || line_.size() > sample_bytes) {
      end_line();
    }
    part_ = part;
    expression_.add(token, past_board_ && part_ == Part::input);
    if (!under_other_key() && (!line_.empty() || token.text != ",")) {
      line_start_ = line_.empty() ? token.place : line_start_;
      line_.append(token.touches || line_.empty() ? "" : " ").append(token.text);
    }
  }

  void end_line() {
    const std::string text = std::exchange(line_, "");
    if (text.find_first_of("01eE,;") == std::string::npos && std::ranges::count(text, ' ') < 2) {
      return;  // It has no cell and at most two fields, like most labels in a batch.
    }
    // A line of little but cells is a row, however wide. But 10 and 11 may be a size or an answer.
    const LineSample line = sample_line(text);
    const bool starts_value = is_digit(text[0]) || is_letter(text[0]) || is_opener(text[0]);
    const bool is_row = (line.cells > 1 && text != "10" && text != "11") ||
                        (line.fields > 2 && !line.is_title && starts_value);
    if (part_ == Part::input) {
      remarks_.look_through(text, line_start_, is_row);
    } else if (is_row) {
      pass_picture(line_start_);
    }
  }

  void pass_picture(Place place) {
    if (!std::exchange(passed_picture_, true)) {
      remarks_.note(place, "skipped a grid in the example's explanation");
    }
  }

  Source* source_;
  Builder::Extent extent_;
  Tokens tokens_;
  Remarks remarks_;
  std::string_view board_key_;
  Expression expression_{tokens_};
  std::map<Standing, Place> rivals_;  // Boards under other keys.
  bool has_rows_ = false;             // The board that was found is no matrix.
  bool past_board_ = false;
  bool passed_picture_ = false;
  Part part_ = Part::input;
  std::string line_;  // What has been passed of the line, on this side of the board.
  Place line_start_;
};

}  // namespace

bool is_bracketed(std::string_view head) {
  Source source("", head);
  if (head.find_first_of("[{(") == std::string_view::npos ||
      !BracketedText(source, Builder::Extent::whole_input).find_board()) {
    // The board of a JSON file may come after any amount of other data.
    return key_length(trim_start(head, "[{ \t\r\n")) > 0 && !is_quote(trim_start(head)[0]) &&
           (head.size() == sample_bytes || is_closer(head[head.find_last_not_of(" \t\r\n")]));
  }
  // Several lines such as ['0', '1'] are printed rows, though one alone is a column.
  if (is_quote(source.peek()) && source.peek(2) == source.peek()) {
    source.skip_to_line_end();
    Tokens(source, Builder::Extent::whole_input).skip_filler();
    return source.peek() != '[' || !is_quote(source.peek(1));
  }
  return true;
}

Board read_bracketed(Source& source, const Notify& notify, Builder::Extent extent) {
  return BracketedText(source, extent).read(notify);
}

}  // namespace chessboard::io

#include "io/forms/expression.hpp"

#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

/// Functions and methods that give the same cells in another type, by the letters of their names.
constexpr std::string_view conversions =
    " array asarray arr matrix mat tensor constant dataframe list tuple vec dict board grid tolist"
    " tovec tonumpy values astype into copy deepcopy clone logical bool int uint double loads parse"
    " literaleval return input ";
/// How the names of solvers, tests and prints start. Their result is not the board.
constexpr std::array consumers{"movesto", "transformto", "minswaps",  "minmoves",
                               "solve",   "solution",    "candidate", "assert",
                               "expect",  "test",        "check",     "print"};
/// Signs that are punctuation on either side of a value.
constexpr std::string_view punctuation =
    " , ; : :: = := . ... ? <- <-- -> --> => ` $ \\\" \u2192 \u2014 \u201C \u201D ";

bool keeps_cells(std::string_view name) {
  return is_among(letters_of(name.substr(name.rfind('.') + 1)), conversions);
}

bool consumes_board(std::string_view name) {
  const std::string letters = letters_of(name.substr(name.rfind('.') + 1));
  const auto starts = [&letters](std::string_view start) { return letters.starts_with(start); };
  return name == "console.log" || std::ranges::any_of(consumers, starts);
}

/// Whether `lead`, which stands between `before` and `value`, is an operator on the value.
bool is_prefix(const Token& before, const Token& lead, const Token& value, bool in_brackets) {
  if (lead.kind != Token::sign) {
    return is_among(lead.text, " not transpose reverse ") || (in_brackets && lead.text == "in");
  }
  const bool starts_line = before.kind == Token::end || before.place.line < lead.place.line;
  const bool is_bullet = starts_line && !value.touches && is_among(lead.text, " - * ");
  const bool ends_prose = lead.place.line < value.place.line
                              ? lead.touches || lead.text.size() > 1
                              : lead.touches && !value.touches && is_among(lead.text, " ! / ");
  // A prompt, or the end of a type or a tag.
  const bool is_angle = holds_only(lead.text, ">") && (starts_line || !is_digit(before.text[0]));
  const bool borrows = lead.text == "&" && value.touches && before.kind != Token::word;
  return !is_among(lead.text, punctuation) && lead.text != "**" && !is_angle && !borrows &&
         (in_brackets || (!is_bullet && !ends_prose));
}

/// Whether `sign`, which follows a value and precedes `rest`, is an operator on the value.
bool is_suffix(std::string_view sign, std::string_view rest, bool on_its_line) {
  if (is_among(sign, punctuation) || is_among(sign, " ! -- </ # ")) {
    return false;
  }
  const auto words = split(rest.substr(0, rest.find_first_of("#\r\n")), " \t");
  const bool has_operand = !words.empty() && (is_digit(words[0][0]) || is_opener(words[0][0]));
  if (sign == "-") {  // It may be a dash before prose, or start a bullet or the answer -1.
    return on_its_line && (has_operand || words.size() < 2 || !is_letter(words[1][0]) ||
                           words[0].find('(') != std::string::npos);
  }
  const bool is_markup = sign == "**" || sign == "%" || (sign == "<" && !rest.starts_with(' '));
  return has_operand || (on_its_line && !is_markup);
}

}  // namespace

bool Expression::is_named(const Token& opener) const {
  const bool is_call = opener.text == "(" && last().place.line == opener.place.line;
  return opener.kind == Token::opener && last().kind == Token::word && (opener.touches || is_call);
}

std::optional<Token> Expression::change_before(const Token& opener) const {
  const std::size_t names = is_named(opener) && last().text != "in" ? 1 : 0;
  const Token& lead = last(names);
  const Token& before = last(names + 1);
  if (lead.text == "," && depth() == 0 && is_among(before.text, " ] } ")) {
    return before;  // A row that has slipped out.
  }
  const Frame& frame = frames_.back();
  const bool in_brackets = frame.opener == '(' || frame.opener == '[';
  return is_prefix(before, lead, names > 0 ? last() : opener, in_brackets) ? lead : frame.change;
}

// `token` is the first after the board's value, or after a comma there.
bool Expression::acts_on_value(const Token& token) const {
  const bool on_its_line = token.place.line == *value_end_ || frames_.back().opener == '(';
  const std::string_view rest = tokens_->sample();
  if (last().text == ",") {
    return token.kind == Token::opener;
  }
  if (token.kind == Token::sign) {
    return is_suffix(token.text, rest, on_its_line);
  }
  if (token.text[0] == '.') {
    return !keeps_cells(token.text) || token.text.rfind('.') > 0;
  }
  if (token.text == "(") {  // MATLAB's index, but neither "(see below)" nor a method's arguments.
    return token.touches && last().kind != Token::word;
  }
  if (token.kind == Token::opener) {  // An index or a row, but no "[done]" on a later line.
    return on_its_line || rest.find_first_of("0123456789:,") < rest.find_first_of("]}\"");
  }
  return (token.text == "]" && depth() == 0) ||
         (on_its_line && token.kind != Token::string_end &&
          is_among(token.text, " ' x xor times transposed reversed "));
}

// Such as `b[0][1] = 1`, `b *= 2` or `b.reverse()`, at the start of a statement.
bool Expression::acts_on_variable(const Token& token) const {
  const auto starts = [](const Token& before, const Token& word) {
    return before.place.line < word.place.line || is_among(before.text, " ; >> >>> ");
  };
  const bool assigns = token.text.ends_with('=') || (token.kind == Token::opener && token.touches);
  const bool calls = token.text.starts_with(variable_ + '.') && !keeps_cells(token.text);
  return calls ? starts(last(), token)
               : assigns && last().text == variable_ && starts(last(1), last());
}

void Expression::open(const Token& opener, bool holds_board) {
  Frame frame{.opener = opener.text[0], .key = key(), .holds_board = holds_board};
  // The call that an assertion is about, whatever its name, is a solver's.
  const bool is_tested = assertion_ == std::pair(opener.place.line, depth());
  const bool consumes = is_named(opener) && (is_tested || consumes_board(last().text));
  frame.passes_value = frame.opener != '{' && (!consumes || keeps_cells(last().text));
  const bool declares = last(1).text == ">>" && last(2).text == "int";  // vector<vector<int>> b(
  const bool is_unknown = is_named(opener) && !declares && !keeps_cells(last().text);
  if (frame.passes_value) {
    frame.change = is_unknown ? last() : change_before(opener);
  }
  // Prose may open brackets without end. Each frame has inherited what the outer ones know.
  frames_.erase(frames_.begin() + 1, frames_.begin() + (depth() < 512 ? 1 : 256));
  frames_.push_back(std::move(frame));
}

// A string's end closes all that opened in it, and nothing else closes a string.
void Expression::close(const Token& closer) {
  for (bool done = closer.kind == Token::closer && is_quote(frames_.back().opener);
       !done && depth() > 0; frames_.pop_back()) {
    value_end_ = frames_.back().holds_board ? std::optional(closer.place.line) : std::nullopt;
    done = closer.kind == Token::closer || is_quote(frames_.back().opener);
  }
}

void Expression::add(const Token& token, bool may_assign) {
  const bool follows_value = value_end_.has_value();
  if (!change_ && ((follows_value && acts_on_value(token)) ||
                   (may_assign && !variable_.empty() && acts_on_variable(token)))) {
    change_ = token;
  }
  // The value goes on through a method, and its end is still near after a comma or a stray bracket.
  const bool goes_on = token.kind == Token::closer || token.text == "," || token.text[0] == '.';
  value_end_ = follows_value && goes_on ? std::optional(token.place.line) : std::nullopt;
  if (token.kind == Token::opener || token.kind == Token::string_start) {
    open(token, follows_value && token.touches && last().kind == Token::word);
  } else if (token.kind == Token::closer || token.kind == Token::string_end) {
    close(token);
  } else if (token.kind == Token::key) {
    frames_.back().key = token.text.substr(1, token.text.find(token.text[0], 1) - 1);
  } else if (token.text == "=" && !may_assign && last().kind == Token::word) {
    variable_ = last().text;
  }
  const std::string_view name = (token.text == "(" ? last() : token).text;
  if (name.find("assert") != std::string::npos || name == "expect" || name == "EXPECT_EQ") {
    assertion_ = {token.place.line, depth()};
  }
  const std::string_view rest = value_end_ && token.text == ")" ? tokens_->sample() : "";
  if (trim_start(rest, " ").starts_with("//") &&
      trim_start(rest, "/ ").find_first_of("0123456789") == 0) {
    change_ = {.text = "//", .place = token.place};  // After `array(...)` it starts no comment.
  }
  if (token.text != "\\") {  // It only continues a line.
    recent_[count_++ % recent_.size()] = token;
  }
}

void Expression::add_board(const Token& opener, Place end) {
  change_ = change_before(opener);
  for (auto frame = frames_.rbegin(); frame->passes_value; ++frame) {
    frame->holds_board = true;
  }
  recent_[count_++ % recent_.size()] = {.kind = Token::closer, .place = end};
  value_end_ = end.line;
}

std::optional<Declared> Expression::declared_size() const {
  const std::size_t end = last().text == "=" ? 1 : 0;
  const auto rows = number_value(last(end + 4).text);
  const auto columns = number_value(last(end + 1).text);
  const bool declares = rows && columns && last(end + 3).text == "]" && last(end + 2).text == "[";
  return declares ? std::optional(Declared{*rows, *columns, last(end + 5).place, "the declaration"})
                  : std::nullopt;
}

}  // namespace chessboard::io

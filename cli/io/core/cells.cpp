#include "io/core/cells.hpp"

#include <array>
#include <charconv>

#include "io/core/pack.hpp"

namespace chessboard::io {
namespace {

using Scratch = std::array<Board::Word, 256>;

/// Drops the first byte if it is one of `bytes`.
bool drop(std::string_view& text, std::string_view bytes) {
  const bool found = !text.empty() && std::ranges::count(bytes, text[0]) > 0;
  text.remove_prefix(found ? 1 : 0);
  return found;
}

// Compared as text, since a conversion would round 0.99999999999999999 to 1.
std::optional<bool> decimal_value(std::string_view text) {
  const bool negative = drop(text, "-");
  const bool one = !negative && drop(text, "1");
  if (!one && !drop(text, "0")) {
    return std::nullopt;
  }
  const auto zeros_end = [&text] { return std::min(text.find_first_not_of('0'), text.size()); };
  text.remove_prefix(drop(text, ".") ? zeros_end() : 0);
  if (drop(text, "eE")) {
    drop(text, "+-");
    return !text.empty() && zeros_end() == text.size() ? std::optional(one) : std::nullopt;
  }
  return text.empty() ? std::optional(one) : std::nullopt;
}

bool is_word(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text, lower_case, [](char a, char b) { return (a | ' ') == b; });
}

/// NumPy 2 prints a number with its type, as in np.int64(1) and np.True_.
std::string_view without_type(std::string_view text) {
  if (!text.starts_with("np.")) {
    return text;
  }
  text.remove_prefix(3);
  const std::size_t bracket = text.find('(');
  const bool typed =
      std::ranges::any_of(std::array{"int", "uint", "float", "long", "bool", "str"},
                          [text](const char* type) { return text.starts_with(type); });
  if (typed && bracket != std::string_view::npos && text.ends_with(')')) {
    return text.substr(bracket + 1, text.size() - bracket - 2);
  }
  return text.ends_with('_') ? text.substr(0, text.size() - 1) : "";
}

}  // namespace

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() >= 2 && is_quote(text.front()) && text.back() == text.front();
  return quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<bool> cell_value(std::string_view text) {
  if (text.size() == 1 && is_bit(text[0])) {
    return text[0] == '1';
  }
  if (text.size() >= max_cell_bytes) {
    return std::nullopt;
  }
  if (!text.empty() && is_bit(text[0])) {
    return decimal_value(text);
  }
  text = unquoted(without_type(unquoted(text)));
  if (is_word(text, "true") || is_word(text, "false")) {
    return is_word(text, "true");
  }
  return decimal_value(text);
}

bool is_missing(std::string_view text) {
  text = unquoted(text);
  const std::string letters = letters_of(text);
  // In every language a spreadsheet's errors are in capitals, or hold one of these signs.
  const bool is_error = text.starts_with('#') && !letters.empty() &&
                        (text.find_first_of("!?/") != std::string::npos ||
                         text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  // A row without separators repeats the word.
  const std::string word = letters.substr(0, (letters + letters).find(letters, 1));
  return is_error || (!text.empty() && holds_only(text, "#?")) ||
         is_among(word, " na nan nat npnan none null nil inf missing undefined err error ");
}

std::optional<std::uint64_t> number_value(std::string_view text) {
  if (text.empty() || !std::ranges::all_of(text, is_digit)) {
    return std::nullopt;
  }
  std::uint64_t value = UINT64_MAX;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

void take_cell(Source& source, std::string_view text, Builder& builder) {
  const auto value = cell_value(text);
  if (!value) {
    std::string cause = "a cell must be 0 or 1, not " + excerpt(text);
    if (text.starts_with("...")) {
      cause += ": cells were left out in printing; with NumPy, print the array's tolist()";
    } else if (text.starts_with('#')) {
      cause += "; if this is a comment, start it with one # and a space";
    }
    source.fail(cause);
  }
  builder.add(*value);
  source.take(text.size());
}

std::size_t take_digits(Source& source, Builder& builder, std::size_t most) {
  Scratch words;
  std::size_t total = 0;
  while (total < most && is_bit(source.peek())) {
    const std::size_t count = pack_run(source.ahead(1).substr(0, most - total), "", words);
    builder.add(words, count);
    source.take(count);
    total += count;
  }
  return total;
}

std::size_t take_separated(Source& source, std::string_view separators, char row_end,
                           Builder& builder) {
  const std::string_view text = source.ahead(1);
  if (text.size() < 3 || !is_bit(text[0]) ||
      std::ranges::find(separators, text[1]) == separators.end()) {
    return 0;
  }
  const std::string_view gap = text.substr(1, text[2] == ' ' ? 2 : 1);
  Scratch words;
  const std::size_t stride = 1 + gap.size();
  std::size_t count = pack_run(text, gap, std::span(words).first(words.size() - 1));
  if (const auto rest = text.substr(count * stride);
      rest.size() > 1 && is_bit(rest[0]) && rest[1] == row_end) {
    put_cell(words, count++, rest[0] == '1');
  }
  builder.add(words, count);
  source.take((count * stride) - gap.size());
  return count;
}

}  // namespace chessboard::io

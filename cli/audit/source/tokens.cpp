#include "audit/source/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace chessboard::cli {
namespace {

bool is_in_word(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || byte >= 0x80;
}

/// The length of the comment or string that `text` starts with, or 0.
std::size_t skipped_length(std::string_view text, Comments comments) {
  const auto through = [&](std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size() - end.size()) + end.size();
  };
  if (text.starts_with(comments == Comments::hash ? "#" : "//")) {
    return through("\n", 0);
  }
  if (comments != Comments::hash && text.starts_with("/*")) {
    return through("*/", 2);
  }
  if (text.starts_with(R"(""")") || text.starts_with("'''")) {
    return through(text.substr(0, 3), 3);
  }
  if (comments == Comments::slashes && text[0] == '`' &&
      text.find('`', 1) != std::string_view::npos) {
    return through("`", 1);
  }
  const bool lifetime = comments == Comments::rust && text.size() > 2 && text[0] == '\'' &&
                        text[1] != '\\' && text[2] != '\'';
  if (lifetime || (text[0] != '"' && text[0] != '\'')) {
    return 0;
  }
  for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2U : 1U) {
    if (text[at] == text[0]) {
      return at + 1;
    }
  }
  return 1;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view text, Comments comments) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    std::size_t length = skipped_length(text, comments);
    if (length == 0) {
      const auto word = std::ranges::find_if_not(text, is_in_word) - text.begin();
      length = std::max<std::size_t>(1, static_cast<std::size_t>(word));
      if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
        tokens.push_back(text.substr(0, length));
      }
    }
    text.remove_prefix(length);
  }
  return tokens;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string folded(std::string_view name) {
  std::string letters;
  for (const char letter : name) {
    if (letter != '_') {
      letters += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
  }
  return letters;
}

bool is_word(std::string_view token) { return !token.empty() && is_in_word(token[0]); }

bool is_among(std::string_view token, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, token) != words.end();
}

std::string_view token_at(Tokens tokens, std::size_t index) {
  return index < tokens.size() ? tokens[index] : "";
}

bool has_run(Tokens tokens, std::initializer_list<std::string_view> run) {
  return !std::ranges::search(tokens, run).empty();
}

Tokens bracketed(Tokens tokens) {
  const std::string_view close =
      std::string_view(")]}").substr(std::string_view("([{").find(tokens[0]), 1);
  int depth = 0;
  const auto last = std::ranges::find_if(tokens, [&](std::string_view token) {
    depth += (token == tokens[0] ? 1 : 0) - (token == close ? 1 : 0);
    return depth == 0;
  });
  return {tokens.begin(), last == tokens.end() ? last : last + 1};
}

bool on_one_line(std::string_view first, std::string_view last) {
  // cppcheck-suppress mismatchingContainerExpression ; both are views of one text
  return std::string_view(first.begin(), last.begin()).find('\n') == std::string_view::npos;
}

std::size_t line_of(std::string_view token, std::string_view text) {
  const std::string_view before =
      text.substr(0, static_cast<std::size_t>(token.data() - text.data()));
  return 1 + static_cast<std::size_t>(std::ranges::count(before, '\n'));
}

Draft::Draft(std::string_view text, Comments comments)
    : original_(text), tokens_(tokens_of(text, comments)), text_(text) {}

void Draft::overwrite(Tokens part, std::string_view with) {
  if (part.empty()) {
    return;
  }
  const auto at = [&](const char* place) { return text_.begin() + (place - original_.data()); };
  std::replace_if(
      at(part.front().begin()), at(part.back().end()), [](char c) { return c != '\n'; }, ' ');
  std::ranges::copy(with, at(part.front().begin()));
}

}  // namespace chessboard::cli

#include "audit/source/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace chessboard::cli {
namespace {

bool is_word(char letter) {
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
  if (comments == Comments::slashes && text.starts_with("/*")) {
    return through("*/", 2);
  }
  if (text.starts_with(R"(""")") || text.starts_with("'''")) {
    return through(text.substr(0, 3), 3);
  }
  if (text[0] != '"' && text[0] != '\'') {
    return 0;
  }
  for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2U : 1U) {
    if (text[at] == text[0]) {
      return at + 1;
    }
  }
  return 1;
}

struct Scope {
  /// Empty for the body of a function, and for any other block without a name.
  std::string_view name;
  bool is_class = false;
};

/// The scope that a brace opens after these tokens.
Scope scope_after(Tokens head) {
  for (std::size_t at = head.size(); at-- > 0 && head[at] != ")";) {
    if (at + 1 < head.size() &&
        (head[at] == "class" || head[at] == "struct" || head[at] == "namespace")) {
      // A name such as a::b is several tokens with nothing between them.
      std::size_t last = at + 1;
      while (last + 3 < head.size() && head[last + 1] == ":" && head[last + 2] == ":") {
        last += 3;
      }
      return {{head[at + 1].begin(), head[last].end()}, head[at] != "namespace"};
    }
  }
  return {};
}

Entry entry_in(const std::vector<Scope>& scopes, std::string_view name, bool pairs) {
  Entry entry{.name = std::string(name), .pairs = pairs};
  for (const Scope& scope : scopes) {
    if (!scope.name.empty()) {
      entry.scope += (entry.scope.empty() ? "" : "::") + std::string(scope.name);
      entry.is_method = scope.is_class;
    }
  }
  return entry;
}

/// Of all mentions, the first that looks most like the declaration that a judge would call.
std::optional<Entry> find_named(Tokens tokens, std::string_view wanted, bool pairs) {
  std::optional<Entry> best;
  int best_score = -1;
  std::vector<Scope> scopes;
  std::size_t statement = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "{") {
      scopes.push_back(scope_after(tokens.subspan(statement, at - statement)));
    } else if (token == "}" && !scopes.empty()) {
      scopes.pop_back();
    } else if (folded(token) == wanted) {
      const bool called = at + 1 < tokens.size() && tokens[at + 1] == "(";
      const bool typed = at > 0 && is_word(tokens[at - 1][0]) && tokens[at - 1] != "return";
      const bool in_solution = !scopes.empty() && scopes.back().name == "Solution";
      const int score = (called ? 4 : 0) + (typed ? 2 : 0) + (in_solution ? 1 : 0);
      if (score > best_score) {
        best = entry_in(scopes, token, pairs);
        best_score = score;
      }
    }
    statement = token == "{" || token == "}" || token == ";" ? at + 1 : statement;
  }
  return best;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view text, Comments comments) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    std::size_t length = skipped_length(text, comments);
    if (length == 0) {
      const auto word = std::ranges::find_if_not(text, is_word) - text.begin();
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

std::string folded(std::string_view name) {
  std::string letters;
  for (const char letter : name) {
    if (letter != '_') {
      letters += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
  }
  return letters;
}

std::optional<Entry> find_entry(std::string_view text, Comments comments) {
  const std::vector<std::string_view> tokens = tokens_of(text, comments);
  // The classic puzzle comes first, since its solutions often have a helper called minSwaps.
  const auto classic = find_named(tokens, "movestochessboard", false);
  return classic ? classic : find_named(tokens, "minswaps", true);
}

}  // namespace chessboard::cli

#include "audit/source/test_code.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

/// The tokens from an opening bracket to the one that closes it, or to the end.
Tokens bracketed(Tokens tokens, std::string_view close) {
  int depth = 0;
  const auto last = std::ranges::find_if(tokens, [&](std::string_view token) {
    depth += (token == tokens[0] ? 1 : 0) - (token == close ? 1 : 0);
    return depth == 0;
  });
  return {tokens.begin(), last == tokens.end() ? last : last + 1};
}

/// `@Name`, `@Name(...)` or, before a declaration, `[...]`; else nothing.
Tokens annotation_at(Tokens tokens, bool starts_statement) {
  if (tokens[0] == "[" && starts_statement) {
    return bracketed(tokens, "]");
  }
  if (tokens[0] != "@" || tokens.size() < 3 || tokens[1] == "interface") {
    return {};
  }
  return tokens.first(2 + (tokens[2] == "(" ? bracketed(tokens.subspan(2), ")").size() : 0));
}

struct Function {
  std::string_view name;
  /// From the start of the line that names it to its closing brace.
  Tokens tokens;
};

struct Outline {
  std::vector<Function> functions;
  std::vector<Tokens> annotations;
};

bool on_one_line(std::string_view first, std::string_view last) {
  // cppcheck-suppress mismatchingContainerExpression ; both are views of one text
  return std::string_view(first.begin(), last.begin()).find('\n') == std::string_view::npos;
}

Outline outline_of(Tokens tokens) {
  Outline outline;
  std::size_t statement = 0;
  std::size_t name = 0;  // Just past the word before the statement's last parentheses, or 0.
  for (std::size_t at = 0; at < tokens.size();) {
    const std::string_view token = tokens[at];
    std::size_t length = 1;
    if (const Tokens note = annotation_at(tokens.subspan(at), at == statement); !note.empty()) {
      outline.annotations.push_back(note);
      length = note.size();
    } else if (token == "(" && at > statement) {
      name = at;
      length = bracketed(tokens.subspan(at), ")").size();
    } else if (token == "{" && name != 0) {
      length = bracketed(tokens.subspan(at), "}").size();
      while (!on_one_line(tokens[statement], tokens[name - 1])) {
        ++statement;
      }
      outline.functions.push_back(
          {tokens[name - 1], tokens.subspan(statement, at + length - statement)});
    }
    at += length;
    if (token == ";" || token == "{" || token == "}" || token == "class" || token == "struct" ||
        token == "namespace") {
      statement = at;
      name = 0;
    }
  }
  return outline;
}

}  // namespace

std::string without_test_code(const std::string& text, std::string_view entry) {
  const std::vector<std::string_view> tokens = tokens_of(text, Comments::slashes);
  const Outline outline = outline_of(tokens);
  std::string result = text;
  const auto blank = [&](Tokens part) {
    const auto at = [&](const char* place) { return result.begin() + (place - text.data()); };
    std::replace_if(
        at(part.front().begin()), at(part.back().end()), [](char c) { return c != '\n'; }, ' ');
  };
  std::ranges::for_each(outline.annotations, blank);

  std::set<std::string_view> leads_to_entry{entry, "main", "Main"};
  const auto is_one = [&](std::string_view token) { return leads_to_entry.contains(token); };
  for (std::size_t known = 0; known != leads_to_entry.size();) {
    known = leads_to_entry.size();
    for (const Function& function : outline.functions) {
      if (function.name != entry && std::ranges::any_of(function.tokens, is_one)) {
        leads_to_entry.insert(function.name);
        blank(function.tokens);
      }
    }
  }
  return result;
}

}  // namespace chessboard::cli

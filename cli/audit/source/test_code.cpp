#include "audit/source/test_code.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

/// `@Name`, `@a.Name(...)` or, before a declaration, `[...]`; else nothing.
Tokens annotation_at(Tokens tokens, bool starts_statement) {
  if (tokens[0] == "[" && starts_statement) {
    return bracketed(tokens);
  }
  if (tokens[0] != "@" || tokens.size() < 3 || tokens[1] == "interface") {
    return {};
  }
  std::size_t end = 2;
  while (end + 1 < tokens.size() && tokens[end] == ".") {
    end += 2;
  }
  return tokens.first(end +
                      (token_at(tokens, end) == "(" ? bracketed(tokens.subspan(end)).size() : 0));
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
      name = is_word(tokens[at - 1]) || name == 0 ? at : name;  // Go's results are in parentheses.
      length = bracketed(tokens.subspan(at)).size();
    } else if (token == "{" && name != 0) {
      length = bracketed(tokens.subspan(at)).size();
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
  Draft draft(text, Comments::slashes);
  const Outline outline = outline_of(draft.tokens());
  for (const Tokens annotation : outline.annotations) {
    draft.overwrite(annotation);
  }
  std::set<std::string_view> leads_to_entry{entry, "main", "Main"};
  const auto is_one = [&](std::string_view token) { return leads_to_entry.contains(token); };
  for (std::size_t known = 0; known != leads_to_entry.size();) {
    known = leads_to_entry.size();
    for (const Function& function : outline.functions) {
      if (function.name != entry && std::ranges::any_of(function.tokens, is_one)) {
        leads_to_entry.insert(is_word(function.name) ? function.name : entry);
        draft.overwrite(function.tokens);
      }
    }
  }
  return draft.text();
}

}  // namespace chessboard::cli

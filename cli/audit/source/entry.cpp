#include "audit/source/entry.hpp"

#include <vector>

namespace chessboard::cli {
namespace {

constexpr std::string_view classic_name = "movestochessboard";
constexpr std::string_view pairs_name = "minswaps";

struct Scope {
  /// Empty for the body of a function, and for any other block without a name.
  std::string_view name;
  bool is_class = false;
};

/// The scope that a brace opens after these tokens.
Scope scope_after(Tokens head) {
  for (std::size_t at = head.size(); at-- > 0 && head[at] != ")";) {
    if (at + 1 < head.size() && is_word(head[at + 1]) &&
        is_among(head[at], {"class", "struct", "namespace", "mod", "impl", "for"})) {
      // A name such as a::b is several tokens with nothing between them.
      std::size_t last = at + 1;
      while (last + 3 < head.size() && head[last + 1] == ":" && head[last + 2] == ":") {
        last += 3;
      }
      return {{head[at + 1].begin(), head[last].end()}, !is_among(head[at], {"namespace", "mod"})};
    }
  }
  return {};
}

/// As in Go's `func (s *Solution) name`.
bool has_receiver(Tokens tokens, std::size_t at) {
  return token_at(tokens, at - 1) == ")" &&
         (token_at(tokens, at - 4) == "func" || token_at(tokens, at - 5) == "func" ||
          token_at(tokens, at - 6) == "func");
}

bool follows_type(Tokens tokens, std::size_t at) {
  const std::string_view before = token_at(tokens, at - 1);
  return has_receiver(tokens, at) ||
         (is_word(before) && !is_among(before, {"return", "assert", "print", "await", "new", "if",
                                                "else", "in", "and", "or", "not"}));
}

Entry entry_at(Tokens tokens, std::size_t at, const std::vector<Scope>& scopes) {
  Entry entry{.name = std::string(tokens[at]), .pairs = folded(tokens[at]) == pairs_name};
  for (const Scope& scope : scopes) {
    if (!scope.name.empty()) {
      entry.scope += (entry.scope.empty() ? "" : "::") + std::string(scope.name);
      entry.is_method = scope.is_class;
    }
  }
  if (has_receiver(tokens, at)) {
    entry.scope = tokens[at - 2];
    entry.is_method = true;
  }
  if (token_at(tokens, at + 1) == "(") {
    const Tokens list = bracketed(tokens.subspan(at + 1));
    entry.parameters = list.size() < 2 ? "" : std::string(list[0].end(), list.back().begin());
    const Tokens rest = tokens.subspan(at + 1 + list.size());
    entry.lacks_return = token_at(rest, 0) == "{" && !has_run(bracketed(rest), {"return"}) &&
                         (token_at(rest, 1) == "}" || !has_run(tokens, {"#", "define"}));
  }
  return entry;
}

/// Of all mentions, the first that looks most like the declaration that a judge would call.
std::optional<Entry> find_named(std::string_view text, Tokens tokens, std::string_view wanted) {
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
      const bool called = token_at(tokens, at + 1) == "(";
      const bool in_solution = !scopes.empty() && scopes.back().name == "Solution";
      const int score =
          (called ? 4 : 0) + (follows_type(tokens, at) ? 2 : 0) + (in_solution ? 1 : 0);
      if (score > best_score) {
        best = entry_at(tokens, at, scopes);
        best->line = line_of(token, text);
        best_score = score;
      }
    }
    statement = is_among(token, {"{", "}", ";"}) ? at + 1 : statement;
  }
  return best;
}

bool is_definition(Tokens tokens, std::size_t at) {
  const std::string_view next = token_at(tokens, at + 1);
  if (next != "(") {
    return (next == "=" && token_at(tokens, at + 2) != "=") ||
           (next == ":" && is_among(token_at(tokens, at + 2), {"function", "("})) ||
           is_among(token_at(tokens, at - 1), {"class", "struct", "const", "let", "var", "fn"});
  }
  return (follows_type(tokens, at) && on_one_line(tokens[at - 1], tokens[at])) ||
         token_at(tokens, at + 1 + bracketed(tokens.subspan(at + 1)).size()) == "{" ||
         (is_among(token_at(tokens, at - 1), {"{", "}"}) && token_at(tokens, at + 3) == ":");
}

}  // namespace

std::optional<Entry> find_entry(std::string_view text, Comments comments) {
  const std::vector<std::string_view> tokens = tokens_of(text, comments);
  // The classic puzzle comes first, since its solutions often have a helper called minSwaps.
  const auto classic = find_named(text, tokens, classic_name);
  return classic ? classic : find_named(text, tokens, pairs_name);
}

bool defines(Tokens tokens, std::string_view name) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == name && is_definition(tokens, at)) {
      return true;
    }
  }
  return false;
}

bool names_entry(std::string_view text) {
  const std::string letters = folded(text);
  return contains(letters, classic_name) || contains(letters, pairs_name);
}

}  // namespace chessboard::cli

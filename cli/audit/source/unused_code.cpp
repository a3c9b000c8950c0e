#include <algorithm>
#include <set>
#include <vector>

#include "audit/source/test_code.hpp"
#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

constexpr int max_nesting = 16;

/// A declaration in a file, a namespace or a class.
struct Member {
  Tokens tokens;
  /// What stands before its braces.
  Tokens head;
  /// Empty if it may be used without being named.
  std::string_view name{};
  std::vector<Member> inside{};
};

bool has_token(Tokens tokens, std::string_view token) { return has_run(tokens, {token}); }

/// The declaration that the tokens start with.
Member member_at(Tokens tokens) {
  bool assigned = false;
  for (std::size_t at = 0; at < tokens.size();) {
    const std::string_view token = tokens[at];
    const std::size_t end =
        at + (is_among(token, {"(", "[", "{"}) ? bracketed(tokens.subspan(at)).size() : 1);
    if (token == ";" || (token == "{" && !assigned && token_at(tokens, end) != "=")) {
      return {tokens.first(end), tokens.first(at)};
    }
    assigned = assigned || token == "=";
    at = end;
  }
  return {tokens, tokens};
}

/// Of a method or a field.
std::string_view plain_name(Tokens head) {
  int angles = 0;
  std::size_t end = 0;
  for (; end < head.size() && !is_among(head[end], {"(", "="}); ++end) {
    angles += (head[end] == "<" ? 1 : 0) - (head[end] == ">" ? 1 : 0);
    if ((head[end] == "," && angles == 0) ||
        is_among(head[end], {"import", "using", "package", "namespace", "override", "operator"})) {
      return {};
    }
  }
  // `int a = 0, b` has more names than one, and `boolean ready = fill()` has an effect.
  const bool does_more = token_at(head, end) == "=" &&
                         (token_at(head, end + 2) == "(" ||
                          (has_token(head.subspan(end), ",") && token_at(head, end + 1) != "new" &&
                           !is_among(head.back(), {")", "}"})));
  const std::string_view name = token_at(head, end - 1);
  const bool implicit = is_among(name, {"static", "public", "private", "equals", "hashCode",
                                        "toString", "GetEnumerator", "Deconstruct", "Add"});
  return is_word(name) && !implicit && !does_more ? name : "";
}

Tokens bases_of(Tokens head) {
  return {std::ranges::find_if(
              head, [](auto token) { return is_among(token, {"extends", "implements", ":"}); }),
          head.end()};
}

std::vector<Member> members_of(Tokens tokens, std::string_view entry, int depth = 0) {
  std::vector<Member> members;
  while (!tokens.empty()) {
    Member& member = members.emplace_back(member_at(tokens));
    tokens = tokens.subspan(member.tokens.size());
    const auto kind = std::ranges::find_if(member.head, [](auto token) {
      return is_among(token, {"class", "struct", "interface", "enum", "namespace", "(", "="});
    });
    const Tokens body = member.tokens.subspan(member.head.size());
    if (member.head.end() - kind < 2 || !is_word(*kind) || body.size() < 2) {
      member.name = plain_name(member.head);
      continue;
    }
    const bool holds_entry = has_token(body, entry);
    // C#'s extension methods are called without the name of their class.
    member.name =
        holds_entry || *kind == "namespace" || has_run(body, {"(", "this"}) ? "" : kind[1];
    // A class with a base may be called through it, so it stays whole.
    if (*kind != "enum" && depth < max_nesting && (holds_entry || bases_of(member.head).empty())) {
      member.inside = members_of(body.subspan(1, body.size() - 2), entry, depth + 1);
    }
  }
  return members;
}

using Names = std::set<std::string_view>;

void gather_names(const std::vector<Member>& members, Names& used) {
  for (const Member& member : members) {
    if ((member.name.empty() || used.contains(member.name)) &&
        !is_among(member.tokens[0], {"import", "using"})) {
      const Tokens own = member.inside.empty() ? member.tokens : member.head;
      used.insert(own.begin(), own.end());
      gather_names(member.inside, used);
    }
  }
}

void blank_unused(const std::vector<Member>& members, const Names& used, Draft& draft) {
  const auto is_declared = [&](std::string_view name) {
    return has_run(draft.tokens(), {"class", name}) || has_run(draft.tokens(), {"interface", name});
  };
  for (const Member& member : members) {
    if (!member.name.empty() && !used.contains(member.name)) {
      draft.overwrite(member.tokens);
    } else if (!member.inside.empty()) {
      if (const Tokens bases = bases_of(member.head); std::ranges::none_of(bases, is_declared)) {
        draft.overwrite(bases);  // Such as `extends TestCase`.
      }
      blank_unused(member.inside, used, draft);
    }
  }
}

bool needs_other_code(Tokens tokens) {
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const std::string_view next = tokens[tokens[at + 1] == "static" ? at + 2 : at + 1];
    if (tokens[at] == "package" || (tokens[at] == "org" && next == ".") ||
        (is_among(tokens[at], {"import", "using"}) &&
         !is_among(next, {"java", "javax", "javafx", "System", "(", "var"}))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::string without_unused_code(const std::string& text, std::string_view entry) {
  const std::string untested = without_test_code(text, entry);
  Draft draft(untested, Comments::slashes);
  if (untested != text || needs_other_code(draft.tokens())) {
    const std::vector<Member> members = members_of(draft.tokens(), entry);
    Names used{entry};
    for (std::size_t known = 0; known != used.size();) {
      known = used.size();
      gather_names(members, used);
    }
    blank_unused(members, used, draft);
  }
  return draft.text();
}

}  // namespace chessboard::cli

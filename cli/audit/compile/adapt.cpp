#include "audit/compile/adapt.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>

#include "audit/verdict.hpp"

namespace chessboard::cli {
namespace {

/// Calls `visit` with the tokens from each one on that stands outside all braces.
template <class Visit>
void at_top_level(Tokens tokens, Visit visit) {
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (depth == 0) {
      visit(tokens.subspan(at));
    }
    depth += (tokens[at] == "{" ? 1 : 0) - (tokens[at] == "}" ? 1 : 0);
  }
}

/// The tokens up to and with a semicolon; none if `opener` comes first.
Tokens statement_at(Tokens tokens, std::string_view opener = "{") {
  const auto end =
      std::ranges::find_if(tokens, [&](auto one) { return one == ";" || one == opener; });
  return end != tokens.end() && *end == ";" ? Tokens(tokens.begin(), end + 1) : Tokens();
}

/// A write-up often shows the methods alone. They get a class, after the file's directives.
std::string with_a_class(const std::string& text, const SolutionFile& source) {
  const std::vector<std::string_view> tokens = tokens_of(text, Comments::slashes);
  bool is_bare = false;
  at_top_level(tokens, [&](Tokens rest) { is_bare = is_bare || rest[0] == source.entry.name; });
  if (!is_bare) {
    return text;
  }
  Tokens code = tokens;
  while (is_among(token_at(code, 0), {"package", "import", "using"}) &&
         !statement_at(code).empty()) {
    code = code.subspan(statement_at(code).size());
  }
  const std::size_t start =
      code.empty() ? 0 : static_cast<std::size_t>(code[0].data() - text.data());
  return fmt::format("{}class Solution {{ {}\n}}", text.substr(0, start), text.substr(start));
}

/// Whether a Rust path starts in the rest of its author's project. A judge's crates do not count.
bool is_elsewhere(std::string_view root, Tokens file) {
  return is_word(root) &&
         !is_among(root, {"std", "core", "alloc", "self", "rand", "itertools", "regex"}) &&
         !has_run(file, {"mod", root, "{"}) && !has_run(file, {"enum", root}) &&
         !has_run(file, {":", root, ";"});
}

/// The tokens up to and with the braces that follow.
Tokens block_at(Tokens tokens) {
  const Tokens body(std::ranges::find(tokens, "{"), tokens.end());
  return body.empty() ? body : Tokens(tokens.begin(), bracketed(body).end());
}

/// Returns what must be added to the file for a `using` to compile, or else blanks it.
std::string mend_using(Tokens directive, Draft& draft) {
  if (directive.size() < 3 || directive[1] == "(" || has_run(directive, {"new"}) ||
      (is_word(directive[2]) && directive[1] != "static")) {
    return "";  // It is the statement of that name.
  }
  const bool alias = directive[2] == "=";
  if (!alias && directive[1] != "static") {
    return fmt::format("namespace {} {{ partial class ChessboardAuditFiller {{}} }}\n",
                       std::string_view(directive[1].begin(), directive.back().begin()));
  }
  const std::string_view last = directive[directive.size() - 2];
  const auto is_declared = [&](std::string_view kind) {
    return has_run(draft.tokens(), {kind, last});
  };
  if (!has_run(directive, {"System"}) &&
      std::ranges::none_of(std::array{"class", "struct", "enum", "namespace"}, is_declared)) {
    draft.overwrite(directive);
  }
  return "";
}

}  // namespace

std::string adapt_java(const std::string& text, const SolutionFile& source) {
  const std::string classes = with_a_class(text, source);
  Draft draft(classes, Comments::slashes);
  at_top_level(draft.tokens(), [&](Tokens rest) {
    const std::string_view root = token_at(rest, token_at(rest, 1) == "static" ? 2 : 1);
    if (rest[0] == "package" || (rest[0] == "import" && !is_among(root, {"java", "javax"}))) {
      draft.overwrite(statement_at(rest));
    } else if (rest[0] == "public") {  // A class that is not public may be in a file of any name.
      draft.overwrite(rest.first(1));
    }
  });
  return "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
         "import java.util.stream.*; import java.util.concurrent.*; import java.util.regex.*; "
         "import java.util.concurrent.atomic.*; import javafx.util.*; " +
         draft.text();
}

std::string adapt_csharp(const std::string& text, const SolutionFile& source) {
  const std::string classes = with_a_class(text, source);
  Draft draft(classes, Comments::slashes);
  const Tokens tokens = draft.tokens();
  if (source.whole && !has_run(tokens, {"Main"})) {
    throw BuildError(
        "it has no Main method, and the installed C# compiler is too old for statements outside "
        "one");
  }
  std::string closers;
  std::string namespaces;
  // Mono's compiler knows neither `namespace Name;`, `global using` nor `#nullable`.
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const Tokens rest = tokens.subspan(at);
    if (rest[0] == "namespace" && !statement_at(rest).empty()) {
      draft.overwrite(statement_at(rest).last(1), "{");
      closers += "}";
    } else if (rest[0] == "global" && rest[1] == "using") {
      draft.overwrite(rest.first(1));
    } else if (rest[0] == "#" && rest[1] == "nullable") {
      draft.overwrite(rest.first(3));
    } else if (rest[0] == "using") {
      namespaces += mend_using(statement_at(rest), draft);
    }
  }
  return "using System; using System.Collections; using System.Collections.Generic; "
         "using System.Linq; using System.Text; using System.Numerics;\n#line 1\n" +
         draft.text() + "\n" + closers + namespaces;
}

std::string adapt_rust(const std::string& text, const SolutionFile& source) {
  if (source.whole) {
    return text;
  }
  Draft draft(text, Comments::rust);
  at_top_level(draft.tokens(), [&](Tokens rest) {
    const std::string_view next = token_at(rest, 1);
    const std::string_view third = token_at(rest, 2);
    // An attribute before an item that goes still needs something to stand on.
    constexpr std::string_view nothing = "use{};";
    if ((rest[0] == "use" && is_elsewhere(next, draft.tokens())) ||
        (rest[0] == "extern" && next == "crate" && is_elsewhere(third, draft.tokens())) ||
        (rest[0] == "mod" && third == ";")) {
      draft.overwrite(statement_at(rest, ""), nothing);
    } else if (rest[0] == "fn" && next == "main") {
      draft.overwrite(block_at(rest), nothing);
    } else if (rest[0] == "#" && next == "!" && third == "[" && token_at(rest, 3) == "feature") {
      draft.overwrite(rest.first(2 + bracketed(rest.subspan(2)).size()));
    } else if (rest[0] == "impl" && is_among(next, {"crate", "super"})) {
      // Of a trait that is not here, only a method that is the solution itself is kept.
      const Tokens block = block_at(rest);
      const auto word_for = std::ranges::find(block, "for");
      if (word_for != block.end()) {
        const bool is_solution = line_of(block[0], text) <= source.entry.line &&
                                 source.entry.line <= line_of(block.back(), text);
        draft.overwrite(is_solution ? Tokens(block.begin() + 1, word_for + 1) : block);
      }
    }
  });
  const Entry& entry = source.entry;
  std::string callee = entry.scope.empty() ? entry.name : entry.scope + "::" + entry.name;
  if (contains(entry.parameters, "self")) {
    callee = fmt::format("({} {{}}).{}", entry.scope, entry.name);
  }
  const bool has_solution = has_run(draft.tokens(), {"struct", "Solution"});
  return fmt::format(
      "{}\n{}use std::collections::*;\n#[macro_use] #[path = \"driver.rs\"] mod chessboard_audit;\n"
      "chessboard_audit_drive!(|q| {}({}));\n",
      draft.text(), has_solution ? "" : "pub struct Solution; ", callee,
      entry.pairs ? "q.rows as _, q.columns as _, q.board(0), q.board(1)" : "q.board(0)");
}

}  // namespace chessboard::cli

#include "audit/source/adapt.hpp"

#include <algorithm>
#include <string_view>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

/// Blanks those tokens of the top level that `unwanted` counts, from the start of what it is given.
template <class Unwanted>
std::string without(const std::string& text, Unwanted unwanted) {
  const std::vector<std::string_view> tokens = tokens_of(text, Comments::slashes);
  std::string result = text;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Tokens rest = Tokens(tokens).subspan(at);
    for (const std::string_view token : rest.first(depth == 0 ? unwanted(rest) : 0)) {
      std::fill_n(result.begin() + (token.data() - text.data()), token.size(), ' ');
    }
    depth += (tokens[at] == "{" ? 1 : 0) - (tokens[at] == "}" ? 1 : 0);
  }
  return result;
}

/// How many tokens there are up to and with a semicolon; 0 if a block opens first.
std::size_t statement_length(Tokens tokens) {
  const auto end = std::ranges::find_if(tokens, [](auto one) { return one == ";" || one == "{"; });
  return end != tokens.end() && *end == ";" ? static_cast<std::size_t>(end - tokens.begin()) + 1
                                            : 0;
}

/// The `a` of `import a.b;` or `import static a.b;`.
std::string_view imported_root(Tokens tokens) {
  return tokens.size() < 3 ? "" : tokens[tokens[1] == "static" ? 2 : 1];
}

}  // namespace

std::string adapt_cpp(const std::string& text) {
  std::string result;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> tokens = tokens_of(line, Comments::slashes);
    const bool includes = tokens.size() >= 2 && tokens[0] == "#" && tokens[1] == "include";
    const std::string_view code = line.substr(0, std::min(line.find("//"), line.find("/*")));
    const bool all = code.find("bits/stdc++.h") != std::string_view::npos;
    // A header of the author's own is not here. Most often it only includes the library.
    if (includes && (all || code.find('"') != std::string_view::npos)) {
      result += "#include AUDIT_LIBRARY ";
      result += line.substr(code.size());
    } else {
      result += line;
    }
    result += '\n';
  }
  return result;
}

std::string adapt_java(const std::string& text) {
  // A class that is not public may be in a file of any name.
  const auto unwanted = [](Tokens tokens) -> std::size_t {
    const std::string_view root = imported_root(tokens);
    const bool foreign = tokens[0] == "import" && root != "java" && root != "javax";
    if (tokens[0] == "package" || foreign) {
      return statement_length(tokens);
    }
    return tokens[0] == "public" ? 1 : 0;
  };
  return "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
         "import java.util.stream.*; " +
         without(text, unwanted);
}

std::string adapt_csharp(const std::string& text) {
  // Mono's compiler does not know `namespace Name;`.
  const auto unwanted = [&](Tokens tokens) -> std::size_t {
    const std::size_t length = tokens[0] == "using" ? statement_length(tokens) : 0;
    const bool alias = length > 2 && tokens[2] == "=";
    const std::string root(imported_root(tokens));
    if (length > 0 && !alias && root != "System" &&
        text.find("namespace " + root) == std::string::npos) {
      return length;
    }
    return tokens[0] == "namespace" ? statement_length(tokens) : 0;
  };
  return "using System; using System.Collections; using System.Collections.Generic; "
         "using System.Linq; using System.Text;\n#line 1\n" +
         without(text, unwanted);
}

}  // namespace chessboard::cli

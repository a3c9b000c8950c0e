#include "audit/source/prose.hpp"

#include <algorithm>
#include <cctype>

namespace chessboard::cli {
namespace {

/// All the code above is read again for each line.
constexpr std::size_t max_lines_read = 2000;

bool starts_code(Tokens words, std::string_view line, Comments comments) {
  const bool is_directive =
      words[0] == "#" &&
      is_among(token_at(words, 1),
               {"include", "define", "undef", "pragma", "if", "ifdef", "ifndef", "else", "elif",
                "endif", "nullable", "region", "endregion", "[", "!"});
  const bool is_keyword = is_among(
      words[0],
      {"class",  "struct", "enum",      "template", "typedef",  "using",  "namespace", "static",
       "inline", "const",  "constexpr", "auto",     "int",      "long",   "unsigned",  "bool",
       "void",   "std",    "vector",    "public",   "private",  "import", "from",      "def",
       "if",     "else",   "for",       "while",    "try",      "except", "with",      "package",
       "func",   "type",   "var",       "let",      "function", "export", "module",    "fn",
       "pub",    "impl",   "use",       "where"});
  const bool is_statement = comments == Comments::hash
                                ? is_word(words[0]) &&
                                      is_among(token_at(words, 1), {"=", "(", ".", ",", "["}) &&
                                      (contains(line, "=") || contains(line, "("))
                                : is_among(words.back(), {";", "{", "}", "\\"});
  return is_directive || is_keyword || is_statement ||
         is_among(words[0], {"@", "[", "{", "}", ")", "]"});
}

}  // namespace

std::optional<Unprosed> without_prose(const SolutionFile& source) {
  const Comments comments = source.language->comments;
  if (lines_of(source.text).size() > max_lines_read) {
    return std::nullopt;
  }
  Unprosed found{source, {}};
  std::string& text = found.source.text;
  text.clear();
  bool has_begun = false;
  for (std::size_t number = 1; const std::string_view line : lines_of(source.text)) {
    // Only the code that is kept says what is open, since prose may hold any signs.
    const std::string so_far = text + "here";
    const std::vector<std::string_view> above = tokens_of(so_far, comments);
    const auto count = [&](const char* signs) {
      return std::ranges::count_if(above,
                                   [&](std::string_view token) { return contains(signs, token); });
    };
    const bool at_top_level =
        token_at(above, above.size() - 1) == "here" && count("([{") == count(")]}");
    const std::vector<std::string_view> words = tokens_of(line, comments);
    const bool in_body =
        has_begun && !line.empty() && std::isspace(static_cast<unsigned char>(line[0])) != 0;
    if (at_top_level && !words.empty() && !in_body && !starts_code(words, line, comments) &&
        !contains(line, "/*") && !contains(line, R"(""")")) {
      found.lines.push_back(number);
    } else {
      text += line;
      has_begun = has_begun || (at_top_level && !words.empty());
    }
    text += '\n';
    ++number;
  }
  const std::optional<Entry> entry = find_entry(text, comments);
  found.source.entry = entry.value_or(source.entry);
  return found.lines.empty() ? std::nullopt : std::optional(found);
}

}  // namespace chessboard::cli

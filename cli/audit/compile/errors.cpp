#include "audit/compile/errors.hpp"

#include <algorithm>
#include <charconv>
#include <list>

#include <fmt/format.h>

#include "audit/sandbox/trace.hpp"
#include "audit/source/headers.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t max_errors = 6;

bool is_error(std::string_view line) {
  return (contains(line, ": error") && !line.starts_with("collect2")) ||
         contains(line, ": fatal error") || contains(line, "undefined reference") ||
         contains(line.substr(0, 14), "solution.go:");
}

/// The number in `solution.c:12` or `solution.cs(12,`, or 0.
std::size_t line_named(std::string_view message, const std::string& file) {
  std::size_t number = 0;
  if (const std::size_t at = message.find(file); at != std::string_view::npos) {
    message.remove_prefix(std::min(at + file.size() + 1, message.size()));
    std::from_chars(message.data(), message.data() + message.size(), number);
  }
  return number;
}

struct CompileError {
  std::size_t line = 0;
  std::string text;
};

/// One in the library is put at the line that led there, and one in the driver at the function.
std::list<CompileError> errors_in(const Ending& built, const SolutionFile& source) {
  const std::string file = source.language->file_name();
  const std::size_t last_line = lines_of(source.text).size();
  std::list<CompileError> errors;
  std::size_t led_from = source.entry.line;
  for (const std::string_view message : lines_of(built.errors)) {
    const std::size_t line = line_named(message, file);
    const bool is_users = line > 0 && line <= last_line;
    led_from = is_users ? line : led_from;
    if (message.starts_with("  symbol:") && !errors.empty()) {
      errors.back().text += fmt::format("\n{}", message);
    } else if (is_error(message)) {
      const bool in_header = !source.folder.empty() && message.starts_with(source.folder + "/");
      const std::string_view words = message.substr(std::min(message.find(": "), message.size()));
      errors.push_back({led_from, is_users || in_header
                                      ? std::string(message)
                                      : fmt::format("{}:{}{}", file, led_from, words)});
    }
  }
  errors.resize(std::min(errors.size(), max_errors));
  // g++ reads the methods of a class only after its end.
  errors.sort([](const CompileError& a, const CompileError& b) { return a.line < b.line; });
  return errors;
}

/// A compiler notices a missing brace only much later. The indentation tells which one it is.
std::optional<std::size_t> unclosed_brace(const SolutionFile& source) {
  const std::string_view text = source.text;
  const auto indent = [&](std::string_view token) {
    const std::size_t start =
        text.rfind('\n', static_cast<std::size_t>(token.data() - text.data())) + 1;
    return text.find_first_not_of(" \t", start) - start;
  };
  std::vector<std::string_view> open;
  std::optional<std::string_view> suspect;
  for (const std::string_view token : tokens_of(text, source.language->comments)) {
    if (token == "{") {
      open.push_back(token);
    } else if (token == "}" && !open.empty()) {
      suspect = !suspect && indent(token) < indent(open.back()) ? open.back() : suspect;
      open.pop_back();
    }
  }
  return open.empty() ? std::nullopt : std::optional(line_of(suspect.value_or(open.back()), text));
}

/// What the file asks for and did not get, as far as that bears on the errors.
std::string absent_parts(const SolutionFile& source, std::string_view errors) {
  std::string text;
  for (const std::string_view line : lines_of(source.text)) {
    const std::string_view name = included_by(line);
    if (name.starts_with('"') && !may_read(source, header_in(source.folder, name).value_or("")) &&
        about_withheld(source, name).empty()) {
      text += fmt::format("\nIts header {} does not lie beside it.", name);
    }
    const std::vector<std::string_view> words = tokens_of(line, Comments::slashes);
    if (words.size() > 3 && words[0] == "import" && words.back() == ";" &&
        !contains(line, " java") &&
        contains(errors, fmt::format(" {}\n", words[words.size() - 2]))) {
      text += fmt::format("\nThe library of `{}` is not installed.", trimmed(line));
    }
  }
  return text;
}

}  // namespace

std::size_t count_errors(const Ending& built) {
  return static_cast<std::size_t>(std::ranges::count_if(lines_of(built.errors), is_error));
}

std::string explain_errors(const Ending& built, const SolutionFile& source) {
  const std::string file = source.language->file_name();
  // An unclosed comment hides the braces after it, and the compiler names its line.
  const bool in_comment =
      contains(built.errors, "unterminated comment") || contains(built.errors, "unclosed comment");
  if (const auto line = unclosed_brace(source); line && !in_comment) {
    return fmt::format("it does not compile\n{}:{}: error: a {{ on this line is never closed", file,
                       *line);
  }
  const std::list<CompileError> errors = errors_in(built, source);
  if (errors.empty()) {
    return "the compiler " + describe(built);
  }
  const std::vector<std::string_view> code = lines_of(source.text);
  std::string lack;
  std::string list;
  for (const auto& [line, text] : errors) {
    lack = lack.empty() ? lack_behind(text, token_at(code, line - 1), *source.language) : lack;
    list += "\n" + text;
  }
  // No list can hold all that came after C# 7, so no error of that compiler is called a mistake.
  const char* const plainly =
      source.language->name == "C#"
          ? "it does not compile as C# 7, which is the newest that the installed compiler knows"
          : "it does not compile";
  return (lack.empty() ? plainly : lack) + list + absent_parts(source, list + "\n");
}

}  // namespace chessboard::cli

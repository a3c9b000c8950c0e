#include "audit/sandbox/trace.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t lines_at_each_end = 4;

bool is_frame(std::string_view line) {
  const std::string_view words = trimmed(line);
  return words.data() != line.data() &&
         (words.starts_with("at ") || words.starts_with("from ") || words.starts_with("..."));
}

/// What a runtime says of the crash, from the line where its report starts.
std::string cause_at(Tokens report, std::string_view mark) {
  const std::string_view first = report[0].substr(report[0].find(mark));
  if (contains(mark, "Sanitizer")) {  // The rest has addresses, which change from run to run.
    const auto last =
        std::ranges::find_if(report, [](auto one) { return one.starts_with("SUMMARY: "); });
    const std::string_view words = last == report.end() ? first.substr(7) : last->substr(9);
    return std::string(words.substr(0, words.find(' ', words.find(' ') + 1)));
  }
  if (first.ends_with(':') || token_at(report, 1).starts_with("  what():")) {
    const std::string_view next = trimmed(token_at(report, 1));
    return first.ends_with(':') ? std::string(next) : fmt::format("{}, {}", first, next);
  }
  return std::string(first.substr(
      0, first.rfind("', ") == std::string_view::npos ? first.size() : first.rfind("', ") + 1));
}

}  // namespace

std::string_view place_in(std::string_view line, const std::string& folder) {
  const bool in_header =
      !folder.empty() && line.starts_with(folder + "/") && !contains(line, "/chessboard-audit-");
  line.remove_prefix(in_header ? 0 : std::min(line.find("solution."), line.size()));
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || colon + 1 == line.size() ||
      std::isdigit(static_cast<unsigned char>(line[colon + 1])) == 0) {
    return {};
  }
  line = line.substr(0, line.find_first_not_of(":0123456789", colon));
  return line.substr(0, line.find_last_not_of(':') + 1);
}

std::string describe(const Ending& ending) {
  std::vector<std::string_view> lines;
  for (const std::string_view line : lines_of(ending.errors)) {
    // Of a row of frames only the first is kept, so that the line above them is too.
    if (!trimmed(line).empty() && (lines.empty() || !is_frame(line) || !is_frame(lines.back()))) {
      lines.push_back(line);
    }
  }
  if (lines.size() > (2 * lines_at_each_end) + 1) {
    *lines.erase(lines.begin() + lines_at_each_end, lines.end() - lines_at_each_end - 1) = "...";
  }
  return ending.cause != Ending::Cause::exit || lines.empty()
             ? ending.text
             : fmt::format("{}\n{}", ending.text, fmt::join(lines, "\n"));
}

std::string describe_crash(const Ending& ending, const std::string& folder) {
  // Of C and C++, Go, Rust, Mono and Node. The other drivers write a last line of their own.
  constexpr std::array marks{
      "runtime error: ",           "terminate called", "Assertion `",   "Assertion '",
      "ERROR: AddressSanitizer: ", "panic: ",          "fatal error: ", "panicked at ",
      "Unhandled Exception:",      "FATAL ERROR: "};
  const std::vector<std::string_view> lines = lines_of(ending.errors);
  if (ending.cause != Ending::Cause::exit) {
    return ending.text;
  }
  for (const std::string_view mark : marks) {
    const Tokens report(std::ranges::find_if(lines, [&](auto one) { return contains(one, mark); }),
                        lines.end());
    if (!report.empty()) {
      const auto own =
          std::ranges::find_if(report, [&](auto one) { return !place_in(one, folder).empty(); });
      return fmt::format("{}\n{}{}{}", ending.text,
                         own == report.end() ? "" : place_in(*own, folder),
                         own == report.end() ? "" : ": ", cause_at(report, mark));
    }
  }
  if (!lines.empty() && lines.back().starts_with("solution.")) {
    return fmt::format("{}\n{}", ending.text, lines.back());
  }
  return describe(ending);
}

}  // namespace chessboard::cli

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "audit/compile/adapt.hpp"
#include "audit/source/headers.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {
namespace {

/// The driver's macro that makes a board for this parameter, or nothing if it takes none.
std::string board_for(Tokens parameter, const std::set<std::string_view>& sizes, int number,
                      bool may_be_flat) {
  const auto brackets = std::ranges::count(parameter, "[");
  const auto depth = brackets + std::ranges::count(parameter, "*");
  if (depth < (may_be_flat ? 1 : 2)) {
    return "";
  }
  const auto type = std::ranges::find_if(parameter, [](std::string_view token) {
    return !is_among(token, {"const", "unsigned", "signed"});
  });
  if (depth == 2 && (brackets == 0 || (brackets == 1 && !has_run(parameter, {"("})))) {
    return fmt::format("AUDIT_ROWS({},{})", *type, number);
  }
  std::string width = "audit_columns";
  if (depth == 2) {
    const Tokens last(std::ranges::find(parameter.rbegin(), parameter.rend(), "[").base(),
                      parameter.end());
    width.clear();
    for (const std::string_view token : last.first(last.empty() ? 0 : last.size() - 1)) {
      width += sizes.contains(token) ? "audit_columns" : token;
    }
  }
  return fmt::format("AUDIT_ARRAY({},{},{})", *type, number, width);
}

}  // namespace

std::string adapt_includes(const std::string& text, const SolutionFile& source) {
  std::string result;
  for (const std::string_view line : lines_of(text)) {
    const std::string_view name = included_by(line);
    const std::optional<std::string> path = header_in(source.folder, name);
    // A header of the author's own that is not here most often only includes the library.
    if (name.starts_with('"') || name == "<bits/stdc++.h>" || name.starts_with("<gtest/") ||
        name.starts_with("<catch") || name.starts_with("<doctest")) {
      result += path && may_read(source, *path) ? fmt::format("#include \"{}\" ", *path)
                                                : "#include AUDIT_LIBRARY ";
      result.append(name.end(), line.end());
    } else {
      result += line;
    }
    result += '\n';
  }
  return result;
}

std::string call_in_cpp(const Entry& entry) {
  return entry.is_method ? fmt::format("AUDIT_METHOD({},{})", entry.scope, entry.name)
                         : fmt::format("{}::{}", entry.scope, entry.name);
}

// C cannot ask a function for its parameters, so they are read from the text.
std::string call_in_c(const Entry& entry) {
  const std::vector<std::string_view> tokens = tokens_of(entry.parameters, Comments::slashes);
  const int wanted = entry.pairs ? 2 : 1;
  std::vector<std::string> arguments;
  std::set<std::string_view> sizes;
  int boards = 0;
  for (Tokens rest = tokens; !rest.empty();) {
    const Tokens parameter(rest.begin(), std::ranges::find(rest, ","));
    rest = rest.subspan(std::min(parameter.size() + 1, rest.size()));
    if (const std::string board = board_for(parameter, sizes, boards, boards < wanted);
        !board.empty()) {
      arguments.push_back(board);
      ++boards;
    } else if (has_run(parameter, {"*"}) || has_run(parameter, {"["})) {
      arguments.emplace_back("audit_widths");
    } else if (!parameter.empty()) {
      arguments.emplace_back(sizes.empty() ? "audit_rows" : "audit_columns");
      sizes.insert(parameter.back());
    }
  }
  if (boards != wanted ||
      sizes.size() != std::clamp<std::size_t>(sizes.size(), entry.pairs ? 2 : 1, 2)) {
    throw BuildError(entry.pairs ? "it must take (int N, int M, int** A, int** B), or arrays"
                                 : "it must take (int** board, int boardSize, int* boardColSize), "
                                   "or an array and its side");
  }
  const std::string call = fmt::format("{}({})", entry.name, fmt::join(arguments, ","));
  return entry.lacks_return ? fmt::format("AUDIT_NOTHING({})", call) : call;
}

}  // namespace chessboard::cli

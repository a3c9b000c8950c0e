#include <algorithm>
#include <cctype>
#include <numeric>

#include <fmt/format.h>

#include "usage/usage.hpp"

namespace chessboard::cli {
namespace {

/// The fewest letters to add, drop, change or exchange with the next.
std::size_t typos_between(std::string_view typed, std::string_view name) {
  std::vector fewest(typed.size() + 1, std::vector<std::size_t>(name.size() + 1));
  std::iota(fewest[0].begin(), fewest[0].end(), 0);
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(typed[i - 1])) == name[j - 1];
  };
  for (std::size_t i = 1; i <= typed.size(); ++i) {
    fewest[i][0] = i;
    for (std::size_t j = 1; j <= name.size(); ++j) {
      fewest[i][j] = std::min({fewest[i - 1][j] + 1, fewest[i][j - 1] + 1,
                               fewest[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        fewest[i][j] = std::min(fewest[i][j], fewest[i - 2][j - 2] + 1);
      }
    }
  }
  return fewest.back().back();
}

}  // namespace

std::string suggestion(std::string_view word, std::span<const std::string_view> names) {
  const auto typos = [&](std::string_view name) {
    return word.size() > 3 && name.starts_with(word) ? 1 : typos_between(word, name);
  };
  const auto nearest = std::ranges::min_element(names, {}, typos);
  return nearest != names.end() && typos(*nearest) <= (nearest->size() > 6 ? 2 : 1)
             ? fmt::format("; did you mean {}?", *nearest)
             : "";
}

std::optional<std::string> misspelling(const Synopsis& usage,
                                       const std::vector<std::string>& words) {
  std::vector<std::string_view> names;
  const auto name_of = [](const auto& part) -> std::string_view { return part.name; };
  std::ranges::transform(usage.options, std::back_inserter(names), name_of);
  std::ranges::transform(usage.subcommands, std::back_inserter(names), name_of);
  for (const std::string& word : words) {
    const std::string typed = word.substr(0, word.find('='));
    if (const std::string hint = suggestion(typed, names); !hint.empty()) {
      return fmt::format("{} has no {}{}", usage.name, typed, hint);
    }
  }
  return std::nullopt;
}

}  // namespace chessboard::cli

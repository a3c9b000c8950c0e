#include "option_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <set>
#include <stdexcept>

#include <fmt/format.h>

#include "io/certificate/names.hpp"

namespace chessboard::cli {
namespace {

[[noreturn]] void reject(std::string_view option, std::string_view wanted, std::string_view word) {
  throw std::invalid_argument(fmt::format("{}: expected {}, found '{}'", option, wanted, word));
}

template <class Number>
std::optional<Number> to_number(std::string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of(' '), word.size()));
  word = word.substr(0, word.find_last_not_of(' ') + 1);
  Number number{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size()) {
    return std::nullopt;
  }
  return number;
}

std::vector<std::string_view> between_commas(std::string_view word) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= word.size(); start += items.back().size() + 1) {
    items.push_back(word.substr(start, word.find(',', start) - start));
  }
  return items;
}

}  // namespace

std::string parse_path(std::string_view option, std::string_view word) {
  // In `--svg --json` the name was forgotten. A positional name may be anything after `--`.
  if (word.empty() || (option.starts_with("--") && word.starts_with("--"))) {
    reject(option, "a file name", word);
  }
  return std::string(word);
}

Moves parse_moves(std::string_view option, std::string_view word) {
  const auto moves = io::moves_named(word);
  if (!moves) {
    reject(option, "lines, rows, columns or cells", word);
  }
  return *moves;
}

std::vector<std::size_t> parse_pins(std::string_view option, std::string_view word) {
  std::set<std::size_t> pins;
  for (const std::string_view item : between_commas(word)) {
    const auto pin = to_number<std::size_t>(item);
    if (!pin) {
      reject(option, "indices from 0 with commas between, such as 0,3", word);
    }
    pins.insert(*pin);
  }
  return {pins.begin(), pins.end()};
}

Pairs parse_pairs(std::string_view option, std::string_view word) {
  std::vector<LinePair> pairs;
  for (const std::string_view item : between_commas(word)) {
    if (item == "none") {
      continue;  // Repeated flags are joined, so it may stand among pairs.
    }
    const std::size_t dash = item.find('-');
    const auto a = to_number<std::size_t>(item.substr(0, dash));
    const auto b = to_number<std::size_t>(item.substr(dash + 1));
    if (dash == std::string_view::npos || !a || !b) {
      reject(option, "pairs of indices from 0 with commas between, such as 0-1,1-3, or none", item);
    }
    if (a == b) {
      reject(option, "two different places, since a line cannot swap with itself", item);
    }
    pairs.push_back({*a, *b});
  }
  return pairs;
}

std::uint64_t parse_whole(std::string_view option, std::string_view word) {
  const auto number = to_number<std::uint64_t>(word);
  if (!number) {
    reject(option, "a whole number from 0 to 2^64 - 1", word);
  }
  return *number;
}

Seconds parse_seconds(std::string_view option, std::string_view word) {
  const auto seconds = to_number<double>(word);
  if (!seconds || !std::isfinite(*seconds) || *seconds <= 0) {
    reject(option, "a number of seconds above 0, such as 2.5", word);
  }
  return Seconds{*seconds};
}

}  // namespace chessboard::cli

#include "option_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <optional>
#include <set>
#include <stdexcept>

#include <fmt/format.h>

#include "io/core/encoding.hpp"
#include "io/core/open.hpp"
#include "properties/core/rule_table.hpp"
#include "usage/usage.hpp"

namespace chessboard::cli {
namespace {

[[noreturn]] void reject(std::string_view option, std::string_view wanted, std::string_view word,
                         std::string_view hint = "") {
  throw std::invalid_argument(
      fmt::format("{}: expected {}, found '{}'{}", option, wanted, word, hint));
}

template <class Number>
std::optional<Number> to_number(std::string_view word) {
  word = io::trim_start(word, " ");
  word = word.substr(0, word.find_last_not_of(' ') + 1);
  Number number{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size()) {
    return std::nullopt;
  }
  return number;
}

using TakeItem = std::function<void(std::string_view item)>;

void for_each_item_in_file(const std::string& path, const TakeItem& take) {
  constexpr std::size_t longest_item = 64;
  io::Source source = io::decoded(io::open_file(path));
  const auto parts_items = [](int byte) {
    return io::is_space(byte) || byte == ',' || byte == ';';
  };
  bool any = false;
  while (source.peek() != io::Source::end) {
    if (parts_items(source.peek())) {
      source.skip();
      continue;
    }
    std::size_t length = 1;
    while (length < longest_item && source.peek(length) != io::Source::end &&
           !parts_items(source.peek(length))) {
      ++length;
    }
    try {
      take(source.ahead(length).substr(0, length));
    } catch (const std::invalid_argument& refusal) {
      source.fail(refusal.what());
    }
    source.take(length);
    any = true;
  }
  if (!any) {
    source.fail("the file lists nothing. If that is meant, write none");
  }
}

void for_each_item(std::string_view option, const std::vector<std::string>& words,
                   const TakeItem& take) {
  const TakeItem take_any = [&](std::string_view item) {
    if (item != "none") {
      take(item);
    }
  };
  for (const std::string_view word : words) {
    if (word.starts_with('@')) {
      for_each_item_in_file(parse_path(option, word.substr(1)), take_any);
      continue;
    }
    for (std::size_t start = 0, end = 0; start <= word.size(); start = end + 1) {
      end = std::min(word.find(',', start), word.size());
      take_any(word.substr(start, end - start));
    }
  }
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
  const auto moves = properties::moves_named(word);
  if (!moves) {
    reject(option, "lines, rows, columns or cells", word,
           suggestion(word, properties::names_of_moves));
  }
  return *moves;
}

std::vector<std::size_t> parse_pins(std::string_view option,
                                    const std::vector<std::string>& words) {
  std::set<std::size_t> pins;
  for_each_item(option, words, [&](std::string_view item) {
    const auto pin = to_number<std::size_t>(item);
    if (!pin) {
      reject(option, "indices from 0 with commas between, such as 0,3", item);
    }
    pins.insert(*pin);
  });
  return {pins.begin(), pins.end()};
}

Pairs parse_pairs(std::string_view option, const std::vector<std::string>& words) {
  std::vector<LinePair> pairs;
  for_each_item(option, words, [&](std::string_view item) {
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
  });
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

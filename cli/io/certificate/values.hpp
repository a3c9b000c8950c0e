#pragma once

// The small values that a certificate is made of. Each throws a json::Mistake if it is not there.

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <chessboard/board.hpp>

#include "json.hpp"

namespace chessboard::io {

template <class Number>
std::optional<Number> as_number(const json::Value& value) {
  const char* const last = value.token.data() + value.token.size();
  Number result = 0;
  const auto [end, error] = std::from_chars(value.token.data(), last, result);
  return error == std::errc{} && end == last ? std::optional(result) : std::nullopt;
}

// Past 2^53, programs that hold JSON numbers as doubles round them.
inline std::uint64_t number(const json::Value& value,
                            std::string_view wanted = "a whole number from 0 to 2^53 - 1") {
  const auto result = as_number<std::uint64_t>(value);
  if (!result || *result >= std::uint64_t{1} << 53U) {
    value.reject(wanted);
  }
  return *result;
}

template <class Pair, class Read>
Pair pair(const json::Value& value, Read read) {
  if (value.list().size() != 2) {
    throw json::Mistake(value.place,
                        "expected a list of 2 items, found " + std::to_string(value.items.size()));
  }
  return {read(value.items[0]), read(value.items[1])};
}

template <class Pair>
Pair two_numbers(const json::Value& value) {
  return pair<Pair>(value, [](const json::Value& item) { return number(item); });
}

inline Axis axis(const json::Value& value, std::string_view wanted = R"("rows" or "columns")") {
  if (value.text != "rows" && value.text != "columns") {
    value.reject(wanted);
  }
  return value.text == "rows" ? Axis::rows : Axis::columns;
}

}  // namespace chessboard::io

#pragma once

// JSON values that know where they stand in the text, which nlohmann::json's own do not.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "io/core/source.hpp"

namespace chessboard::io::json {

inline constexpr std::size_t max_depth = 16;
inline constexpr std::size_t max_values = std::size_t{1} << 20U;
/// The most text that one value, or all values that are kept, may take.
inline constexpr std::size_t max_kept_bytes = std::size_t{1} << 24U;
/// Room for the longest list of moves that the solver writes, also when it is indented.
inline constexpr std::uint64_t max_bytes = std::uint64_t{1} << 31U;

struct Mistake : std::runtime_error {
  Mistake(Place where, const std::string& cause) : std::runtime_error(cause), place(where) {}
  Place place;
};

struct Value {
  /// As written; of a list or an object, the opening bracket.
  std::string token;
  Place place;
  /// Of a string, its characters.
  std::string text{};
  /// Of a list, its items. Of an object, its keys and values in turn.
  std::vector<Value> items{};

  /// Throws the Mistake "expected `wanted`, found" this value.
  [[noreturn]] void reject(std::string_view wanted) const;

  // These throw a Mistake if the value is of another kind.
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] const std::vector<Value>& list() const;
  /// The value under `key` in an object; null if there is none.
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[nodiscard]] const Value& at(std::string_view key) const;
  /// An object has no key but these, and none twice.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys));
  }

 private:
  [[nodiscard]] const std::vector<Value>& members() const;
};

/// Is offered each item of a list, with the lists and objects around it, the outermost first. An
/// item that it takes is not kept, so it counts neither to `max_values` nor to `max_kept_bytes`.
using Take = std::function<bool(std::span<const Value> around, const Value& item)>;

/// Parses as the text arrives.
Value parse(Source& source, const Take& take);

/// The start of `text`, safe to show in a message.
std::string excerpt(std::string_view text, std::size_t limit = 40);

/// Any bytes as a JSON string in ASCII, which is safe on a terminal.
std::string quote(std::string_view bytes);

}  // namespace chessboard::io::json

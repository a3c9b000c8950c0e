#pragma once

// A generator is a plain function over a source of choices, which a seed or a fuzzer's bytes
// supply. The same choices must give the same board under any compiler, so generators use no
// standard distribution, no std::shuffle, and never two draws in one expression.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "properties/core/split_mix.hpp"

namespace chessboard::properties {

class Choices {
 public:
  virtual ~Choices() = default;

  /// One of 0 to bound - 1.
  virtual std::size_t below(std::size_t bound) = 0;

  std::size_t between(std::size_t low, std::size_t high) { return low + below(high - low + 1); }
  /// From `low` (at least 1) to `high`, as often between 10 and 20 as between 1,000 and 2,000.
  std::size_t log_uniform(std::size_t low, std::size_t high) {
    const auto width = [](std::size_t number) {
      return static_cast<std::size_t>(std::bit_width(number));
    };
    const std::size_t start = std::size_t{1} << (between(width(low), width(high)) - 1);
    return between(std::max(low, start), std::min(high, (2 * start) - 1));
  }
  bool one_in(std::size_t odds) { return below(odds) == odds - 1; }
  bool coin() { return one_in(2); }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }
  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t size = items.size(); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }
};

class SeededChoices : public Choices {
 public:
  explicit SeededChoices(std::uint64_t seed) : state_(seed) {}

  std::size_t below(std::size_t bound) override { return split_mix(state_) % bound; }

 private:
  std::uint64_t state_;
};

/// Choices from a fuzzer's input, as few bytes each as the bound needs; then zeros.
class ByteChoices : public Choices {
 public:
  explicit ByteChoices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }

  std::size_t below(std::size_t bound) override {
    std::size_t value = 0;
    for (std::size_t most = bound - 1; most > 0 && !empty(); most >>= 8U) {
      value = (value << 8U) | bytes_.front();
      bytes_ = bytes_.subspan(1);
    }
    return value % bound;
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

}  // namespace chessboard::properties

#pragma once

#include <cstddef>
#include <optional>
#include <sstream>
#include <string>

namespace chessboard::properties {

/// Part `number` of `count`, counted from 1.
struct Shard {
  std::size_t number = 1;
  std::size_t count = 1;
};

/// Reads I/N, as `--shard` takes it.
inline std::optional<Shard> parse_shard(const std::string& text) {
  Shard shard;
  char slash = 0;
  std::istringstream in(text);
  const bool read = text.find_first_not_of("0123456789/") == std::string::npos &&
                    in >> shard.number >> slash >> shard.count && in.eof();
  return read && 1 <= shard.number && shard.number <= shard.count ? std::optional(shard)
                                                                  : std::nullopt;
}

}  // namespace chessboard::properties

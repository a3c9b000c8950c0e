#pragma once

// Each reads the `word` given to `option`, or throws std::invalid_argument that names both.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <chessboard/rules.hpp>

namespace chessboard::cli {

using Seconds = std::chrono::duration<double>;

std::string parse_path(std::string_view option, std::string_view word);
Moves parse_moves(std::string_view option, std::string_view word);
// Each word of a list holds items with commas between, or is `@FILE`. The item `none` adds nothing.
/// In order, each once.
std::vector<std::size_t> parse_pins(std::string_view option, const std::vector<std::string>& words);
/// As they are given.
Pairs parse_pairs(std::string_view option, const std::vector<std::string>& words);
std::uint64_t parse_whole(std::string_view option, std::string_view word);
Seconds parse_seconds(std::string_view option, std::string_view word);

}  // namespace chessboard::cli

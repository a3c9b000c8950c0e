#pragma once

// What the library is measured against. Only these are built with -O3 -march=native.

#include <cstdint>
#include <span>
#include <vector>

namespace chessboard::bench {

/// The classic puzzle on a square board, as it is usually solved. It does not validate its input.
int usual_solution(const std::vector<std::vector<int>>& board);

/// These read every word and do as little else as they can.
std::uint64_t read_all(std::span<const std::uint64_t> words);
std::uint64_t read_both(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b);

}  // namespace chessboard::bench

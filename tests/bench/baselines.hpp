#pragma once

// What the library is measured against. Only these are built with -O3 -march=native.

#include <cstdint>
#include <span>
#include <vector>

namespace chessboard::bench {

/// The classic puzzle on a square board, as it is usually solved. It does not validate its input.
int usual_solution(const std::vector<std::vector<int>>& board);

/// Cell swaps between two boards of one shape, by the usual double loop. It does not validate.
int usual_min_swaps(const std::vector<std::vector<int>>& from,
                    const std::vector<std::vector<int>>& to);

/// These read every cell or word and do as little else as they can. `read_rows` takes rows of 16
/// to 32 cells.
int read_rows(const std::vector<std::vector<int>>& board);
std::uint64_t read_all(std::span<const std::uint64_t> words);
std::uint64_t read_both(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b);

}  // namespace chessboard::bench

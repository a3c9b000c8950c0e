#pragma once

#include <cstdint>
#include <span>

namespace chessboard::compiled::host {

struct Block {
  std::uint64_t begin;
  std::uint64_t size;
};

struct Heap {
  std::uint64_t begin;
  std::uint64_t end;
  std::span<const Block> blocks;
};

/// What has been allocated so far, and not freed. From now on the C library allocates.
Heap close_heap();

/// Whether loaded code has asked for the marks of engine/marks.hpp.
bool has_marks();

}  // namespace chessboard::compiled::host

// While the code is being loaded, the host allocates for it and notes each size. So the engine
// knows the bounds of what a global's constructor has allocated.

#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "host/runtime.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name,misc-use-internal-linkage):
// these are the C library's names.
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* pointer, std::size_t size);
void __libc_free(void* pointer);
}

namespace chessboard::compiled::host {
namespace {

constexpr std::size_t heap_size = std::size_t{1} << 30U;
constexpr std::size_t gap = 64;
constexpr std::uint64_t freed = ~std::uint64_t{0};

/// The blocks, and after them a list of them.
std::byte* heap = nullptr;
std::size_t used = gap;
std::span<Block> blocks;
bool is_closed = false;

std::uint64_t address_of(const void* pointer) { return reinterpret_cast<std::uint64_t>(pointer); }

/// All zeros. Null if there is no room.
void* allocate(std::size_t size) {
  if (heap == nullptr) {
    heap = static_cast<std::byte*>(mmap(nullptr, 2 * heap_size, PROT_READ | PROT_WRITE,
                                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    blocks = {reinterpret_cast<Block*>(heap + heap_size), 0};
  }
  if (size > heap_size || used + size + (2 * gap) > heap_size) {
    return nullptr;
  }
  std::byte* const begin = heap + used;  // NOLINT(misc-const-correctness): the caller writes.
  used += ((size + gap - 1) / gap * gap) + gap;
  blocks = {blocks.data(), blocks.size() + 1};
  blocks.back() = {address_of(begin), size};
  return begin;
}

/// Null for a block of the C library's.
Block* block_at(const void* pointer) {
  const auto found = std::ranges::lower_bound(blocks, address_of(pointer), {}, &Block::begin);
  return found != blocks.end() && found->begin == address_of(pointer) ? &*found : nullptr;
}

}  // namespace

Heap close_heap() {
  is_closed = true;
  const auto gone = std::ranges::remove(blocks, freed, &Block::size);
  blocks = blocks.first(blocks.size() - gone.size());
  return {address_of(heap), address_of(heap) + heap_size, blocks};
}

extern "C" {

void* malloc(std::size_t size) noexcept { return is_closed ? __libc_malloc(size) : allocate(size); }

void* calloc(std::size_t count, std::size_t size) noexcept {
  std::size_t bytes = 0;
  return is_closed || __builtin_mul_overflow(count, size, &bytes) ? __libc_calloc(count, size)
                                                                  : allocate(bytes);
}

void free(void* pointer) noexcept {
  if (Block* const block = block_at(pointer)) {
    block->size = freed;
  } else {
    __libc_free(pointer);
  }
}

void* realloc(void* pointer, std::size_t size) noexcept {
  const Block* const block = block_at(pointer);
  if (block == nullptr) {
    return pointer == nullptr ? malloc(size) : __libc_realloc(pointer, size);
  }
  void* const moved = malloc(size);
  if (moved != nullptr) {
    std::memmove(moved, pointer, std::min(size, block->size));
    free(pointer);
  }
  return moved;
}

/// The C library has one address for this and `memmove`, and the engine must tell them apart.
void* memcpy(void* to, const void* from, std::size_t size) noexcept {
  return memmove(to, from, size);
}

void __sanitizer_annotate_contiguous_container(const void* begin, const void* /*end*/,
                                               const void* /*old_middle*/, const void* middle) {
  if (Block* const block = block_at(begin)) {
    block->size = address_of(middle) - address_of(begin);
  }
}
}

}  // namespace chessboard::compiled::host
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name,misc-use-internal-linkage)

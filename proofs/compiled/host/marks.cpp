// What code that was compiled with -fsanitize=address calls to keep the marks of engine/marks.hpp.
// The engine runs these like any other code, and does the checking. Natively nothing is checked.

#include "engine/marks.hpp"

#include <sys/mman.h>

#include <array>
#include <cstring>

#include "host/runtime.hpp"

namespace chessboard::compiled::host {
namespace {

using Address = std::uint64_t;

bool is_mapped = false;

std::uint8_t* marks_at(Address address) {
  return reinterpret_cast<std::uint8_t*>(mark_of(address));  // NOLINT(performance-no-int-to-ptr)
}

void mark(Address begin, Address end, std::uint8_t value) {
  std::memset(marks_at(begin), value, mark_of(end) - mark_of(begin));
}

/// Marks what follows a variable.
void mark_gap(Address variable_end, Address gap_end) {
  mark(variable_end, gap_end, gap_mark);
  if (variable_end % 8 != 0) {
    *marks_at(variable_end) = variable_end % 8;
  }
}

struct Global {
  Address begin;
  std::uint64_t size;
  std::uint64_t size_with_gap;
  std::array<std::uint64_t, 5> unused;
};

constexpr Address array_gap = 32;

}  // namespace

bool has_marks() { return is_mapped; }

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the compilers' names.
extern "C" {

void __asan_init() {
  is_mapped =
      is_mapped ||
      mmap(marks_at(0), mark_of(Address{1} << 47U) - mark_of(0), PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0) != MAP_FAILED;
}

void __asan_register_globals(const Global* globals, std::size_t count) {
  for (const Global& global : std::span(globals, count)) {
    mark_gap(global.begin + global.size, global.begin + global.size_with_gap);
  }
}

void __asan_poison_stack_memory(Address begin, std::size_t size) {
  mark(begin, begin + size + 7, out_of_scope_mark);
}

void __asan_unpoison_stack_memory(Address begin, std::size_t size) {
  mark(begin, begin + size, 0);
  mark_gap(begin + size, begin + size);
}

/// For an array whose length is not a constant. What an earlier one left in its place is forgotten.
void __asan_alloca_poison(Address begin, std::size_t size) {
  __asan_poison_stack_memory(begin, size);
  mark(begin - array_gap, begin, gap_mark);
  mark(begin, begin + size, 0);
  mark_gap(begin + size, ((begin + size + array_gap - 1) / array_gap * array_gap) + array_gap);
}

void __asan_allocas_unpoison(Address low, Address high) {
  if (low != 0 && low <= high) {
    mark(low, high, 0);
  }
}

void __asan_version_mismatch_check_v8() {}
void __asan_unregister_globals() {}
void __asan_before_dynamic_init() {}
void __asan_after_dynamic_init() {}
void __asan_handle_no_return() {}

// clang leaves these to the sanitizer too.
void* __asan_memcpy(void* to, const void* from, std::size_t size) {
  return std::memcpy(to, from, size);
}
void* __asan_memmove(void* to, const void* from, std::size_t size) {
  return std::memmove(to, from, size);
}
void* __asan_memset(void* to, int byte, std::size_t size) { return std::memset(to, byte, size); }
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)

}  // namespace chessboard::compiled::host

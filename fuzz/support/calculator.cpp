// One step of each kind that the engine models: arithmetic of each width, vectors, branches, loops,
// calls, and memory at addresses that depend on the data.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <type_traits>
#include <vector>

#include "subjects.hpp"

namespace chessboard::fuzz {
namespace {

using Number = std::uint64_t;
using Store = std::array<std::uint8_t, calculator_data>;
using Lanes = std::int16_t __attribute__((vector_size(8)));

template <class Narrow>
[[gnu::noinline]] Number arithmetic(unsigned kind, Number left, Number right) {
  using Unsigned = std::make_unsigned_t<Narrow>;
  using Wide = std::conditional_t<std::is_signed_v<Narrow>, std::int64_t, Number>;
  const auto a = static_cast<Narrow>(left);
  const auto b = static_cast<Narrow>(right);
  const auto bits = static_cast<Unsigned>(a);
  const auto places = static_cast<int>(right % (8 * sizeof(Narrow)));
  const bool divides = b != 0 && b != static_cast<Narrow>(-1);
  const auto cut = [](auto value) { return static_cast<Number>(Wide{static_cast<Narrow>(value)}); };
  Narrow wrapped{};
  switch (kind % 20) {
    case 0:
      return __builtin_add_overflow(a, b, &wrapped) ? ~cut(wrapped) : cut(wrapped);
    case 1:
      return __builtin_sub_overflow(a, b, &wrapped) ? ~cut(wrapped) : cut(wrapped);
    case 2:
      return __builtin_mul_overflow(a, b, &wrapped) ? ~cut(wrapped) : cut(wrapped);
    case 3:
      return divides ? cut(a / b) : 0;
    case 4:
      return divides ? cut(a % b) : 0;
    case 5:
      return cut(left << places);
    case 6:
      return cut(a >> places);
    case 7:
      return cut((left & right) ^ ((left | right) >> 1U));
    case 8:
      return cut(std::min(a, b));
    case 9:
      return cut(std::max(a, b));
    case 10:
      return Number{a < b} + (2 * Number{a <= b}) + (4 * Number{a == b});
    case 11:
      return cut(std::popcount(bits));
    case 12:
      return cut(std::countl_zero(bits));
    case 13:
      return cut(std::countr_zero(bits));
    case 14:
      return cut(std::rotl(bits, places));
    case 15:
      return cut(std::rotr(bits, places));
    case 16:
      return cut(a > b ? left - right : 0);
    case 17:
      return cut(a > 0 ? left : 0 - left);
    case 18:
      return __builtin_bswap64(cut(a));
    default:
      return cut(static_cast<Wide>(static_cast<double>(left % 64) * 1.5));
  }
}

Number on_lanes(unsigned kind, Number left, Number right) {
  const auto a = std::bit_cast<Lanes>(left);
  const auto b = std::bit_cast<Lanes>(right);
  const Lanes mixed{a[3], b[0], a[1], b[2]};
  const std::array<Lanes, 4> results{a < b, (a & 255) + (mixed >> 1 >> 1), a == mixed, a ^ mixed};
  return std::bit_cast<Number>(results[kind % results.size()]);
}

Number on_memory(unsigned kind, Number left, Number right, Store& store) {
  std::uint8_t* const here = &store[left % 24];
  std::uint8_t* const there = &store[right % 24];
  switch (kind % 6) {
    case 0:
      std::memcpy(&left, here, sizeof left);
      return left;
    case 1:
      std::memcpy(here, &right, sizeof(std::uint32_t));
      return *there;
    case 2:
      std::memmove(here, there, (left ^ right) % 8);
      return store[12];
    case 3:
      std::memset(here, *there, right % 8);
      return store[12];
    case 4:
      return Number{std::memcmp(here, there, right % 8) < 0};
    default:
      std::vector<Number> heap(1 + (left % 3), right);
      heap.push_back(left);
      return heap[right % heap.size()];
  }
}

Number in_loops(unsigned /*kind*/, Number left, Number right) {
  for (Number outer = 0; outer < left % 4; ++outer) {
    for (Number inner = right % 4; inner > 0; --inner) {
      if ((right >> (outer + inner)) % 8 == 5) {
        return right + outer;
      }
      right ^= left >> inner;
    }
  }
  return right;
}

constexpr std::array calculations{arithmetic<std::int8_t>,
                                  arithmetic<std::uint16_t>,
                                  arithmetic<std::int32_t>,
                                  arithmetic<std::int64_t>,
                                  arithmetic<std::uint64_t>,
                                  on_lanes,
                                  in_loops};

}  // namespace

std::uint64_t calculate(std::size_t /*rows*/, std::size_t /*columns*/, const std::uint8_t* given) {
  Store store{};
  std::memcpy(store.data(), given, store.size());
  auto numbers = std::bit_cast<std::array<Number, 4>>(store);
  const std::uint8_t* step = given + calculator_data + 1;
  for (unsigned left = given[calculator_data]; left > 0; --left, step += 4) {
    const Number a = numbers[step[2] % 4U];
    const Number b = numbers[step[2] / 4U % 4];
    // A few steps choose their operation by the data, so that a call has several targets.
    const Number which = (step[0] + (step[3] > 240 ? a % 2 : 0)) % (calculations.size() + 2);
    numbers[step[3] % 4U] = which < calculations.size() ? calculations[which](step[1], a, b)
                                                        : on_memory(step[1], a, b, store);
  }
  Number digest = 0;
  for (const auto& part : {numbers, std::bit_cast<std::array<Number, 4>>(store)}) {
    for (const Number number : part) {
      digest = std::rotl(digest, 7) ^ number;
    }
  }
  return digest;
}

}  // namespace chessboard::fuzz

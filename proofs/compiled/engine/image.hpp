#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace chessboard::compiled {

using Address = std::uint64_t;

/// A program that has been loaded and stands still. Every run starts from it.
struct Image {
  static constexpr std::uint64_t page_size = 4096;

  struct Region {
    Address begin = 0;
    Address end = 0;
    bool is_writable = false;
    bool is_code = false;
    bool is_c_library = false;
    /// The kernel changes it, as for the time of day.
    bool is_volatile = false;
    /// All that may be used of it is `blocks`.
    bool is_heap = false;
  };
  struct Block {
    Address begin;
    std::uint64_t size;
  };

  /// All that may be read.
  std::vector<Region> regions{};
  /// What was allocated while it was loaded, in rising order. Each begins at a multiple of 64, with
  /// 64 unused bytes before it.
  std::vector<Block> blocks{};
  /// Of the functions in `Program::symbol_names`, those that it has.
  std::map<std::string, Address, std::less<>> symbols{};
  Address thread_pointer = 0;
  std::uint64_t stack_size = 8U << 20U;
  /// The compiler has marked the gaps between its variables, as for AddressSanitizer.
  bool has_marks = false;
  /// The bytes from an address in a region to the end of its page.
  std::function<std::span<const std::uint8_t>(Address)> bytes_from{};

  [[nodiscard]] const Region* region_at(Address address) const {
    const auto found = std::ranges::find_if(
        regions, [&](const Region& one) { return one.begin <= address && address < one.end; });
    return found == regions.end() ? nullptr : &*found;
  }
};

}  // namespace chessboard::compiled

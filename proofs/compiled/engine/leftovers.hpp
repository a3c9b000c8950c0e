#pragma once

// What a call leaves behind for the next: its changes to globals, and the objects that those still
// point to. Such objects are numbered in the order in which they are found, so that two calls which
// leave the same things at other addresses leave the same Leftovers.

#include <cstdint>
#include <map>
#include <set>

#include "engine/memory.hpp"

namespace chessboard::compiled {

using Addresses = std::set<Address>;

struct Leftovers {
  struct Byte {
    std::uint8_t value = 0;
    /// A bit for each of its own that is so.
    std::uint8_t opaque = 0;
    std::uint8_t unset = 0;
    bool operator==(const Byte&) const = default;
  };
  /// Those that are not as in the image. The extents of objects are here too.
  std::map<Address, Byte> bytes;
  std::size_t kept_objects = 0;

  [[nodiscard]] Addresses differences(const Leftovers& other) const;
  /// Whether a call that reads only these addresses cannot tell the two apart.
  [[nodiscard]] bool agrees_with(const Leftovers& other, const Addresses& read) const;
  bool operator==(const Leftovers&) const = default;
};

/// Puts them into the memory of a run that has not begun.
void inherit(Memory& memory, const Leftovers& leftovers);

/// The addresses at which the run has read what was there before it.
Addresses addresses_read(const AddressSpace& space);

struct Left {
  Leftovers leftovers;
  /// The inputs that leave the same at the addresses that matter.
  Diagram alike = true;
  /// The addresses at which other inputs may leave something else.
  Addresses varying{};
};

/// What one input leaves in the memory of a run that has ended.
Left left_by(const Example& input, const Memory& memory, const Addresses& that_matter);

}  // namespace chessboard::compiled

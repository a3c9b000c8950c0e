#include "engine/leftovers.hpp"

#include <algorithm>
#include <deque>
#include <optional>

namespace chessboard::compiled {
namespace {

using Byte = Leftovers::Byte;

/// Eight bytes as they are on one input.
struct Eight {
  std::uint64_t value = 0;
  std::uint64_t opaque = 0;
  std::uint64_t unset = 0;

  void add(const Word& word, unsigned from, const Example& input) {
    opaque |= word.on(input, &Bit::opaque) << from;
    unset |= word.on(input, &Bit::unset) << from;
    value |= (word.on(input) << from) & ~opaque & ~unset;
  }
  [[nodiscard]] Byte byte(unsigned index) const {
    const auto cut = [&](std::uint64_t bits) {
      return static_cast<std::uint8_t>(bits >> (8 * index));
    };
    return {cut(value), cut(opaque), cut(unset)};
  }
};

class Collector {
 public:
  Collector(const Example& input, const Memory& memory, const Addresses& that_matter)
      : input_(&input), memory_(&memory), space_(&memory.space()), matter_(&that_matter) {}

  Left collect() {
    std::map<Address, const Place*> roots;
    for (const Place* place : space_->places()) {
      if (memory_->changed_page(*place) == nullptr) {
        continue;
      }
      if (place->kind == Place::Kind::object && place->object >= blocks()) {
        pages_of_[place->object].emplace(place->start, place);
      } else if (place->kind == Place::Kind::global || place->kind == Place::Kind::object) {
        roots.emplace(place->start, place);
      }
    }
    for (std::size_t block = 0; block < blocks(); ++block) {
      keep_extent(block, block, space_->image().blocks[block].size + 1);
    }
    for (const auto& [start, place] : roots) {
      keep_page(*place, start);
    }
    for (std::size_t found = 0; found < kept_.size(); ++found) {
      const std::size_t object = kept_[found];
      keep_extent(object, blocks() + found, 0);
      for (const auto& [start, place] : pages_of_[object]) {
        keep_page(*place, start - space_->begin_of(object) + space_->begin_of(blocks() + found));
      }
    }
    left_.leftovers.kept_objects = kept_.size();
    return std::move(left_);
  }

 private:
  [[nodiscard]] std::size_t blocks() const { return space_->image().blocks.size(); }

  [[nodiscard]] Eight eight_of(std::span<const Deferred> cells) const {
    Eight eight;
    for (unsigned index = 0; index < cells.size(); ++index) {
      eight.add(cells[index].part_with(*input_), 32 * index, *input_);
    }
    return eight;
  }

  void keep_extent(std::size_t object, std::size_t new_number, std::uint64_t usual) {
    const std::span extent(&memory_->extent(object), 1);
    keep(extent, memory_->extent_address(new_number), eight_of(extent), {.value = usual});
  }

  void keep_page(const Place& place, Address new_start) {
    for (std::size_t cell = 0; cell < place.initial->cells.size(); cell += 2) {
      const auto cells = std::span(memory_->changed_page(place)->cells).subspan(cell, 2);
      const Address address = new_start + (cell * Page::cell_size);
      Eight eight = eight_of(cells);
      eight.value = (eight.opaque | eight.unset) == 0 ? renamed(eight.value) : eight.value;
      keep(cells, address, eight, eight_of(std::span(place.initial->cells).subspan(cell, 2)));
    }
  }

  /// A pointer to an object leads to its new number. A freed one keeps its number too, and is dead.
  Address renamed(Address pointer) {
    const std::optional<std::size_t> object = space_->allocated_near(pointer);
    if (!object) {
      return pointer;
    }
    const auto [entry, is_new] = numbers_.try_emplace(*object, blocks() + kept_.size());
    if (is_new) {
      kept_.push_back(*object);
    }
    return pointer - space_->begin_of(*object) + space_->begin_of(entry->second);
  }

  void keep(std::span<const Deferred> cells, Address address, const Eight& now,
            const Eight& usual) {
    const unsigned cell_size = 8 / static_cast<unsigned>(cells.size());
    for (unsigned index = 0; index < 8; ++index) {
      if (now.byte(index) != usual.byte(index)) {
        left_.leftovers.bytes.emplace(address + index, now.byte(index));
      }
      if (const Deferred& cell = cells[index / cell_size]; !cell.is_constant()) {
        if (matter_->contains(address + index)) {
          require_alike(cell.word().slice(8 * (index % cell_size), 8));
        }
        left_.varying.insert(address + index);
      }
    }
  }

  void require_alike(const Word& byte) {
    for (unsigned index = 0; index < 8; ++index) {
      const Bit& bit = byte[index];
      for (const Diagram& fact : {bit.surely(), bit.opaque, bit.unset}) {
        left_.alike = fact.contains(*input_) ? left_.alike & fact : left_.alike - fact;
      }
    }
  }

  const Example* input_;
  const Memory* memory_;
  AddressSpace* space_;
  const Addresses* matter_;
  std::map<std::size_t, std::map<Address, const Place*>> pages_of_;
  std::map<std::size_t, std::size_t> numbers_;
  std::deque<std::size_t> kept_;
  Left left_;
};

Word word_of(const Byte& byte) {
  return Word::of(8, [&](unsigned index) {
    const auto is_set = [&](unsigned bits) { return ((bits >> index) & 1U) != 0; };
    return Bit(is_set(byte.value), is_set(byte.opaque), is_set(byte.unset));
  });
}

}  // namespace

Addresses Leftovers::differences(const Leftovers& other) const {
  Addresses all;
  for (const auto& [one, another] : {std::pair(this, &other), std::pair(&other, this)}) {
    for (const auto& [address, byte] : one->bytes) {
      if (const auto same = another->bytes.find(address);
          same == another->bytes.end() || same->second != byte) {
        all.insert(all.end(), address);
      }
    }
  }
  return all;
}

bool Leftovers::agrees_with(const Leftovers& other, const Addresses& read) const {
  return std::ranges::all_of(read, [&](Address address) {
    const auto mine = bytes.find(address);
    const auto theirs = other.bytes.find(address);
    return mine == bytes.end() || theirs == other.bytes.end()
               ? mine == bytes.end() && theirs == other.bytes.end()
               : mine->second == theirs->second;
  });
}

void inherit(Memory& memory, const Leftovers& leftovers) {
  for (const auto& [address, byte] : leftovers.bytes) {
    const Place& place = memory.space().place_of(address);
    // An extent lies in the unused bytes before its object, where the block before it may end.
    std::size_t object = place.object;
    if (object + 1 < memory.space().image().blocks.size() &&
        address >= memory.extent_address(object + 1)) {
      ++object;
    }
    const Address offset = address - memory.extent_address(object);
    if (place.kind != Place::Kind::object || offset >= 8) {
      memory.inherit(address, word_of(byte));
    } else if (byte.opaque != 0) {
      throw TooLarge("the memory that it keeps between calls has too many sizes");
    } else {
      const Word extent =
          memory.extent(object).word().with(8 * static_cast<unsigned>(offset), word_of(byte));
      memory.inherit_extent(object, extent.constant());
    }
  }
}

Addresses addresses_read(const AddressSpace& space) {
  Addresses read;
  for (const Place* place : space.places()) {
    for (unsigned byte = 0; byte < Page::size && place->read != 0; ++byte) {
      if (((place->read >> byte) & 1U) != 0) {
        read.insert(place->start + byte);
      }
    }
  }
  return read;
}

Left left_by(const Example& input, const Memory& memory, const Addresses& that_matter) {
  return Collector(input, memory, that_matter).collect();
}

}  // namespace chessboard::compiled

#include "engine/memory.hpp"

#include <algorithm>

#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

constexpr std::uint64_t furthest_access = std::uint64_t{1} << 24U;

std::uint64_t offset_of(const llvm::APInt& address) {
  return address.extractBitsAsZExtValue(32, 0);
}

}  // namespace

void Memory::Byte::replace(const Bit& where, const Byte& other) {
  if (written.never() || where.always()) {
    bits = other.bits;
  } else if (!other.written.never()) {
    for (std::size_t index = 0; index < bits.size(); ++index) {
      bits[index] = select(where, other.bits[index], bits[index]);
    }
  }
  written = select(where, other.written, written);
}

std::span<Memory::Byte> Memory::Object::at(std::uint64_t offset, std::uint64_t length) {
  if (offset + length > furthest_access) {
    throw Unknown("it uses an array of more than 16 MB");
  }
  if (bytes.size() < offset + length) {
    bytes.resize(offset + length, {.written = kind == Kind::global || kind == Kind::constant});
  }
  return std::span(bytes).subspan(offset, length);
}

// Object 0 is what a null pointer points into.
Memory::Memory(Path& path) : path_(&path), objects_{{Word(64, 0), Kind::constant, 1, true}} {}

Word Memory::allocate(const Word& size, Kind kind, std::uint64_t alignment) {
  path_->fail_if(less(Word(64, 1U << 30U), size, false), "asks for more than 1 GB at once");
  const bool lasting = kind != Kind::heap && kind != Kind::stack;
  objects_.push_back({size, kind, alignment, lasting ? Bit(true) : path_->guard});
  return {64, (objects_.size() - 1) << 32U};
}

Memory::Object& Memory::object_at(const llvm::APInt& address) {
  const std::uint64_t number = address.extractBitsAsZExtValue(32, 32);
  return objects_[number < objects_.size() ? number : 0];
}

void Memory::initialise(const Word& address, const Word& value) {
  const std::vector<Byte> bytes = bytes_of(value);
  const llvm::APInt& place = *address.constant();
  std::ranges::copy(bytes, object_at(place).at(offset_of(place), bytes.size()).begin());
}

void Memory::begin_life(const Word& address) {
  path_->for_each_case(address, [&](const llvm::APInt& place) {
    Object& object = object_at(place);
    object.alive = object.alive | path_->guard;
    for (Byte& byte : object.bytes) {
      byte.written = byte.written - path_->guard;
    }
    return Value{};
  });
}

void Memory::end_life(const Word& address, Kind kind) {
  path_->for_each_case(address, [&](const llvm::APInt& place) {
    Object& object = object_at(place);
    if (kind == Kind::heap && !place.isZero()) {
      path_->fail_if(object.kind != kind || offset_of(place) != 0, "frees what was not allocated");
      path_->fail_if(path_->guard - object.alive, "frees memory twice");
    }
    if (object.kind == kind) {
      object.alive = object.alive - path_->guard;
      if (object.alive.never()) {
        object.bytes = std::vector<Byte>();
      }
    }
    return Value{};
  });
}

Lane Memory::advance(const Lane& address, const Word& offset, bool in_bounds) {
  const Word result = address.word + offset;
  const Word number = address.word.slice(32, 32);
  Bit poison = address.poison | ~equal(number, result.slice(32, 32));
  if (in_bounds) {
    const Value size = path_->for_each_case(number, [&](const llvm::APInt& one) {
      return Value{{object_at(one.zext(64) << 32U).size}};
    });
    for (const Word& end : {address.word, result}) {
      poison = poison | (size.empty() ? true : less(size[0].word, end.slice(0, 32).resized(64), false));
    }
    poison = poison - (is_zero(offset) - address.poison);
  }
  return {result, poison};
}

template <class Visit>
void Memory::access(const Word& address, std::uint64_t size, std::uint64_t alignment, Visit visit) {
  path_->for_each_case(address, [&](const llvm::APInt& place) {
    Object& object = object_at(place);
    if (object.kind == Kind::outside) {
      throw Unknown("it looks inside an object of the standard library, such as a stream");
    }
    const std::uint64_t offset = offset_of(place);
    path_->fail_if(less(object.size, Word(64, offset + size), false),
                   "reads or writes outside an array");
    path_->fail_if(path_->guard - object.alive, "uses memory after its life has ended");
    path_->fail_if(offset % alignment != 0 || object.alignment < alignment,
                   "uses an address that is not aligned");
    if (!path_->guard.never()) {
      visit(object, object.at(offset, size));
    }
    return Value{};
  });
}

std::vector<Memory::Byte> Memory::read(const Word& address, std::uint64_t size,
                                       std::uint64_t alignment) {
  std::vector<Byte> result;
  const Bit guard = path_->guard;
  access(address, size, alignment, [&](const Object& /*object*/, std::span<const Byte> bytes) {
    if (result.empty()) {
      result.assign(bytes.begin(), bytes.end());
      return;
    }
    const Bit here = path_->guard.within(guard);
    for (std::size_t index = 0; index < size; ++index) {
      result[index].replace(here, bytes[index]);
    }
  });
  return result;
}

void Memory::write(const Word& address, std::span<const Byte> bytes, std::uint64_t alignment) {
  access(address, bytes.size(), alignment, [&](const Object& object, std::span<Byte> old) {
    path_->fail_if(object.kind == Kind::constant, "writes to a constant");
    const Bit here = path_->guard.within(object.alive);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
      old[index].replace(here, bytes[index]);
    }
  });
}

Word Memory::load(const Word& address, std::uint64_t size, std::uint64_t alignment) {
  std::vector<Byte> bytes = read(address, size, alignment);
  bytes.resize(size, {.written = true});  // If every input has left the path.
  for (Byte& byte : bytes) {
    if (!byte.written.always() && !(path_->guard - byte.written).never()) {
      for (Bit& bit : byte.bits) {
        bit = select(byte.written, bit, Bit::garbage());
      }
    }
  }
  return Word::of(static_cast<unsigned>(8 * size), [&](unsigned index) {
    return bytes[index / 8].bits[index % 8].within(path_->guard);
  });
}

std::vector<Memory::Byte> Memory::bytes_of(const Word& value) {
  std::vector<Byte> bytes((value.width() + 7) / 8, {.written = true});
  for (unsigned index = 0; index < value.width(); ++index) {
    bytes[index / 8].bits[index % 8] = value[index];
  }
  return bytes;
}

void Memory::store(const Word& address, const Word& value, std::uint64_t alignment) {
  write(address, bytes_of(value), alignment);
}

void Memory::copy(const Word& to, const Word& from, std::uint64_t size) {
  if (size != 0) {
    write(to, read(from, size, 1), 1);
  }
}

}  // namespace chessboard::compiled

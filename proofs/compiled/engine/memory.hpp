#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "engine/path.hpp"

namespace chessboard::compiled {

/// The high half of an address numbers an object, and the low half is an offset into it. Every
/// access is made for the inputs of the path, and those that it is wrong for leave with a fault.
class Memory {
 public:
  enum class Kind : std::uint8_t { heap, stack, global, constant, outside };

  explicit Memory(Path& path);

  /// A global starts as zeros, and the rest unwritten. An `outside` object belongs to a library.
  Word allocate(const Word& size, Kind kind, std::uint64_t alignment);
  /// Fills in a global before its first use.
  void initialise(const Word& address, const Word& value);
  void begin_life(const Word& address);
  void end_life(const Word& address, Kind kind);

  /// The address `offset` bytes on. Poison if it leaves the object, with `in_bounds`, or else if it
  /// goes so far that it would name another.
  Lane advance(const Lane& address, const Word& offset, bool in_bounds);

  /// Of the lowest bits of `size` whole bytes.
  Word load(const Word& address, std::uint64_t size, std::uint64_t alignment = 1);
  void store(const Word& address, const Word& value, std::uint64_t alignment = 1);
  /// Unwritten bytes stay so in the copy.
  void copy(const Word& to, const Word& from, std::uint64_t size);

 private:
  struct Byte {
    std::array<Bit, 8> bits{};
    Bit written = false;

    void replace(const Bit& where, const Byte& other);
  };
  struct Object {
    Word size;
    Kind kind;
    std::uint64_t alignment;
    Bit alive;
    std::vector<Byte> bytes{};  ///< Up to the last that was touched.

    std::span<Byte> at(std::uint64_t offset, std::uint64_t length);
  };

  template <class Visit>
  void access(const Word& address, std::uint64_t size, std::uint64_t alignment, Visit visit);
  Object& object_at(const llvm::APInt& address);
  void write(const Word& address, std::span<const Byte> bytes, std::uint64_t alignment);
  std::vector<Byte> read(const Word& address, std::uint64_t size, std::uint64_t alignment);
  static std::vector<Byte> bytes_of(const Word& value);

  Path* path_;
  std::deque<Object> objects_;
};

}  // namespace chessboard::compiled

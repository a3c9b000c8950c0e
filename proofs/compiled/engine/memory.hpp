#pragma once

#include <cstdint>

#include "engine/address_space.hpp"
#include "engine/path.hpp"
#include "engine/shared_array.hpp"

namespace chessboard::compiled {

/// The memory of one path. An access is made for the inputs of the path, and those for which it is
/// wrong leave with a fault. A copy costs nothing.
class Memory {
 public:
  explicit Memory(AddressSpace& space);

  /// Of 1 to 8 bytes.
  Word load(Path& path, Address address, unsigned size);
  /// Bytes that may not be read are no fault, and are unset.
  Word load_what_is_there(Path& path, Address address, unsigned size);
  void store(Path& path, Address address, const Word& value);
  /// What is unset stays so in the copy.
  void copy(Path& path, Address to, Address from, std::uint64_t size);
  void fill(Path& path, Address to, const Word& byte, std::uint64_t size);
  void check(Path& path, Address address, std::uint64_t size, bool writes = false);

  Address allocate(const Word& size);
  /// Of the live object that begins here. If there is none, that is a fault.
  Word size_of_object(Path& path, Address begin);
  void release(Path& path, Address begin);
  /// Sets how much may be used of the object that begins here, if one does.
  void limit_object(const Path& path, Address begin, const Word& size);

  /// The System V ABI lets a function use 128 bytes below the stack pointer, and no more.
  void set_stack_pointer(Address pointer) { stack_floor_ = pointer - 128; }
  /// After a return, all below the stack pointer is unset. An exception leaves marks there too.
  void leave_frames(Address stack_pointer, bool by_exception);

  /// Takes on the other's contents for the inputs in `where`.
  void merge(const Diagram& where, const Memory& other);

  // What follows makes no check, and is for the state between calls.
  [[nodiscard]] AddressSpace& space() const { return *space_; }
  /// Null if the place is as in the image.
  [[nodiscard]] const Page* changed_page(const Place& place) const {
    return pages_[place.index].get();
  }
  /// Whether it has written to or freed anything that was there before the call.
  [[nodiscard]] bool has_changed_globals() const { return has_changed_globals_; }
  void inherit(Address address, const Word& byte);
  /// An object's size plus 1, or 0 if it is not alive. It counts as lying at `extent_address`.
  [[nodiscard]] const Deferred& extent(std::size_t object) const { return extents_[object]; }
  void inherit_extent(std::size_t object, std::uint64_t extent);
  [[nodiscard]] Address extent_address(std::size_t object) const {
    return space_->begin_of(object) - 8;
  }

 private:
  [[nodiscard]] const Page& page_of(const Place& place) const {
    const Shared<Page>& page = pages_[place.index];
    return page ? *page : *place.initial;
  }
  Page& edit(const Place& place);
  Word read(Address address, unsigned size);
  void write(const Diagram& where, Address address, const Word& value);
  void unset_stack(Address from, Address to);
  void end_scopes(const Path& path, Address marks, const Word& value);
  Word read_extent(const Path& path, std::size_t object);
  void change_extent(const Path& path, std::size_t object, const Word& extent);
  /// For bytes of one place.
  Bit is_outside(const Path& path, const Place& place, Address address, unsigned size);
  [[nodiscard]] Bit is_marked(const Path& path, const Place& place, Address address,
                              unsigned size) const;
  void refuse(Path& path, const Place& place, const Bit& outside);

  AddressSpace* space_;
  SharedArray<Shared<Page>> pages_;
  SharedArray<Deferred> extents_;
  /// Two paths give their next objects one address, so that it is constant when they have met.
  std::size_t next_object_;
  bool has_changed_globals_ = false;
  Address stack_floor_ = 0;
  Address lowest_written_ = AddressSpace::stack_top;
};

}  // namespace chessboard::compiled

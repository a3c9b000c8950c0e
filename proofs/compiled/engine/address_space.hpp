#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/deferred.hpp"
#include "engine/image.hpp"

namespace chessboard::compiled {

/// The contents of 64 bytes, in cells of 4.
struct Page : Counted<Page> {
  static constexpr unsigned size = 64;
  static constexpr unsigned cell_size = 4;

  std::array<Deferred, size / cell_size> cells;
  /// A bit for each byte that may still be as it was before the call.
  std::uint64_t inherited = 0;
};

/// What is the same on all paths about the 64 bytes from `start` on.
struct Place {
  enum class Kind : std::uint8_t {
    unmapped,
    hidden,  ///< Its contents are not known.
    constant,
    global,
    object,  ///< It belongs to something that is allocated.
    stack,
    stack_marks,
    past_the_stack,
  };
  Address start = 0;
  std::size_t index = 0;
  Kind kind = Kind::unmapped;
  std::size_t object = 0;
  Shared<Page> initial{};
  /// Where its marks are, if it has any.
  const Place* marks = nullptr;
  /// A bit for each inherited byte that the run has read.
  std::uint64_t read = 0;
};

/// What lies at which address. The image's own memory is where the process has it. The stack and
/// the objects that a run allocates are at addresses that no process has, far from each other.
class AddressSpace {
 public:
  static constexpr Address stack_top = Address{1} << 60U;

  /// Objects are numbered: first the image's blocks, then `kept` from earlier calls, then new ones.
  AddressSpace(const Image& image, std::size_t kept);

  Place& place_of(Address address) {
    Place*& recent = recent_[(address / Page::size) % recent_.size()];
    if (recent == nullptr || address - recent->start >= Page::size) {
      recent = &find(address - (address % Page::size));
    }
    return *recent;
  }
  /// In the order of their indices.
  [[nodiscard]] const std::vector<Place*>& places() const { return in_order_; }
  [[nodiscard]] const Image& image() const { return *image_; }

  [[nodiscard]] std::size_t first_new_object() const { return first_new_; }
  [[nodiscard]] Address begin_of(std::size_t object) const;
  /// The object that this address is in or near, unless it is one of the image's.
  [[nodiscard]] std::optional<std::size_t> allocated_near(Address address) const;

 private:
  Place& find(Address start);
  void describe(Place& place);
  void describe_in_image(Place& place, const Image::Region& region);

  const Image* image_;
  std::size_t first_new_;
  std::unordered_map<Address, Place> places_;
  std::vector<Place*> in_order_;
  std::array<Place*, 1024> recent_{};
  Shared<Page> unset_;
  Shared<Page> zeros_;
};

}  // namespace chessboard::compiled

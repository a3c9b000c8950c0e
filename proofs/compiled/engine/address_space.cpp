#include "engine/address_space.hpp"

#include <algorithm>
#include <cstring>

#include "engine/marks.hpp"
#include "engine/shared_array.hpp"

namespace chessboard::compiled {
namespace {

constexpr Address heap_start = Address{1} << 61U;
/// No index of 32 bits leads from one object into another.
constexpr Address object_spacing = Address{1} << 38U;
/// An object is aligned no better than `malloc` promises.
constexpr Address object_offset = 16;
constexpr std::size_t most_places = SharedArray<Place>::size;

}  // namespace

AddressSpace::AddressSpace(const Image& image, std::size_t kept)
    : image_(&image), first_new_(image.blocks.size() + kept) {
  own(unset_).cells.fill(Word::unset(32));
  own(zeros_).cells.fill(Word(32, 0));
}

Address AddressSpace::begin_of(std::size_t object) const {
  return object < image_->blocks.size() ? image_->blocks[object].begin
                                        : heap_start + (object * object_spacing) + object_offset;
}

std::optional<std::size_t> AddressSpace::allocated_near(Address address) const {
  const std::size_t object = (address + (object_spacing / 2) - heap_start) / object_spacing;
  return object >= image_->blocks.size() && object < most_places ? std::optional(object)
                                                                 : std::nullopt;
}

Place& AddressSpace::find(Address start) {
  const auto [entry, is_new] = places_.try_emplace(start);
  Place& place = entry->second;
  if (is_new) {
    if (in_order_.size() == most_places) {
      throw TooLarge("it uses more memory than the prover can follow");
    }
    place = {.start = start, .index = in_order_.size(), .initial = unset_};
    in_order_.push_back(&place);
    describe(place);
    using enum Place::Kind;
    const bool is_mark = place.start >= mark_of(0) && place.start < mark_of(Address{1} << 47U);
    if (image_->has_marks && !is_mark &&
        (place.kind == stack || place.kind == global || place.kind == constant)) {
      place.marks = &place_of(mark_of(start));
    }
  }
  return place;
}

void AddressSpace::describe(Place& place) {
  const Address start = place.start;
  const Address stack_end = stack_top - image_->stack_size;
  if (const std::optional<std::size_t> object = allocated_near(start)) {
    place.kind = Place::Kind::object;
    place.object = *object;
    if (*object < first_new_) {
      own(place.initial).inherited = low_ones(Page::size);
    }
  } else if (start < stack_top && start >= stack_top / 2) {
    place.kind = start >= stack_end ? Place::Kind::stack : Place::Kind::past_the_stack;
  } else if (start < mark_of(stack_top) && start >= mark_of(stack_top / 2)) {
    place.kind =
        start >= mark_of(stack_end) ? Place::Kind::stack_marks : Place::Kind::past_the_stack;
    place.initial = zeros_;
  } else if (const Image::Region* region = image_->region_at(start)) {
    describe_in_image(place, *region);
  }
}

void AddressSpace::describe_in_image(Place& place, const Image::Region& region) {
  if (region.is_volatile) {
    place.kind = Place::Kind::hidden;
    return;
  }
  place.kind = region.is_writable ? Place::Kind::global : Place::Kind::constant;
  if (const auto& blocks = image_->blocks; region.is_heap && !blocks.empty()) {
    const auto after = std::ranges::upper_bound(blocks, place.start, {}, &Image::Block::begin);
    place.kind = Place::Kind::object;
    place.object =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - blocks.begin(), 1) - 1);
  }
  std::array<std::uint32_t, Page::size / Page::cell_size> cells{};
  std::memcpy(cells.data(), image_->bytes_from(place.start).data(), Page::size);
  place.initial = nullptr;
  Page& page = own(place.initial);
  std::ranges::transform(cells, page.cells.begin(), [](auto cell) { return Word(32, cell); });
  page.inherited = region.is_writable ? low_ones(Page::size) : 0;
}

}  // namespace chessboard::compiled

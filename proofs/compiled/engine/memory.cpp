#include "engine/memory.hpp"

#include <algorithm>
#include <vector>

#include "engine/arithmetic.hpp"
#include "engine/marks.hpp"

namespace chessboard::compiled {
namespace {

/// How many of `size` bytes lie before the next multiple of `unit`.
unsigned part_within(Address address, std::uint64_t size, unsigned unit) {
  return static_cast<unsigned>(std::min<std::uint64_t>(size, unit - (address % unit)));
}

std::size_t cell_of(Address address) { return (address % Page::size) / Page::cell_size; }
unsigned bit_in_cell(Address address) {
  return 8 * static_cast<unsigned>(address % Page::cell_size);
}

bool is_dead(const Deferred& extent) {
  return extent.is_constant() && extent.word().constant() == 0;
}

}  // namespace

Memory::Memory(AddressSpace& space) : space_(&space), next_object_(space.first_new_object()) {
  for (std::size_t object = 0; object < space.image().blocks.size(); ++object) {
    inherit_extent(object, space.image().blocks[object].size + 1);
  }
}

// ---- Contents ----

Page& Memory::edit(const Place& place) {
  Shared<Page>& page = pages_.edit(place.index);
  if (!page) {
    page = place.initial;
  }
  return own(page);
}

Word Memory::read(Address address, unsigned size) {
  Place& place = space_->place_of(address);
  const unsigned here = part_within(address, size, Page::size);
  const Page& page = page_of(place);
  place.read |= page.inherited & (low_ones(here) << (address % Page::size));
  const unsigned first = part_within(address, size, Page::cell_size);
  Word value = page.cells[cell_of(address)].word().slice(bit_in_cell(address), 8 * first);
  for (unsigned done = first; done < here; done += Page::cell_size) {
    const unsigned length = std::min(here - done, Page::cell_size);
    value = joined(value, page.cells[cell_of(address + done)].word().resized(8 * length));
  }
  return here == size ? value : joined(value, read(address + here, size - here));
}

void Memory::write(const Diagram& where, Address address, const Word& value) {
  const Place& place = space_->place_of(address);
  const unsigned size = value.width() / 8;
  const unsigned here = part_within(address, size, Page::size);
  Page& page = edit(place);
  page.inherited &= where.always() ? ~(low_ones(here) << (address % Page::size)) : low_ones(64);
  for (unsigned done = 0, length = 0; done < here; done += length) {
    length = part_within(address + done, here - done, Page::cell_size);
    Deferred& cell = page.cells[cell_of(address + done)];
    const Word part = value.slice(8 * done, 8 * length);
    cell.replace(where, length == Page::cell_size
                            ? part
                            : cell.word().with(bit_in_cell(address + done), part));
  }
  if (place.kind == Place::Kind::stack) {
    lowest_written_ = std::min(lowest_written_, address);
  }
  has_changed_globals_ = has_changed_globals_ || place.initial->inherited != 0;
  if (here < size) {
    write(where, address + here, value.slice(8 * here, 8 * (size - here)));
  }
}

Word Memory::load(Path& path, Address address, unsigned size) {
  check(path, address, size);
  return read(address, size).within(path.guard);
}

Word Memory::load_what_is_there(Path& path, Address address, unsigned size) {
  Word value = read(address, size).within(path.guard);
  for (unsigned byte = 0; byte < size; ++byte) {
    const Place& place = space_->place_of(address + byte);
    const Bit outside = is_outside(path, place, address + byte, 1);
    // The C library reads ahead by at most 4 vectors.
    if (!outside.never() && place.kind == Place::Kind::object) {
      const Word offset(64, address + byte - space_->begin_of(place.object) + 256);
      const Word extent = read_extent(path, place.object);
      refuse(path, place, is_zero(extent) | less(extent + Word(64, 512), offset));
    } else if (place.marks == nullptr && place.kind != Place::Kind::stack) {
      refuse(path, place, outside);
    }
    if (!outside.never()) {
      value = value.with(8 * byte, select(outside, Word::unset(8), value.slice(8 * byte, 8)));
    }
  }
  return value;
}

void Memory::store(Path& path, Address address, const Word& value) {
  if (value != number(retired_frame) || space_->place_of(address).kind != Place::Kind::stack) {
    check(path, address, value.width() / 8, true);
  }
  write(path.in_case, address, value);
  if (space_->place_of(address).kind == Place::Kind::stack_marks) {
    end_scopes(path, address, value);
  }
}

void Memory::copy(Path& path, Address to, Address from, std::uint64_t size) {
  check(path, from, size);
  check(path, to, size, true);
  std::vector<Word> parts;
  for (std::uint64_t done = 0; done < size && !path.guard.never();
       done += parts.back().width() / 8) {
    parts.push_back(read(from + done, part_within(to + done, size - done, Page::cell_size)));
  }
  for (const Word& part : parts) {
    write(path.in_case, to, part);
    to += part.width() / 8;
  }
}

void Memory::fill(Path& path, Address to, const Word& byte, std::uint64_t size) {
  check(path, to, size, true);
  const Word cell = joined(joined(byte, byte), joined(byte, byte));
  for (std::uint64_t done = 0, length = 0; done < size && !path.guard.never(); done += length) {
    length = part_within(to + done, size - done, Page::cell_size);
    store(path, to + done, cell.resized(8 * static_cast<unsigned>(length)));
  }
}

void Memory::inherit(Address address, const Word& byte) {
  write(true, address, byte);
  has_changed_globals_ = false;
  edit(space_->place_of(address)).inherited = low_ones(Page::size);
}

void Memory::merge(const Diagram& where, const Memory& other) {
  pages_.merge(other.pages_,
               [&](std::size_t index, Shared<Page>& mine, const Shared<Page>& theirs) {
                 if (mine == theirs) {
                   return;
                 }
                 const Place& place = *space_->places()[index];
                 if (place.kind == Place::Kind::object &&
                     (is_dead(extents_[place.object]) || is_dead(other.extents_[place.object]))) {
                   mine = is_dead(extents_[place.object]) ? theirs : mine;
                   return;
                 }
                 mine = mine ? mine : place.initial;
                 Page& page = own(mine);
                 const Page& brought = other.page_of(place);
                 for (std::size_t cell = 0; cell < page.cells.size(); ++cell) {
                   page.cells[cell].replace(where, brought.cells[cell]);
                 }
                 page.inherited |= brought.inherited;
               });
  extents_.merge(other.extents_, [&](std::size_t /*object*/, Deferred& mine,
                                     const Deferred& theirs) { mine.replace(where, theirs); });
  has_changed_globals_ = has_changed_globals_ || other.has_changed_globals_;
  next_object_ = std::max(next_object_, other.next_object_);
  lowest_written_ = std::min(lowest_written_, other.lowest_written_);
}

// ---- Checks ----

void Memory::check(Path& path, Address address, std::uint64_t size, bool writes) {
  for (unsigned length = 0; size > 0 && !path.guard.never(); address += length, size -= length) {
    const Place& place = space_->place_of(address);
    length = part_within(address, size, Page::size);
    if (const Bit outside = is_outside(path, place, address, length); !outside.never()) {
      refuse(path, place, outside);
    }
    if (writes && place.kind == Place::Kind::constant) {
      path.stop_if(true, Stop::Kind::crash, "writes to a constant");
    }
  }
}

Bit Memory::is_outside(const Path& path, const Place& place, Address address, unsigned size) {
  switch (place.kind) {
    case Place::Kind::object: {
      const Address begin = space_->begin_of(place.object);
      const Word extent = read_extent(path, place.object);
      return address < begin ? true : less(extent, Word(64, address - begin + size + 1));
    }
    case Place::Kind::stack:
    case Place::Kind::constant:
    case Place::Kind::global:
    case Place::Kind::stack_marks:
      if (place.kind == Place::Kind::stack && address < stack_floor_) {
        return true;
      }
      return place.marks == nullptr ? false : is_marked(path, place, address, size);
    default:
      return true;
  }
}

Bit Memory::is_marked(const Path& path, const Place& place, Address address, unsigned size) const {
  Bit marked = false;
  const Page& marks = page_of(*place.marks);
  for (unsigned length = 0; size > 0; address += length, size -= length) {
    length = part_within(address, size, 8);
    const Word& cell = marks.cells[cell_of(mark_of(address))].word();
    const Word mark = cell.slice(bit_in_cell(mark_of(address)), 8).within(path.guard);
    if (!mark.is_constant() || mark.constant() != 0) {
      marked = marked | (~is_zero(mark) & less(mark, Word(8, (address % 8) + length), true));
    }
  }
  return marked;
}

void Memory::refuse(Path& path, const Place& place, const Bit& outside) {
  using enum Stop::Kind;
  switch (place.kind) {
    case Place::Kind::unmapped:
      path.stop_if(outside, crash, "uses an address at which there is no memory");
      return;
    case Place::Kind::past_the_stack:
      path.stop_if(outside, crash, "overflows the stack");
      return;
    case Place::Kind::hidden:
      path.stop_if(outside, unknown, "reads the clock, which the prover does not model");
      return;
    case Place::Kind::object:
      path.stop_if(outside & is_zero(read_extent(path, place.object)), undefined,
                   "uses memory that has been freed");
      path.stop_if(outside, undefined, "reads or writes outside an array");
      return;
    default:
      path.stop_if(outside, undefined, "reads or writes outside the variables in scope");
      return;
  }
}

// ---- The heap ----

Word Memory::read_extent(const Path& path, std::size_t object) {
  if (object < space_->first_new_object()) {
    const Address address = extent_address(object);
    space_->place_of(address).read |= std::uint64_t{0xff} << (address % Page::size);
  }
  return extents_[object].word().within(path.guard);
}

void Memory::change_extent(const Path& path, std::size_t object, const Word& extent) {
  extents_.edit(object).replace(path.in_case, extent);
  has_changed_globals_ = has_changed_globals_ || object < space_->first_new_object();
}

void Memory::inherit_extent(std::size_t object, std::uint64_t extent) {
  extents_.edit(object) = Word(64, extent);
}

Address Memory::allocate(const Word& size) {
  if (next_object_ + 1 >= decltype(extents_)::size) {
    throw TooLarge("it allocates more often than the prover can follow");
  }
  extents_.edit(next_object_) = size + Word(64, 1);
  return space_->begin_of(next_object_++);
}

Word Memory::size_of_object(Path& path, Address begin) {
  const Place& place = space_->place_of(begin);
  path.stop_if(place.kind != Place::Kind::object || space_->begin_of(place.object) != begin,
               Stop::Kind::undefined, "frees what was not allocated");
  const Word extent = read_extent(path, place.object);
  path.stop_if(is_zero(extent), Stop::Kind::undefined, "frees memory twice");
  return extent - Word(64, 1);
}

void Memory::release(Path& path, Address begin) {
  size_of_object(path, begin);
  change_extent(path, space_->place_of(begin).object, Word());
}

void Memory::limit_object(const Path& path, Address begin, const Word& size) {
  const Place& place = space_->place_of(begin);
  if (place.kind == Place::Kind::object && space_->begin_of(place.object) == begin) {
    const Bit is_freed = is_zero(read_extent(path, place.object));
    change_extent(path, place.object, select(is_freed, Word(), size + Word(64, 1)));
  }
}

// ---- The stack ----

void Memory::unset_stack(Address from, Address to) {
  for (from -= from % Page::cell_size; from < to;) {
    const Place& place = space_->place_of(from);
    const Address end = std::min(to, place.start + Page::size);
    if (changed_page(place) != nullptr) {
      const auto cells = static_cast<std::ptrdiff_t>((end - from) / Page::cell_size);
      std::fill_n(edit(place).cells.begin() + cell_of(from), cells, place.initial->cells[0]);
    }
    from = end;
  }
}

void Memory::end_scopes(const Path& path, Address marks, const Word& value) {
  for (unsigned byte = 0; byte < value.width() / 8 && path.in_case.always(); ++byte) {
    if (value.slice(8 * byte, 8) == Word(8, out_of_scope_mark)) {
      const Address variable = (marks + byte - mark_of(0)) * 8;
      unset_stack(variable, variable + 8);
    }
  }
}

void Memory::leave_frames(Address stack_pointer, bool by_exception) {
  lowest_written_ = std::max(lowest_written_, AddressSpace::stack_top - space_->image().stack_size);
  for (Address mark = mark_of(lowest_written_); by_exception && mark < mark_of(stack_pointer);
       ++mark) {
    write(true, mark, Word(8, 0));
  }
  unset_stack(lowest_written_, stack_pointer);
  lowest_written_ = std::max(lowest_written_, stack_pointer);
}

}  // namespace chessboard::compiled

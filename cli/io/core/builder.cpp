#include "io/core/builder.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <fmt/format.h>

#include "io/read.hpp"

namespace chessboard::io {
namespace {

constexpr std::size_t word_bits = Board::word_bits;

constexpr std::size_t words_for(std::size_t bits) { return (bits + word_bits - 1) / word_bits; }

std::string cells(std::size_t count) {
  return fmt::format("{} cell{}", count, count == 1 ? "" : "s");
}

// Faulting a large board in by pages of 4 KiB takes longer than reading its file.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{1} << 21U;
  if (std::align(huge_page, huge_page, start, bytes) != nullptr) {
    ::madvise(start, bytes - (bytes % huge_page), MADV_HUGEPAGE);
  }
#endif
}

}  // namespace

Builder::Builder(const Source& source, Extent extent) : source_(&source), extent_(extent) {
  words_.reserve(word_bits);  // One allocation serves any board up to 64 x 64.
}

std::string Builder::declaration() const {
  return fmt::format("{} says {} x {} (rows x columns)", declared_->by, declared_->rows,
                     declared_->columns);
}

void Builder::declare(const Declared& size, unsigned cells_per_byte) {
  declared_ = size;
  if (size.rows == 0 || size.columns == 0) {
    source_->fail(size.place, declaration() + ", which is no board");
  }
  if (size.rows > max_side || size.columns > max_side || size.rows * size.columns > max_cells) {
    source_->fail(size.place, fmt::format("{}, past the limit of {} lines a side and {} cells",
                                          declaration(), max_side, max_cells));
  }
  const std::uint64_t bytes = size.rows * ((size.columns + cells_per_byte - 1) / cells_per_byte);
  if (bytes > source_->bytes_left().value_or(bytes)) {
    source_->fail(size.place, declaration() + ", more than the file holds");
  }
}

void Builder::begin_row() {
  row_start_ = source_->place();
  if (declared_ && rows_ == declared_->rows) {
    source_->fail(fmt::format("a row too many: {}", declaration()));
  }
  if (rows_ == max_side) {
    source_->fail(fmt::format("the board passes the limit of {} rows", max_side));
  }
  if (std::uint64_t{rows_ + 1} * columns_ > max_cells) {
    source_->fail(fmt::format("the board passes the limit of {} cells", max_cells));
  }
}

void Builder::add(std::span<const Word> cells, std::size_t count) {
  if (column_ + count > max_side) {
    source_->fail(row_start_,
                  fmt::format("the row is too long: it passes the limit of {} cells", max_side));
  }
  cells = cells.first(words_for(count));
  const std::size_t shift = column_ % word_bits;
  if (shift == 0 && cells.size() == 1) {
    words_.push_back(cells[0]);  // Much quicker than `insert`, which tells on narrow boards.
  } else if (shift == 0) {
    words_.insert(words_.end(), cells.begin(), cells.end());
  } else {
    const std::size_t last = words_.size() - 1;
    words_.resize(last + words_for(shift + count));
    words_[last] |= cells[0] << shift;
    for (std::size_t index = 1; last + index < words_.size(); ++index) {
      const Word next = index < cells.size() ? cells[index] : 0;
      words_[last + index] = (cells[index - 1] >> (word_bits - shift)) | (next << shift);
    }
  }
  column_ += count;
}

void Builder::end_row() {
  if (column_ == 0) {
    source_->fail(row_start_, "a row with no cells");
  }
  if (declared_ && column_ != declared_->columns) {
    source_->fail(row_start_,
                  fmt::format("this row has {}, but {}", cells(column_), declaration()));
  }
  if (rows_ == 0) {
    columns_ = column_;
    reserve();
  } else if (column_ != columns_) {
    source_->fail(row_start_,
                  fmt::format("this row has {}, not {} like the first", cells(column_), columns_));
  }
  column_ = 0;
  ++rows_;
}

// A vector that grows holds two copies for a moment. So ask once for the most that the input can
// hold: pages that are never written cost no memory.
void Builder::reserve() {
  const auto bytes = source_->bytes_left();
  if (!bytes || extent_ == Extent::one_line) {
    return;
  }
  const std::uint64_t rows =
      declared_
          ? declared_->rows
          : std::min<std::uint64_t>({1 + (*bytes / columns_), max_side, max_cells / columns_});
  try {
    words_.reserve(rows * words_for(columns_));
  } catch (const std::bad_alloc&) {
    return;  // The board may well be smaller.
  }
  ask_for_huge_pages(words_.data(), words_.capacity() * sizeof(Word));
}

Board Builder::finish() && {
  if (declared_ && rows_ != declared_->rows) {
    source_->fail(declared_->place,
                  fmt::format("{}, but the number of rows is {}", declaration(), rows_));
  }
  if (rows_ == 0) {
    source_->fail("there is no board");
  }
  return {rows_, columns_, std::move(words_)};
}

}  // namespace chessboard::io

#include "io/core/source.hpp"

#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "io/read.hpp"

namespace chessboard::io {

std::string excerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  while (length > 0 && length < text.size() && continues_character(text[length])) {
    --length;
  }
  return fmt::format("{:?}{}", text.substr(0, length), length < text.size() ? "..." : "");
}

Source::Source(std::string name, std::string_view bytes)
    : name_(std::move(name)), window_(bytes), arrived_(bytes.size()) {}

Source::Source(std::string name, Fill fill, std::optional<std::uint64_t> size)
    : name_(std::move(name)), fill_(std::move(fill)), size_(size) {}

void Source::refill(std::size_t count) {
  if (!fill_) {
    return;
  }
  const std::size_t kept = window_.size();
  if (kept > 0) {
    std::memmove(buffer_.data(), window_.data(), kept);
  }
  // Large enough to make system calls rare, small enough to stay in the cache.
  const std::uint64_t room = std::min<std::uint64_t>(size_.value_or(sample_bytes), sample_bytes);
  while (window_.size() < count && fill_) {
    // Four bytes hold any one character that a decoder may have to write.
    const std::size_t filled = window_.size();
    buffer_.resize(std::max<std::size_t>(buffer_.size(), filled + (2 * room) + 4));
    window_ = {buffer_.data(), filled};
    // If it throws, it is not put back: an error ends the input.
    Fill fill = std::exchange(fill_, nullptr);
    const std::size_t added = fill(std::span(buffer_).subspan(filled));
    if (added > 0) {
      fill_ = std::move(fill);
    }
    window_ = {buffer_.data(), filled + added};
    arrived_ += added;
  }
}

std::string_view Source::line_ahead(std::size_t most) {
  for (std::size_t wanted = 1;; wanted = window_.size() + 1) {
    const std::string_view text = ahead(wanted).substr(0, most);
    std::string_view line = text.substr(0, text.find('\n'));
    line = line.substr(0, line.find('\r'));
    if (line.size() < text.size() || text.size() < wanted || text.size() == most) {
      return line;
    }
  }
}

void Source::track(char byte) {
  if (continues_character(byte)) {
    ++line_start_;
  } else if (is_newline(byte)) {
    const bool ends_crlf = byte == '\n' && after_return_ != 0 && after_return_ + 1 == offset();
    line_ += ends_crlf ? 0 : 1;
    line_start_ = offset();
    after_return_ = byte == '\r' ? offset() : 0;
  }
}

void Source::skip_to_line_end() {
  while (!at_line_end()) {
    skip();
  }
}

std::optional<std::uint64_t> Source::bytes_left() const {
  if (!fill_) {
    return window_.size();
  }
  // A file may have grown since it was measured.
  return size_ && *size_ >= arrived_ ? std::optional(*size_ - offset()) : std::nullopt;
}

std::string Source::message(Place place, std::string_view cause) const {
  return fmt::format("{}:{}:{}: {}", name_, place.line, place.column, cause);
}

void Source::fail(Place place, std::string_view cause) const {
  throw InputError(message(place, cause));
}

void Source::fail_expecting(std::string_view expected) {
  if (at_line_end()) {
    fail(fmt::format("expected {}, but the {} ends", expected, peek() == end ? "input" : "line"));
  }
  std::size_t length = 1;
  while (length < 4 && continues_character(peek(length))) {
    ++length;
  }
  fail(fmt::format("expected {}, found {}", expected, excerpt(window_.substr(0, length))));
}

void Source::fail_idle() const {
  fail(fmt::format("the text is too long: over {} MiB without a cell", max_idle_bytes >> 20U));
}

}  // namespace chessboard::io

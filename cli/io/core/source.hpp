#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "io/core/text.hpp"

namespace chessboard::io {

/// How far a reader looks ahead to tell what it has before it.
inline constexpr std::size_t sample_bytes = std::size_t{1} << 16U;
/// The most text that may pass without a cell. It ends endless blanks, comments and junk.
inline constexpr std::size_t max_idle_bytes = std::size_t{1} << 24U;

/// Both count from 1; the column counts characters.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// The start of `text` in quotes, with whatever a terminal would not print escaped.
std::string excerpt(std::string_view text);

/// Bytes that stream past a window, and the place that has been reached. It asks for more only
/// when a reader looks past the window, so a pipe is never waited on in vain.
class Source {
 public:
  /// Writes at least one byte and returns how many, or returns 0 at the end.
  using Fill = std::function<std::size_t(std::span<char>)>;
  static constexpr int end = -1;

  /// `bytes` must outlive the source.
  Source(std::string name, std::string_view bytes);
  /// `size`, where known, is the most that `fill` gives.
  Source(std::string name, Fill fill, std::optional<std::uint64_t> size);
  Source(Source&&) = default;
  Source& operator=(Source&&) = default;
  ~Source() = default;

  /// What has arrived and is unread: at least `count` bytes, unless the input ends first.
  /// Looking further ahead invalidates the view.
  std::string_view ahead(std::size_t count) {
    if (window_.size() < count) {
      refill(count);
    }
    return window_;
  }
  int peek(std::size_t distance = 0) {
    return ahead(distance + 1).size() > distance ? static_cast<unsigned char>(window_[distance])
                                                 : end;
  }
  bool looks_at(std::string_view text) {
    for (std::size_t index = 0; index < text.size(); ++index) {
      if (peek(index) != static_cast<unsigned char>(text[index])) {
        return false;
      }
    }
    return true;
  }
  /// Up to `most` bytes of the rest of the line. It never waits for the next line.
  std::string_view line_ahead(std::size_t most = sample_bytes);
  bool at_line_end() { return peek() == end || is_newline(peek()); }

  /// Moves past bytes of the window that hold cells. Each counts as a column.
  void take(std::size_t count) {
    window_.remove_prefix(count);
    idle_ = 0;
  }
  /// Moves past any other bytes of the window. LF, CRLF and CR each end a line.
  void skip(std::size_t count = 1) {
    for (; count > 0; --count) {
      const char byte = window_.front();
      window_.remove_prefix(1);
      if (byte < ' ' || continues_character(byte)) {
        track(byte);
      }
      if (++idle_ > max_idle_bytes) {
        fail_idle();
      }
    }
  }
  void skip_to_line_end();
  /// Moves past bytes of the window that take up no column.
  void skip_unseen(std::size_t count) {
    window_.remove_prefix(count);
    line_start_ += count;
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Place place() const { return {line_, offset() - line_start_ + 1}; }
  /// No more than this is left to read. Unknown for a pipe that is still open.
  [[nodiscard]] std::optional<std::uint64_t> bytes_left() const;

  [[nodiscard]] std::string message(Place place, std::string_view cause) const;
  [[noreturn]] void fail(Place place, std::string_view cause) const;
  [[noreturn]] void fail(std::string_view cause) const { fail(place(), cause); }
  /// Fails with what was expected here, and what stands here.
  [[noreturn]] void fail_expecting(std::string_view expected);

 private:
  [[nodiscard]] std::uint64_t offset() const { return arrived_ - window_.size(); }
  void refill(std::size_t count);
  void track(char byte);
  [[noreturn]] void fail_idle() const;

  std::string name_;
  Fill fill_;  // Empty once the input has ended or failed.
  std::optional<std::uint64_t> size_;
  std::vector<char> buffer_;
  std::string_view window_;
  std::uint64_t arrived_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t line_start_ = 0;
  std::uint64_t after_return_ = 0;  // The offset just past the last CR, or 0.
  std::size_t idle_ = 0;
};

}  // namespace chessboard::io

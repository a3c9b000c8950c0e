#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <chessboard/board.hpp>

namespace chessboard::io {

inline constexpr std::uint64_t max_cells = std::uint64_t{1} << 32U;
inline constexpr std::size_t max_side = std::size_t{1} << 24U;

/// Bad or unreadable input. The message is "NAME:LINE:COLUMN: cause", or "NAME: cause" where the
/// cause has no place.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Told of what a reader skips, such as a title, in the form of an InputError's message.
using Notify = std::function<void(const std::string&)>;

// A path of "-" is standard input.

/// Reads one board, in any form.
Board read_board_file(const std::string& path, const Notify& notify);
Board read_board_bytes(std::string_view bytes, const std::string& name, const Notify& notify);

/// One bracketed board a line, in constant memory.
class Batch {
 public:
  explicit Batch(const std::string& path);
  Batch(std::string_view bytes, const std::string& name);
  ~Batch();

  /// The next line's board; nothing at the end. After an InputError it goes on at the next line.
  std::optional<Board> next();
  /// "NAME:LINE" of the line that `next` last read.
  [[nodiscard]] std::string place() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace chessboard::io

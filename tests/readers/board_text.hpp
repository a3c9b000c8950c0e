#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <chessboard/board.hpp>

#include "io/core/source.hpp"

// Writers for the readers' round trips. They share no logic with the readers. The fuzzers use them
// too, and are built where GoogleTest and RapidCheck are missing.
namespace chessboard::test {

/// A way to write a board. In `start`, R and C stand for its size and H for the column numbers.
/// In `row_start`, I stands for the row's number.
struct Form {
  std::string_view start{};
  std::string_view row_start{};
  std::string_view between_cells{};
  std::string_view row_end{};
  std::string_view between_rows = "\n";
  std::string_view end{};
  std::array<std::string_view, 2> cells{"0", "1"};
  /// P4: eight cells a byte.
  bool packed = false;
};

inline constexpr std::array forms{
    Form{"[", "[", ",", "]", ",", "]"},
    Form{"board = [", "[", ", ", "]", ",\r\n  ", "]\r\nOutput: 2\r\n", {"False", "True"}},
    Form{"[", "[", " ", "]", "\n ", "]\n"},
    Form{"array([", "[", ", ", "]", ", ", "], dtype=float32)", {"0.", "1."}},
    Form{"int a[R][C] = {\n", "  { ", ", ", " }, // row\n", "", "};"},
    Form{"new int[][]{", "new int[] {", ",", "}", ", /* next */ ", "}"},
    Form{"(", "(", ", ", ",)", ", ", ",)"},
    Form{"{\"board\":[", "\"", "", "\"", ",", "]}"},
    Form{},
    Form{.between_cells = " ", .between_rows = "\r", .end = "\r"},
    Form{.start = "R C\n", .end = "\n"},
    Form{.start = "Board 1\n\nR C\n", .row_start = "  ", .between_cells = "  "},
    Form{.between_cells = ",", .between_rows = "\r\n", .end = "\r\n,,\r\n"},
    Form{.between_cells = ", ", .row_end = ",", .between_rows = "\r\r\n"},
    Form{.row_start = ";", .between_cells = ";", .cells = {"\"FALSE\"", "\"TRUE\""}},
    Form{.between_cells = "\t", .cells = {"0.000e+00", "1.000e+00"}},
    Form{.start = "H\n", .row_start = "I,", .between_cells = ",", .end = "\n"},
    Form{"```\nR C\n", "[", ", ", "]", "\n", "\n```\n", {"np.int64(0)", "np.int64(1)"}},
    Form{"R C\n", "| ", " | ", " |", "\n|---|\n"},
    Form{.start = "P1\n# size\nC R\n", .between_cells = " "},
    Form{.start = "P1 C R ", .between_rows = ""},
    Form{.start = "P4\nC R\n", .between_rows = "", .packed = true},
};

inline std::string filled_in(std::string_view pattern, const Board& board, std::size_t row) {
  std::string text;
  for (const char byte : pattern) {
    if (byte == 'R' || byte == 'C') {
      text += std::to_string(byte == 'R' ? board.rows() : board.columns());
    } else if (byte == 'I') {
      text += std::to_string(row);
    } else if (byte == 'H') {
      for (std::size_t column = 0; column < board.columns(); ++column) {
        text += ',' + std::to_string(column);
      }
    } else {
      text += byte;
    }
  }
  return text;
}

inline void write_row(const Board& board, std::size_t row, const Form& form, std::string& text) {
  for (std::size_t column = 0; column < board.columns(); ++column) {
    const bool cell = board.at(row, column);
    if (form.packed) {
      text.append(column % 8 == 0 ? 1 : 0, '\xFF');  // Padding may be anything.
      text.back() = static_cast<char>(text.back() ^ (cell ? 0 : 0x80 >> (column % 8)));
    } else {
      text += column > 0 ? form.between_cells : "";
      text += form.cells[cell ? 1 : 0];
    }
  }
}

inline std::string written(const Board& board, const Form& form) {
  std::string text = filled_in(form.start, board, 0);
  for (std::size_t row = 0; row < board.rows(); ++row) {
    text += row > 0 ? form.between_rows : "";
    text += filled_in(form.row_start, board, row);
    write_row(board, row, form, text);
    text += form.row_end;
  }
  return text += form.end;
}

/// A file that comes `step` bytes at a time, so that the window ends in every awkward place.
inline io::Source trickled(std::string_view bytes, std::size_t step) {
  const auto fill = [rest = bytes, step](std::span<char> into) mutable {
    const std::size_t count = rest.copy(into.data(), std::min(step, into.size()));
    rest.remove_prefix(count);
    return count;
  };
  return {"in", fill, bytes.size()};
}

}  // namespace chessboard::test

#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "board_text.hpp"
#include "io/read.hpp"

namespace chessboard::test {

/// What `read` gives: a board as "01/10", or the message.
std::string outcome_of(auto read) {
  try {
    return written(read(), {.between_rows = "/"});
  } catch (const io::InputError& error) {
    return error.what();
  }
}

inline std::string read(std::string_view text) {
  return outcome_of([text] { return io::read_board_bytes(text, "in", [](const auto&) {}); });
}

struct Case {
  std::string_view text;
  std::string_view expected;
};

inline void expect_boards(std::initializer_list<Case> cases) {
  for (const auto& [text, board] : cases) {
    EXPECT_EQ(read(text), board) << text;
  }
}

/// Each message must start with "in:" and the expected text.
inline void expect_errors(std::initializer_list<Case> cases) {
  for (const auto& [text, start] : cases) {
    EXPECT_EQ(read(text).substr(0, start.size() + 3), "in:" + std::string(start))
        << text.substr(0, 200) << "\ngave " << read(text).substr(0, 200);
  }
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) {
    all += text;
  }
  return all;
}

}  // namespace chessboard::test

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::cli {

/// "1 swap", "2 swaps".
std::string counted(std::uint64_t count, std::string_view noun);
/// " and 5 more", if not all were shown.
std::string and_more(std::uint64_t count, std::uint64_t shown);
/// "3 x 4".
std::string describe_size(const Board& board);
/// "a chessboard" or "the target".
std::string_view describe_goal(const Rules& rules);
/// "(1, 2)".
std::string describe(Cell cell);
/// "swap rows 1 and 2".
std::string describe(const Move& move);

/// Which constraint keeps the first cells of `stretch` from the string that begins with `start`.
std::string describe_conflict(const Board& board, const Rules& rules, Axis axis, std::size_t start,
                              Stretch stretch);

/// The same for lines that swap only among themselves, under listed pairs.
std::string describe_part(const Board& board, Axis axis, std::size_t start,
                          const std::vector<std::size_t>& part);

/// Why there is no solution, in paragraphs. The obstruction must be on the board.
std::vector<std::string> explain(const Board& board, const Rules& rules,
                                 const Obstruction& obstruction);

/// Breaks a paragraph at spaces, into lines of at most `width` characters where it can.
std::vector<std::string_view> wrap(std::string_view paragraph, std::size_t width);

}  // namespace chessboard::cli

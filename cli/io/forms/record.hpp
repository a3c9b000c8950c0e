#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "io/core/source.hpp"

// A record is a JSON object or a Python dictionary. Most of its lists are no boards.
namespace chessboard::io {

/// Whether a key in quotes, and its colon, come next.
bool looks_at_key(Source& source);

/// Whether `text` starts with `key` in quotes, and its value is a list.
bool starts_with_key(std::string_view text, std::string_view key);

/// The likeliest name for a board that is such a key in `text`; empty if there is none.
std::string_view board_key(std::string_view text);

enum class Likeness : std::uint8_t { other_data, mostly_cells, only_cells };

/// Judges a list by its first values. `text` follows its opening bracket.
Likeness likeness_to_board(std::string_view text);

}  // namespace chessboard::io

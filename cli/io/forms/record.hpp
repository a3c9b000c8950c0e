#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "io/core/source.hpp"

// A record is a JSON object or a Python dictionary. Most of its lists are no boards.
namespace chessboard::io {

/// Whether a key in quotes, and its colon, stand `distance` bytes ahead.
bool looks_at_key(Source& source, std::size_t distance = 0);

/// Whether `text` starts with the key "board" above a list.
bool starts_with_board_key(std::string_view text);

/// Whether that key is anywhere in `text`.
bool has_board_key(std::string_view text);

enum class Likeness : std::uint8_t { other_data, mostly_cells, only_cells };

/// Judges a list by its first values. `text` follows its opening bracket.
Likeness likeness_to_board(std::string_view text);

}  // namespace chessboard::io

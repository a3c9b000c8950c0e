#pragma once

// How programs hand their results to `./run`. properties/report/evidence.py lists the kinds of row.

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace chessboard::properties {

/// Adds to the count of a row. If CHESSBOARD_EVIDENCE names a file, the rows are appended to it
/// when the program ends: tab-separated, each field quoted, and the count last. Not thread-safe.
void count_evidence(std::initializer_list<std::string_view> row, std::uint64_t count = 1);

/// Writes the rows now, for a program that is about to abort.
void flush_evidence();

}  // namespace chessboard::properties

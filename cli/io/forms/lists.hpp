#pragma once

#include "io/forms/tokens.hpp"

namespace chessboard::io {

/// Whether `text`, which follows `bracket`, starts with a row. It is `named` in `f(` and `boards[`.
bool lists_rows(char bracket, bool named, std::string_view text);
/// Whether `text`, which follows a '[', is MATLAB's `0 1; 1 0]`, whose rows have no brackets.
bool is_matrix(std::string_view text);

// Both read from just past the board's opening bracket to just past its closing one.
void read_rows(Source& source, Tokens& tokens, char bracket, Builder& builder);
void read_matrix(Source& source, Tokens& tokens, Place bracket, Builder& builder);

/// Reads one row in brackets or quotes.
void read_listed_row(Source& source, Tokens& tokens, Builder& builder);

}  // namespace chessboard::io

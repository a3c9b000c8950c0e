#pragma once

// Each makes a file as it was saved compile on its own, and keeps every line at its number.

#include <string>

namespace chessboard::cli {

std::string adapt_cpp(const std::string& text);
std::string adapt_java(const std::string& text);
std::string adapt_csharp(const std::string& text);

}  // namespace chessboard::cli

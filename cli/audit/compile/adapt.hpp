#pragma once

// Each makes `text`, which is the source's or a part of it, compile on its own. Every line keeps
// its number.

#include <string>

#include "audit/source/source.hpp"

namespace chessboard::cli {

/// The result needs the macro AUDIT_LIBRARY, a header that stands in for those that are not here.
std::string adapt_includes(const std::string& text, const SolutionFile& source);
std::string adapt_java(const std::string& text, const SolutionFile& source);
std::string adapt_csharp(const std::string& text, const SolutionFile& source);
std::string adapt_go(const std::string& text, const SolutionFile& source);
std::string adapt_rust(const std::string& text, const SolutionFile& source);

/// How the C and C++ drivers call the entry.
std::string call_in_c(const Entry& entry);
std::string call_in_cpp(const Entry& entry);

}  // namespace chessboard::cli

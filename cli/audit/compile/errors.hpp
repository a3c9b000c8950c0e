#pragma once

// What a compiler that failed has to say, in terms of the user's file.

#include <cstddef>
#include <string>
#include <string_view>

#include "audit/sandbox/sandbox.hpp"
#include "audit/source/source.hpp"

namespace chessboard::cli {

std::size_t count_errors(const Ending& built);
std::string explain_errors(const Ending& built, const SolutionFile& source);

/// If the error on this line of code comes of something that a judge has and this machine lacks, a
/// sentence that says so.
std::string lack_behind(std::string_view error, std::string_view code, const Language& language);

}  // namespace chessboard::cli

#pragma once

#include <span>
#include <string>
#include <vector>

#include "process/process.hpp"

namespace chessboard::compiled {

/// The lines, as FILE:LINE, of an instruction and of the calls that led to it, the innermost first.
/// Those in the system's headers and libraries are left out. If the code has no debug information,
/// the names of the functions take their place.
std::vector<std::string> source_lines(const Process& process, std::span<const Address> trace);

}  // namespace chessboard::compiled

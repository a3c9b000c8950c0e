#pragma once

#include <memory>
#include <span>
#include <string>

#include "engine/program.hpp"

namespace chessboard::compiled {

/// Compiles a C or C++ file with the models and these further options. Throws Unknown.
std::unique_ptr<Program> compile(const std::string& file, std::span<const std::string> options);

}  // namespace chessboard::compiled

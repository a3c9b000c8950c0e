#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "engine/program.hpp"
#include "engine/word.hpp"

namespace chessboard::compiled {

/// How each input ends: it returns, begins to throw an exception, or meets one of the faults.
struct Outcome {
  Bit returned;
  Word result;
  Bit threw;
  std::map<std::string, Bit, std::less<>> faults;
};

/// Runs the constructors of the program's globals, and then `entry`, for all inputs in `assumed`.
/// That function takes a pointer to the `arguments`, which are 32 bits each, and returns an integer.
/// Throws Unknown if it meets anything that is not modelled.
Outcome run(Program& program, std::string_view entry, std::span<const Word> arguments,
            const Bit& assumed = true);

}  // namespace chessboard::compiled

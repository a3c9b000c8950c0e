#pragma once

#include "audit/testing/program.hpp"

namespace chessboard::cli {

/// For a whole program that has failed. Throws BuildError if it was written for another format of
/// input, in which it gets most boards right.
void refuse_other_input_format(Program& program);

}  // namespace chessboard::cli

#pragma once

#include <string>
#include <variant>

#include "audit/audit.hpp"
#include "check/check.hpp"
#include "exit.hpp"
#include "generate/generate.hpp"
#include "solve/solve.hpp"
#include "system/output.hpp"

namespace chessboard::cli {

/// What --help or --version asks for.
struct Notice {
  std::string text;
};

inline Exit run(const Notice& notice) {
  print(notice.text);
  return Exit::answered;
}

/// A subcommand is a struct of options here, an overload of `run`, and an overload of `declare` in
/// command_line.cpp.
using Command = std::variant<Notice, SolveOptions, CheckOptions, AuditOptions, GenerateOptions>;

/// Throws std::invalid_argument on bad usage.
Command parse_command(int argc, const char* const* argv);

}  // namespace chessboard::cli

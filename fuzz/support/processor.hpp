#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>

#include "engine/program.hpp"
#include "process/process.hpp"

namespace chessboard::fuzz {

/// Holds the engine of the proofs to the processor, on one function of a library.
class AgainstProcessor {
 public:
  static constexpr std::size_t unknowns = 4;

  AgainstProcessor(const std::string& library, const std::string& entry);

  /// The first bytes each name a bit among the first 32 bytes of the rest, which is the function's
  /// input. The engine runs once, with those bits unknown, and must give what each of the 16 native
  /// runs gives. If not, this does not return.
  void compare(std::span<const std::uint8_t> bytes);

 private:
  compiled::Process process_;
  compiled::Program program_;
  std::set<const compiled::Operation*> reached_;
};

}  // namespace chessboard::fuzz

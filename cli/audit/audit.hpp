#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <chessboard/rules.hpp>

#include "exit.hpp"
#include "option_values.hpp"

namespace chessboard::cli {

struct AuditOptions {
  std::vector<std::string> paths;
  std::optional<std::string> command;
  std::optional<Moves> moves;
  bool json = false;
  bool csv = false;
  /// --stdin: each is a whole program.
  bool whole = false;
  bool prove = false;
  bool no_sandbox = false;
  std::uint64_t seed = 1;
  Seconds time_limit{5};
};

#ifdef CHESSBOARD_WITHOUT_AUDIT
inline Exit run(const AuditOptions& /*options*/) {
  throw std::invalid_argument(
      "audit needs Linux and libseccomp for its sandbox, and was built without");
}
#else
Exit run(const AuditOptions& options);
#endif

}  // namespace chessboard::cli

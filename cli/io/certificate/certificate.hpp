#pragma once

// Format 1 of the certificate, as docs/command.md defines it. Whatever was written in it must stay
// readable: a change of meaning takes a new format number.

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <chessboard/answer.hpp>
#include <chessboard/check.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::io {

inline constexpr std::array potential_keys{std::pair{"row_potentials", &Potentials::rows},
                                           std::pair{"column_potentials", &Potentials::columns},
                                           std::pair{"cell_potentials", &Potentials::cells}};

using Claim = std::variant<Answer, Nearest>;

/// A well-formed certificate. Its claim may still be false.
struct Certificate {
  /// Without a target: boards are not stored.
  Rules rules;
  bool needs_target = false;
  Claim claim;
  /// Set if `swaps` disagrees with the rest, which `claim` has no way to express.
  Flaw contradiction;
};

/// Hands one line of JSON to `write` in short pieces, so that no list of moves is held as text.
/// Throws std::invalid_argument, before any of it, if the rules are too long to be read back.
void write_certificate(const Rules& rules, const Claim& claim,
                       const std::function<void(std::string_view)>& write);

/// The line that stands in a batch for a certificate that could not be made.
std::string error_line(std::string_view message);

/// Throws InputError, with `name`, line, column and cause, unless `text` is a certificate.
Certificate read_certificate(std::string_view text, const std::string& name);
/// The same for a file, or for standard input if `path` is "-". Its text is never held whole.
Certificate read_certificate_file(const std::string& path);

}  // namespace chessboard::io

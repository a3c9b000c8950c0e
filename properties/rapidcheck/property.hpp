#pragma once

// An invariant as a RapidCheck property. RapidCheck's headers are slow to compile, so they stay
// behind this one.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "properties/core/failure.hpp"
#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

struct PropertyRun {
  /// What rc::check returned.
  bool passed = false;
  /// The cases that met the precondition and held, and all cases, up to the first that failed.
  std::uint64_t held = 0;
  std::uint64_t tried = 0;
  /// The counterexample on which RapidCheck's shrinking ended, and what the law made of it.
  std::optional<Puzzle> smallest{};
  Outcome outcome{};
};

/// Runs under RC_PARAMS. The description names the property in RapidCheck's output and for its
/// `reproduce` parameter. The check's domain must not be empty.
PropertyRun run_property(const std::string& description, const Check& check);

/// Of a run that has a counterexample.
Failure failure_of(const PropertyRun& run, const Check& check);

/// For someone else's code. RapidCheck's own 100 often miss a slip at one width.
inline constexpr int usual_cases = 2000;
/// Puts these into RC_PARAMS, where the user's own prevail.
void set_default_parameters(const std::string& defaults);

/// One GoogleTest test of each check that has a domain.
bool add_tests(const char* file, int line, const char* suite, std::span<const Check> checks,
               bool is_guarded = false);

/// A hyphenated name as GoogleTest's filters need it.
std::string test_name(std::string_view name);

}  // namespace chessboard::properties

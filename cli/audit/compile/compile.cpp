#include "audit/compile/compile.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

#include <fmt/format.h>

#include "audit/compile/errors.hpp"
#include "audit/sandbox/process.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {
namespace {

std::vector<std::string> command_for(const std::string& pattern, const SolutionFile& source) {
  const Entry& entry = source.entry;
  const auto call = source.whole ? nullptr : source.language->call;
  std::istringstream line(pattern);
  std::vector<std::string> words;
  for (std::string word; line >> word;) {
    words.push_back(fmt::format(
        fmt::runtime(word), fmt::arg("entry", source.whole ? "main" : folded(entry.name)),
        fmt::arg("pairs", entry.pairs ? 1 : 0),
        fmt::arg("call", call == nullptr ? "" : call(entry)), fmt::arg("folder", source.folder)));
  }
  return words;
}

/// The texts to try. The last is the file as it is, since trimming reads the code loosely.
std::vector<std::string> versions_of(const SolutionFile& source) {
  std::vector<std::string> versions;
  if (!source.whole) {
    for (const Language::Trim trim : source.language->trims) {
      versions.push_back(trim(source.text, source.entry.name));
    }
  }
  versions.push_back(source.text);
  const auto repeats = std::ranges::unique(versions);
  versions.erase(repeats.begin(), repeats.end());
  return versions;
}

}  // namespace

void add_drivers(const Sandbox& sandbox, const Language& language) {
  for (const std::string_view driver : language.drivers) {
    sandbox.add_file(driver, driver_text(driver));
  }
}

Compiled compile(const Sandbox& sandbox, const SolutionFile& source) {
  const Language& language = *source.language;
  for (const auto& [program, package, locate] : language.tools) {
    if (!find_program(std::string(program))) {
      throw BuildError(fmt::format("{} is not installed (Debian package {})", program, package));
    }
  }
  add_drivers(sandbox, language);
  const Recipe& recipe = source.whole ? language.whole : language.function;
  std::optional<Ending> mildest;
  std::span<const std::string> builds = recipe.builds;
  for (const std::string& version : versions_of(source)) {
    const std::string text = language.adapt == nullptr ? version : language.adapt(version, source);
    sandbox.add_file(language.file_name(), text);
    Ending built;
    std::vector<std::string> command;
    for (const std::string& build : builds) {
      command = command_for(build, source);
      built = sandbox.run({.command = command, .first_limit = build_limit});
      if (built.cause != Ending::Cause::exit) {
        throw BuildError("the compiler " + built.text);
      }
      if (built.succeeded()) {
        break;
      }
    }
    if (built.succeeded()) {
      return {text, command, command_for(recipe.run, source)};
    }
    // Either the tests or their removal may have added errors to those of the solution.
    if (!mildest || count_errors(built) < count_errors(*mildest)) {
      mildest = built;
    }
    builds = builds.last(1);
  }
  throw BuildError(explain_errors(*mildest, source));
}

}  // namespace chessboard::cli

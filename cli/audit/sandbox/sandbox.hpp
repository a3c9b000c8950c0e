#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "audit/sandbox/folder.hpp"
#include "audit/sandbox/view.hpp"
#include "option_values.hpp"

namespace chessboard::cli {

enum class Role : std::uint8_t {
  compiler,  ///< All that it prints counts as its errors.
  driver,    ///< Reads descriptor 4 and answers on 3. What it prints is thrown away.
  command,   ///< The user's own: standard input and output, started in the user's folder.
  program,   ///< A whole one. Its driver's descriptor 3, if it has one, joins its standard output.
};

struct Job {
  Role role = Role::compiler;
  std::vector<std::string> command;
  std::string input{};
  /// The time until its first step, and from each step to the next.
  Seconds first_limit{};
  Seconds step_limit{};
  /// Time in which it waits for a processor does not count.
  bool spared_by_load = false;
};

/// What a line of a job's answers was to the listener.
enum class Heard : std::uint8_t { nothing, step, enough };
using Listener = std::function<Heard(std::string_view line)>;

struct Ending {
  /// `memory` may have added up over many steps. What one step took is an `other_limit`.
  enum class Cause : std::uint8_t { exit, enough, time, memory, other_limit };
  Cause cause = Cause::exit;
  int status = 0;
  /// As in "used more than 1024 MiB of memory".
  std::string text{};
  /// Its errors, of which a long middle is left out.
  std::string errors{};

  [[nodiscard]] bool succeeded() const { return cause == Cause::exit && status == 0; }
};

inline bool is_limit(Ending::Cause cause) {
  return cause != Ending::Cause::exit && cause != Ending::Cause::enough;
}

/// A temporary folder in which jobs run under limits, and under bubblewrap if `confined`.
class Sandbox {
 public:
  explicit Sandbox(bool confined, View view = {});

  /// Only before the solution has run, since it could leave a link under the name.
  void add_file(std::string_view name, std::string_view content) const;
  /// No process of the job outlives the call. Throws Interrupted.
  [[nodiscard]] Ending run(const Job& job, const Listener& listen = {}) const;

 private:
  bool confined_;
  View view_;
  std::vector<std::string> mounts_;
  TemporaryFolder folder_;
};

/// Why bubblewrap cannot be used on this machine, if it cannot.
std::optional<std::string> bubblewrap_problem();

}  // namespace chessboard::cli

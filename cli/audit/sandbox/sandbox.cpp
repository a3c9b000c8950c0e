#include "audit/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <optional>
#include <thread>

#include <fmt/format.h>

#include "audit/sandbox/confinement.hpp"
#include "audit/sandbox/process.hpp"
#include "system/files.hpp"
#include "system/interruption.hpp"

namespace chessboard::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Cause = Ending::Cause;

constexpr std::uint64_t mebibyte = 1 << 20;
constexpr std::uint64_t max_memory = 1024 * mebibyte;
constexpr std::uint64_t max_output_per_step = 16 * mebibyte;
constexpr std::uint64_t max_file = 64 * mebibyte;
constexpr std::uint64_t max_folder = 256 * mebibyte;
constexpr std::size_t max_processes = 64;
constexpr std::size_t kept_errors = 256 << 10;
constexpr std::chrono::milliseconds between_measurements{50};

Ending exited(int status) {
  const bool signalled = status > 128 && status < 128 + 32;
  return {Cause::exit, status,
          signalled ? fmt::format("was ended by a signal ({})", strsignal(status - 128))
                    : fmt::format("exited with status {}", status)};
}

Ending over(Cause cause, std::string_view verb, std::uint64_t limit, std::string_view what) {
  return {cause, 0, fmt::format("{} more than {} MiB {}", verb, limit / mebibyte, what)};
}

/// Reads a running job's two pipes and holds it to the limits.
class Watch {
 public:
  Watch(const Job& job, const Listener& listen, int answers, int errors)
      : job_(job), listen_(listen), pipes_{{{answers, POLLIN, 0}, {errors, POLLIN, 0}}} {}

  Ending until_end(ProcessTree& tree, const TemporaryFolder& folder) {
    std::optional<Ending> ending;
    while (!ending) {
      ending = turn(tree, folder);
    }
    ending->errors = std::move(errors_);
    return *ending;
  }

 private:
  std::optional<Ending> turn(ProcessTree& tree, const TemporaryFolder& folder) {
    Interruption::check();
    const std::optional<int> status = tree.status();  // Before reading, so that nothing is missed.
    const int wait_ms = job_.role == Role::program ? 1 : 10;  // It is run hundreds of times.
    poll(pipes_.data(), pipes_.size(), status ? 0 : wait_ms);
    const std::string answers = take(pipes_[0]);
    const std::string errors = take(pipes_[1]);
    keep(errors);
    const bool over_now = status && answers.empty() && errors.empty();
    // The last line needs no line end, unless a crash may have cut it short.
    if (hear(over_now && status == 0 && !line_.empty() ? "\n" : answers)) {
      return Ending{Cause::enough};
    }
    if (over_now) {
      return exited(*status);
    }
    if (answers.size() + errors.size() < 4096) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));  // Or each line would wake us.
    }
    return broken_limit(tree, folder);
  }

  std::string take(const pollfd& pipe) {
    if (pipe.revents == 0) {
      return {};
    }
    const ssize_t size = read(pipe.fd, buffer_.data(), buffer_.size());
    if (size <= 0) {
      return {};
    }
    output_ += static_cast<std::size_t>(size);
    return buffer_.substr(0, static_cast<std::size_t>(size));
  }

  void keep(const std::string& errors) {
    errors_ += errors;
    if (errors_.size() > kept_errors) {
      errors_.erase(kept_errors / 2, errors_.size() - kept_errors);
    }
  }

  /// Whether the listener has had enough.
  bool hear(std::string_view text) {
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
      const Heard heard = listen_ ? listen_(line_.append(text.substr(0, end))) : Heard::nothing;
      text.remove_prefix(end + 1);
      line_.clear();
      if (heard == Heard::enough) {
        return true;
      }
      if (heard == Heard::step) {
        last_step_ = Clock::now();
        limit_ = job_.step_limit;
        output_ = 0;
        resident_at_step_ = resident_;
      }
    }
    line_ += text;
    return false;
  }

  std::optional<Ending> broken_limit(const ProcessTree& tree, const TemporaryFolder& folder) {
    if (output_ > max_output_per_step) {
      return over(Cause::other_limit, "wrote", max_output_per_step, "of output");
    }
    if ((job_.spared_by_load ? own_time_ : Clock::now() - last_step_) > limit_) {
      return Ending{Cause::time, 0, fmt::format("ran for more than {} s", limit_.count())};
    }
    if (Clock::now() - last_measurement_ < between_measurements) {
      return std::nullopt;
    }
    last_measurement_ = Clock::now();
    const ProcessTree::Usage usage = tree.usage();
    const Seconds worked =
        usage.processor_time - std::exchange(processor_time_, usage.processor_time);
    own_time_ += usage.all_asleep ? between_measurements : std::max(worked, Seconds{});
    if (usage.processes > max_processes) {
      return Ending{Cause::other_limit, 0,
                    fmt::format("started more than {} processes", max_processes)};
    }
    resident_ = usage.resident_bytes;
    if (resident_ > max_memory) {
      const bool sudden = resident_at_step_ && *resident_at_step_ < max_memory / 4;
      return over(sudden ? Cause::other_limit : Cause::memory, "used", max_memory, "of memory");
    }
    if (folder.bytes() > max_folder) {
      return over(Cause::other_limit, "wrote", max_folder, "of files");
    }
    return std::nullopt;
  }

  const Job& job_;
  const Listener& listen_;
  std::array<pollfd, 2> pipes_;
  std::string buffer_ = std::string(64 << 10, '\0');
  std::string line_;
  std::string errors_;
  std::uint64_t output_ = 0;
  std::uint64_t resident_ = 0;
  std::optional<std::uint64_t> resident_at_step_;
  Seconds processor_time_{};
  /// What it has spent working or asleep.
  Seconds own_time_{};
  Seconds limit_ = job_.first_limit;
  Clock::time_point last_step_ = Clock::now();
  Clock::time_point last_measurement_ = Clock::now();
};

std::vector<int> wiring(Role role, int null, int input, int answers, int errors) {
  switch (role) {
    case Role::compiler:
      return {null, errors, errors};
    case Role::driver:
      return {null, null, errors, answers, input};
    case Role::program:
      return {input, answers, errors, answers};
    case Role::command:
      break;
  }
  return {input, answers, errors};
}

std::string working_folder() {
  std::error_code error;
  const std::string path = std::filesystem::current_path(error);
  return error ? "/" : path;
}

}  // namespace

Sandbox::Sandbox(bool confined, View view)
    : confined_(confined),
      view_(std::move(view)),
      mounts_(confined ? mounts_for(view_) : std::vector<std::string>{}) {}

void Sandbox::add_file(std::string_view name, std::string_view content) const {
  write_file(fmt::format("{}/{}", folder_.path(), name), content);
}

Ending Sandbox::run(const Job& job, const Listener& listen) const {
  const Descriptor null(open("/dev/null", O_RDWR | O_CLOEXEC));
  const Descriptor input = Descriptor::reading(job.input);
  std::optional<Descriptor> filter;
  const auto answers = Descriptor::pipe();
  const auto errors = Descriptor::pipe();
  const bool own = job.role == Role::command;
  Launch launch{
      .command = {},
      .environment = environment_for(view_, folder_.path(), own ? job.command.back() : ""),
      .folder = own ? working_folder() : folder_.path(),
      .descriptors = wiring(job.role, null.number(), input.number(), answers.second.number(),
                            errors.second.number()),
      .max_file_bytes = max_file};
  if (confined_) {
    launch.command = bubblewrap(mounts_, folder_.path(), launch.folder,
                                static_cast<int>(launch.descriptors.size()));
    launch.descriptors.push_back(filter.emplace(call_filter()).number());
  }
  launch.command.insert(launch.command.end(), job.command.begin(), job.command.end());
  ProcessTree tree(std::move(launch));
  return Watch(job, listen, answers.first.number(), errors.first.number()).until_end(tree, folder_);
}

std::optional<std::string> bubblewrap_problem() {
  if (!find_program("bwrap")) {
    return "it is not installed. On Debian or Ubuntu: sudo apt-get install bubblewrap";
  }
  const Ending ending = Sandbox(true).run({.command = {"/bin/true"}, .first_limit = Seconds{30}});
  if (ending.succeeded()) {
    return std::nullopt;
  }
  return fmt::format(
      "it {}, and must be allowed to make namespaces. On Ubuntu 24.04: sudo sysctl "
      "kernel.apparmor_restrict_unprivileged_userns=0. In Docker: run with --privileged, and do "
      "that on such a host too. In a chroot: run audit outside it",
      ending.errors.empty() ? ending.text
                            : "failed (" + ending.errors.substr(0, ending.errors.find('\n')) + ")");
}

}  // namespace chessboard::cli

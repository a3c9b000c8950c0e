#include "properties/guard/worker.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <utility>

#include "properties/guard/shared_memory.hpp"
#include "properties/guard/wire.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): LeakSanitizer's name. It is null without that.
extern "C" [[gnu::weak]] int __lsan_do_recoverable_leak_check();

namespace chessboard::properties {
namespace {

constexpr std::string_view leaks = "it leaks memory";

/// Null but in a worker.
std::atomic<std::uint64_t>* own_ticks = nullptr;

/// What all workers of this process have shown. Once one has hung or leaked, the next is likely to.
struct Experience {
  double longest_call = 0;
  bool has_hung = false;
  bool has_leaked = false;
} experience;

void tick() {
  if (own_ticks != nullptr) {
    ++*own_ticks;
  }
}

/// To sleep and be woken takes longer than most puzzles do.
void linger(int channel) {
  pollfd more{channel, POLLIN, 0};
  for (int turn = 0; turn < 100 && poll(&more, 1, 0) == 0; ++turn) {
    sched_yield();
  }
}

[[noreturn]] void serve(const Check& check, int channel, int output) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  fcntl(output, F_SETFL, O_APPEND);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  for (unsigned asked = 1; const std::optional<Puzzle> puzzle = receive_puzzle(channel); ++asked) {
    Outcome outcome;
    try {
      outcome = check.on(*puzzle);
    } catch (...) {
      outcome = broken("it throws what is no std::exception");
    }
    // A search for leaks takes long. It finds those of all the puzzles so far.
    const bool is_due = experience.has_leaked || asked == 1 || asked == 100 || asked % 1000 == 0;
    if (!outcome.is_broken() && is_due && __lsan_do_recoverable_leak_check != nullptr &&
        __lsan_do_recoverable_leak_check() != 0) {
      outcome = broken(leaks);
    }
    std::cout.flush();
    if (!outcome.is_broken() && lseek(output, 0, SEEK_CUR) > 0) {
      lseek(output, ftruncate(output, 0), SEEK_SET);
    }
    send_outcome(channel, outcome);
    linger(channel);
  }
  _exit(0);
}

double processor_time_of(pid_t process) {
  clockid_t clock{};
  timespec used{};
  const bool is_known =
      clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &used) == 0;
  return is_known ? static_cast<double>(used.tv_sec) + (1e-9 * static_cast<double>(used.tv_nsec))
                  : 0;
}

}  // namespace

TimedCall::TimedCall() { tick(); }
TimedCall::~TimedCall() { tick(); }

double seconds_a_call() {
  const char* const given = std::getenv("CHESSBOARD_TIME_LIMIT");
  char* end = nullptr;
  const double seconds = given == nullptr ? 5 : std::strtod(given, &end);
  if (given != nullptr && (*end != '\0' || !(seconds > 0))) {
    throw std::invalid_argument(
        text_of("CHESSBOARD_TIME_LIMIT: expected seconds, found '", given, "'"));
  }
  return seconds;
}

Worker::Worker(const Check& check)
    : output_(std::tmpfile(), std::fclose), ticks_(in_shared_memory<std::atomic<std::uint64_t>>()) {
  std::array<int, 2> ends{};
  require_call(output_ != nullptr, "cannot make a temporary file");
  require_call(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0,
               "cannot make a pair of sockets");
  std::cout.flush();
  std::fflush(nullptr);
  id_ = fork();
  require_call(id_ >= 0, "cannot start a process");
  close(ends.at(id_ == 0 ? 0 : 1));
  if (id_ == 0) {
    own_ticks = ticks_.get();
    serve(check, ends[1], fileno(output_.get()));
  }
  channel_ = ends[0];
}

Worker::~Worker() {
  close(channel_);
  if (id_ > 0) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

Outcome Worker::ask(const Puzzle& puzzle) {
  static const double full_limit = seconds_a_call();
  const double limit = experience.has_hung
                           ? std::min(full_limit, 0.05 + (10 * experience.longest_call))
                           : full_limit;
  if (send_puzzle(channel_, puzzle) && !wait_for_reply(limit)) {
    experience.has_hung = true;
    return broken("it hangs: there is no answer after ", limit, " s");
  }
  Outcome outcome = receive_outcome(channel_).value_or(broken(""));
  if (int status = 0; outcome.is_broken() && outcome.detail.empty()) {
    waitpid(std::exchange(id_, -1), &status, 0);
    outcome.detail = WIFSIGNALED(status)
                         ? text_of("it crashes (", strsignal(WTERMSIG(status)), ")")
                         : text_of("it ends the program, with status ", WEXITSTATUS(status));
  }
  experience.has_leaked = experience.has_leaked || outcome.detail == leaks;
  outcome.detail += outcome.is_broken() ? printed() : "";
  return outcome;
}

// The limit is on processor time, so that a busy machine does no harm. Sleep counts for a tenth.
bool Worker::wait_for_reply(double limit) const {
  constexpr int milliseconds = 10;
  std::uint64_t call = 0;
  double start = 0;
  double waited = 0;
  double spent = 0;
  linger(channel_);
  for (pollfd reply{channel_, POLLIN, 0}; poll(&reply, 1, milliseconds) <= 0;) {
    if (const std::uint64_t now = *ticks_; now % 2 == 0 || now != call) {
      experience.longest_call = std::max(experience.longest_call, spent);
      call = now;
      start = processor_time_of(id_);
      waited = 0;
    }
    waited += milliseconds / 1000.0;
    spent = processor_time_of(id_) - start;
    if (std::max(spent, waited / 10) > limit) {
      return false;
    }
  }
  return true;
}

/// The start of it, which has a sanitizer's first frames.
std::string Worker::printed() const {
  constexpr int most_lines = 12;
  constexpr std::size_t longest_line = 300;
  std::string all(std::size_t{1} << 16U, '\0');
  all.resize(static_cast<std::size_t>(
      std::max<ssize_t>(0, pread(fileno(output_.get()), all.data(), all.size(), 0))));
  std::istringstream lines(all);
  std::string text;
  int count = 0;
  for (std::string line; count < most_lines && std::getline(lines, line);) {
    if (line.find_first_not_of("= ") != std::string::npos) {
      // A sanitizer's frame ends with its place in the source.
      text += "\n  | " + (line.size() <= longest_line
                              ? line
                              : line.substr(0, 100) + "..." + line.substr(line.size() - 200));
      ++count;
    }
  }
  return text;
}

}  // namespace chessboard::properties

#pragma once

#include <array>
#include <csignal>
#include <cstdlib>

namespace chessboard::cli {

/// No std::exception, so that nothing takes it for a fault.
struct Interrupted {};

/// While it lives, a signal that would end the program only makes `check` throw, and destructors
/// get to clean up. Its own destructor then delivers the signal.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static void check();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<struct sigaction, signals.size()> before_{};
};

/// While it lives, the first Ctrl-C is only noted, and a second ends the program as usual.
class CtrlC {
 public:
  CtrlC();
  CtrlC(const CtrlC&) = delete;
  CtrlC& operator=(const CtrlC&) = delete;
  ~CtrlC() { sigaction(SIGINT, &before_, nullptr); }

  static bool was_pressed();

 private:
  struct sigaction before_{};
};

/// Runs `work` under an Interruption. The stack unwinds only for an exception that is caught.
template <class Work>
auto with_clean_up(Work work) {
  try {
    const Interruption interruption;
    return work();
  } catch (const Interrupted&) {
    std::_Exit(128 + SIGTERM);  // Reached by the first process of a container, which is immune.
  }
}

}  // namespace chessboard::cli

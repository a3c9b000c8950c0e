#include "system/interruption.hpp"

#include <cstddef>

namespace chessboard::cli {
namespace {

volatile std::sig_atomic_t pending = 0;

void remember(int signal) { pending = signal; }

void remember_unless_ignored(int signal, int flags, struct sigaction& before) {
  struct sigaction action{};
  action.sa_handler = remember;
  action.sa_flags = flags;
  sigaction(signal, nullptr, &before);
  if (before.sa_handler != SIG_IGN) {  // As under nohup.
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

CtrlC::CtrlC() { remember_unless_ignored(SIGINT, static_cast<int>(SA_RESETHAND), before_); }

bool CtrlC::was_pressed() { return pending == SIGINT; }

Interruption::Interruption() {
  for (std::size_t index = 0; index < signals.size(); ++index) {
    remember_unless_ignored(signals[index], 0, before_[index]);
  }
}

Interruption::~Interruption() {
  for (std::size_t index = 0; index < signals.size(); ++index) {
    sigaction(signals[index], &before_[index], nullptr);
  }
  if (pending != 0) {
    std::raise(pending);
  }
}

void Interruption::check() {
  if (pending != 0) {
    throw Interrupted{};
  }
}

}  // namespace chessboard::cli

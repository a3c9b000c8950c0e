#include "system/interruption.hpp"

#include <cstddef>

namespace chessboard::cli {
namespace {

volatile std::sig_atomic_t pending = 0;

void remember(int signal) { pending = signal; }

}  // namespace

Interruption::Interruption() {
  struct sigaction action{};
  action.sa_handler = remember;
  for (std::size_t index = 0; index < signals.size(); ++index) {
    sigaction(signals[index], nullptr, &before_[index]);
    if (before_[index].sa_handler != SIG_IGN) {  // As under nohup.
      sigaction(signals[index], &action, nullptr);
    }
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

#pragma once

#include <cstdint>

#include <chessboard/nearest.hpp>

namespace chessboard::search {

/// Counts work, and asks the caller after each slice of it. A unit is about a nanosecond, but it is
/// estimated from sizes and never timed, so a search takes the same steps on every machine.
class Budget {
 public:
  static constexpr std::uint64_t slice = std::uint64_t{1} << 22U;

  /// Keeps a reference to the function.
  explicit Budget(const KeepSearching& keep_searching) : keep_searching_(&keep_searching) {}

  /// Records work that was done. False once the caller has said no, who is then not asked again.
  bool spend(std::uint64_t work) {
    spent_ += work;
    if (!ended_ && spent_ - asked_at_ >= slice) {
      asked_at_ = spent_;
      ended_ = !(*keep_searching_)();
    }
    return !ended_;
  }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  const KeepSearching* keep_searching_;
  std::uint64_t spent_ = 0;
  std::uint64_t asked_at_ = 0;
  bool ended_ = false;
};

}  // namespace chessboard::search

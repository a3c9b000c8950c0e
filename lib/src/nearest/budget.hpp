#pragma once

#include <cstdint>

#include <chessboard/nearest.hpp>

namespace chessboard::search {

/// Counts work, and asks the caller after each slice of it. A unit is about a nanosecond, but it is
/// estimated from sizes and never timed, so a search takes the same steps on every machine.
class Budget {
 public:
  static constexpr std::uint64_t slice = std::uint64_t{1} << 22U;
  static constexpr std::uint64_t free_flow_slices = 48;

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
  /// Asked after each slice of a long flow. The first few are free, so that an answer which takes
  /// only a few flows is exact however little time there is.
  bool lets_a_flow_go_on() {
    cut_a_flow_ = cut_a_flow_ || (++flow_slices_ > free_flow_slices && !spend(slice));
    return !cut_a_flow_;
  }
  [[nodiscard]] bool cut_a_flow() const { return cut_a_flow_; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  const KeepSearching* keep_searching_;
  std::uint64_t spent_ = 0;
  std::uint64_t asked_at_ = 0;
  std::uint64_t flow_slices_ = 0;
  bool ended_ = false;
  bool cut_a_flow_ = false;
};

}  // namespace chessboard::search

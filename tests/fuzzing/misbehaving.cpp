// A fuzz target whose solver is right, but misbehaves from side 5 on, as $MISBEHAVIOUR says.

#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <vector>

#include "support/target.hpp"

namespace {

int misbehaving(const std::vector<std::vector<int>>& board) {
  const char* const chosen = std::getenv("MISBEHAVIOUR");
  const std::string_view kind = chosen == nullptr || board.size() < 5 ? "" : chosen;
  [[maybe_unused]] static const std::vector<char>* volatile kept = nullptr;
  if (kind == "leak" || kind == "memory") {
    kept = new std::vector<char>(kind == "leak" ? 64 : std::size_t{3} << 30U);
  }
  while (kind == "hang") {
    std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  static std::size_t erred_at = 0;
  if (board.size() <
      erred_at) {  // Each step of shrinking takes about as long as the fuzzer allows.
    std::this_thread::sleep_for(std::chrono::seconds(2));
  }
  const int swaps = chessboard::moves_to_chessboard(board);
  erred_at = erred_at == 0 && kind == "slow to shrink" && swaps == -1 ? board.size() : erred_at;
  return erred_at > 0 ? 0 : swaps;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto solver = chessboard::properties::classic_solver(misbehaving);
  chessboard::properties::fuzz_one(solver, data, size);
  return 0;
}

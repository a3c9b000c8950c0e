// The readers' vector code against its plain statement, on every target that this machine runs.
// Bytes: the gap, the run's length, the room, then the cells, which also follow the run as junk.

#include <array>
#include <vector>

#include "io/core/pack.hpp"
#include "properties/self_tests/instruction_sets.hpp"
#include "support/target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard;
  fuzz::count_text("pack_cells");
  if (size < 4) {
    return 0;
  }
  constexpr std::array<std::string_view, 4> gaps{"", ",", " ", ", "};
  const std::string_view gap = gaps[data[0] % gaps.size()];
  const std::string_view rest = fuzz::as_text(data + 3, size - 3);
  std::string run;
  for (std::size_t cell = 0; cell < data[1]; ++cell) {
    run += static_cast<char>('0' + ((rest[cell / 8 % rest.size()] >> (cell % 8)) & 1));
    run += gap;
  }
  run += rest.substr(1);
  // No spare capacity, so that ASan sees a read past the end.
  const std::vector<char> exact(run.begin(), run.end());
  const std::string_view text(exact.data(), exact.size());

  const auto packed = [room = data[2] % 6U](auto pack) {
    std::vector<Board::Word> words(room, ~Board::Word{0});
    const std::size_t count = pack(words);
    words.resize((count + Board::word_bits - 1) / Board::word_bits);
    return std::pair(count, words);
  };
  const auto plain = packed([&](auto& words) { return io::plain::pack_run(text, gap, words); });
  if (const auto set = properties::instruction_set_that_fails([&] {
        return packed([&](auto& words) { return io::pack_run(text, gap, words); }) == plain;
      })) {
    fuzz::report_finding(*set + " differs from plain on " + run);
  }
  return 0;
}

// A batch on raw bytes: each line up to the last with text gets one answer, and the same one that
// it gets alone.

#include <optional>
#include <vector>

#include "io/read.hpp"
#include "support/target.hpp"

namespace {

using namespace chessboard;

/// Nothing stands for an error.
std::vector<std::optional<Board>> answers(std::string_view text) {
  io::Batch batch(text, "in");
  std::vector<std::optional<Board>> boards;
  while (boards.size() <= text.size()) {
    try {
      auto board = batch.next();
      if (!board) {
        return boards;
      }
      boards.push_back(std::move(board));
    } catch (const io::InputError&) {
      boards.emplace_back();
    }
  }
  fuzz::report_finding("the batch does not end");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::count_text("read_batch");
  std::string_view text = fuzz::as_text(data, size);
  const auto together = answers(text);
  if (size > 0 && (data[0] == 0 || data[0] > 0x7F)) {
    return 0;  // Perhaps UTF-16, whose lines cannot be found as below.
  }

  std::vector<std::optional<Board>> alone;
  while (text.find_first_not_of(" \t\n\v\f\r") != std::string_view::npos) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    // The space keeps the line's first bytes from being a byte-order mark.
    const auto answer = answers(' ' + std::string(line));
    alone.push_back(answer.empty() ? std::nullopt : answer.front());
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  if (together != alone) {
    fuzz::report_finding("the batch's answers are not those of its lines");
  }
  return 0;
}

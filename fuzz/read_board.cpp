// The board readers on raw bytes. Whatever is not refused with a printable InputError must read
// back from another form, and must not depend on where the window of bytes ends.

#include <algorithm>
#include <variant>

#include "io/forms/bracketed.hpp"
#include "io/forms/pbm.hpp"
#include "io/read.hpp"
#include "support/board_text.hpp"
#include "support/target.hpp"

namespace {

using namespace chessboard;
using Reading = std::variant<Board, std::string>;

void require_printable(const std::string& message) {
  if (!message.starts_with("in:") ||
      std::ranges::any_of(message, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; })) {
    fuzz::report_finding("a message lacks the file's name or holds a control byte: " + message);
  }
}

Reading outcome_of(auto read) {
  try {
    return read();
  } catch (const io::InputError& error) {
    require_printable(error.what());
    return error.what();
  }
}

Reading read_whole(std::string_view text) {
  return outcome_of([text] { return io::read_board_bytes(text, "in", require_printable); });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::count_text("read_board");
  const std::string_view text = fuzz::as_text(data, size);
  const Reading whole = read_whole(text);

  // The grid reader starts by looking further ahead than any input here is long.
  const bool may_be_marked = size == 0 || data[0] == 0 || data[0] > 0x7F;
  if (!may_be_marked && (io::is_netpbm(text) || io::is_bracketed(text))) {
    io::Source source = fuzz::trickled(text, 1 + (size % 3));
    if (whole != outcome_of([&] {
          return io::is_netpbm(text) ? io::read_pbm(source) : io::read_bracketed(source);
        })) {
      fuzz::report_finding("the input reads differently when it comes in pieces");
    }
  }

  if (const auto* board = std::get_if<Board>(&whole)) {
    const std::string again = written(*board, fuzz::forms[size % fuzz::forms.size()]);
    if (read_whole(again) != whole) {
      fuzz::report_finding("the board does not read back from:\n" + again);
    }
  }
  return 0;
}

// The board readers on raw bytes. Whatever is not refused with a printable InputError must read
// back from another form, and must not depend on where the window of bytes ends. The bytes
// also decorate a board, which must then read as itself or be refused.

#include <algorithm>
#include <variant>
#include <vector>

#include "io/forms/bracketed.hpp"
#include "io/forms/pbm.hpp"
#include "io/read.hpp"
#include "support/target.hpp"
#include "tests/readers/board_text.hpp"
#include "tests/readers/decorated.hpp"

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

void check_decorated(std::string_view bytes) {
  const auto pick = [&bytes](std::size_t count) -> std::size_t {
    const std::size_t byte = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(bytes.empty() ? 0 : 1);
    return byte % count;
  };
  std::vector<Board::Word> rows(2 + pick(3));
  std::ranges::generate(rows, [&] { return pick(256); });
  const Board board(rows.size(), 2 + pick(5), rows);
  const test::Decorated decorated = test::Decorator(pick).decorate(board);
  const Reading reading = read_whole(decorated.text);
  const auto* read = std::get_if<Board>(&reading);
  if (!decorated.allows(board, read != nullptr ? std::optional(*read) : std::nullopt)) {
    fuzz::report_finding("a decorated board is misread:\n" + decorated.text);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::count_text("read_board");
  const std::string_view text = fuzz::as_text(data, size);
  const Reading whole = read_whole(text);
  check_decorated(text);

  // The grid reader starts by looking further ahead than any input here is long.
  const bool may_be_marked = size == 0 || data[0] == 0 || data[0] > 0x7F;
  const auto* error = std::get_if<std::string>(&whole);
  const bool binary = error != nullptr && error->starts_with("in: is ");
  if (!may_be_marked && !binary && (io::is_netpbm(text) || io::is_bracketed(text))) {
    io::Source source = test::trickled(text, 1 + (size % 3));
    if (whole != outcome_of([&] {
          return io::is_netpbm(text) ? io::read_pbm(source)
                                     : io::read_bracketed(source, require_printable);
        })) {
      fuzz::report_finding("the input reads differently when it comes in pieces");
    }
  }

  if (const auto* board = std::get_if<Board>(&whole)) {
    const std::string again = written(*board, test::forms[size % test::forms.size()]);
    if (read_whole(again) != whole) {
      fuzz::report_finding("the board does not read back from:\n" + again);
    }
  }
  return 0;
}

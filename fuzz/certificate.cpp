// Raw bytes into the certificate reader. What it accepts must read back the same once written, and
// the checker must cope with it, whatever indices it holds.

#include "io/certificate/certificate.hpp"

#include <array>
#include <optional>
#include <stdexcept>

#include <chessboard/solve.hpp>

#include "io/read.hpp"
#include "support/target.hpp"

namespace chessboard::fuzz {
namespace {

std::optional<io::Certificate> try_to_read(std::string_view text) {
  try {
    return io::read_certificate(text, "input");
  } catch (const io::InputError&) {
    return std::nullopt;
  }
}

Rules rules_for(const Board& board, const io::Certificate& certificate) {
  Rules rules = certificate.rules;
  if (certificate.needs_target) {
    rules.target = board;
    rules.target->apply(CellSwap{{0, 0}, {board.rows() - 1, board.columns() - 1}});
  }
  return rules;
}

void require_round_trip(const io::Certificate& certificate) {
  std::string text;
  io::write_certificate(rules_for(Board(1, 1), certificate), certificate.claim,
                        [&](std::string_view piece) { text += piece; });
  const auto again = try_to_read(text);
  if (!again || again->rules != certificate.rules || again->claim != certificate.claim ||
      again->needs_target != certificate.needs_target || again->contradiction) {
    report_finding("this certificate does not read back as it was written:\n" + text);
  }
}

void require_sound_verdict(const Board& board, const io::Certificate& certificate) {
  const Rules rules = rules_for(board, certificate);
  try {
    validate(board, rules);
  } catch (const std::invalid_argument&) {
    return;
  }
  const Flaw flaw = std::visit([&](const auto& claim) { return find_flaw(board, rules, claim); },
                               certificate.claim);
  const auto* answer = std::get_if<Answer>(&certificate.claim);
  if (flaw || answer == nullptr) {
    return;
  }
  const auto* solution = std::get_if<Solution>(answer);
  const auto swaps = count_swaps(board, rules);
  if (solution == nullptr ? swaps.has_value() : swaps != solution->moves.size()) {
    report_finding("the checker accepts a certificate that the solver disagrees with");
  }
}

void test(std::string_view text) {
  static const std::array boards{
      Board::from_cells({{1}}),
      Board::from_cells({{1, 0}, {1, 0}}),
      Board::from_cells({{0, 1, 0}, {1, 0, 0}}),
      Board::from_cells({{0, 0, 1, 1, 1, 0}}),
      Board::from_cells({{0, 1, 1, 0}, {0, 1, 1, 0}, {1, 0, 0, 1}, {1, 0, 0, 1}}),
  };
  if (const auto certificate = try_to_read(text)) {
    require_round_trip(*certificate);
    for (const Board& board : boards) {
      require_sound_verdict(board, *certificate);
    }
  }
}

}  // namespace
}  // namespace chessboard::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chessboard::fuzz::count_text("certificate");
  chessboard::fuzz::test(chessboard::fuzz::as_text(data, size));
  return 0;
}

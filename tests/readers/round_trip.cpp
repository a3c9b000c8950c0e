// Any board, written in any form, reads back the same; and vector code packs as plain code does.

#include <random>
#include <vector>

#include <rapidcheck.h>

#include "decorated.hpp"
#include "io/core/encoding.hpp"
#include "io/core/pack.hpp"
#include "io/forms/bracketed.hpp"
#include "io/forms/grid.hpp"
#include "io/forms/pbm.hpp"
#include "properties/self_tests/instruction_sets.hpp"
#include "reading.hpp"

namespace chessboard::test {
namespace {

Board random_board(std::size_t rows, std::size_t columns, std::uint64_t seed) {
  std::mt19937_64 engine(seed);
  std::vector<Board::Word> words(rows * ((columns + 63) / 64));
  std::ranges::generate(words, std::ref(engine));
  return {rows, columns, words};
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xFE\xFF";
  for (const char byte : ascii) {
    bytes += {'\0', byte};
  }
  return bytes;
}

/// Goes straight to the reader, since telling the form would fill the window.
Board read_in_pieces(std::string_view text, bool utf16, std::size_t step) {
  const std::string bytes = utf16 ? as_utf16(text) : std::string(text);
  io::Source source = io::decoded(trickled(bytes, step));
  if (io::is_netpbm(text)) {
    return io::read_pbm(source);
  }
  return io::is_bracketed(text.substr(0, 100)) ? io::read_bracketed(source, [](const auto&) {})
                                               : io::read_grid(source, [](const auto&) {});
}

Board read_whole(std::string_view text) {
  return io::read_board_bytes(text, "in", [](const auto&) {});
}

std::optional<Board> board_or_nothing(std::string_view text) try {
  return read_whole(text);
} catch (const io::InputError&) {
  return std::nullopt;
}

/// Small, or near a multiple of the narrowest vector.
rc::Gen<std::size_t> side(std::size_t vectors) {
  const auto near = [](std::size_t count, std::size_t extra) { return (16 * count) + extra - 2; };
  return rc::gen::resize(
      rc::kNominalSize,
      rc::gen::oneOf(rc::gen::inRange<std::size_t>(1, 13),
                     rc::gen::apply(near, rc::gen::inRange<std::size_t>(1, vectors + 1),
                                    rc::gen::inRange<std::size_t>(0, 5))));
}

TEST(RoundTrip, AnyBoardInEveryForm) {
  EXPECT_TRUE(rc::check([] {
    const std::size_t rows = *side(1).as("rows");
    const std::size_t columns = *side(9).as("columns");
    const Board board =
        random_board(rows, columns, *rc::gen::arbitrary<std::uint64_t>().as("seed"));
    const std::size_t step = *side(9).as("bytes a read");
    const bool utf16 = *rc::gen::arbitrary<bool>().as("UTF-16");
    for (const Form& form : forms) {
      const std::string text = written(board, form);
      RC_LOG() << text.substr(0, 60) << '\n';
      RC_ASSERT(read_whole(text) == board);
      RC_ASSERT(read_in_pieces(text, utf16 && !form.packed, step) == board);
    }
  }));
}

TEST(RoundTrip, ADecoratedBoardIsThatBoardOrAnError) {
  const auto pick = [](std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
  };
  EXPECT_TRUE(rc::check([&] {
    for (int round = 0; round < 60; ++round) {
      const std::size_t rows = 2 + pick(3);
      const std::size_t columns = 2 + pick(5);
      const Board board = random_board(rows, columns, pick(1000));
      const Decorated decorated = Decorator(pick).decorate(board);
      if (!decorated.allows(board, board_or_nothing(decorated.text))) {
        RC_LOG() << decorated.text;
        RC_FAIL("gave " + read(decorated.text));
      }
    }
  }));
}

// The grid reader's first look ahead takes in all of a small board.
TEST(RoundTrip, BoardsLargerThanEveryBuffer) {
  for (const auto& [rows, columns] : {std::pair{600U, 131U}, std::pair{2U, 70'001U}}) {
    const Board board = random_board(rows, columns, 1);
    for (const Form& form : forms) {
      const std::string text = written(board, form);
      EXPECT_TRUE(read_whole(text) == board) << text.substr(0, 60);
      EXPECT_TRUE(read_in_pieces(text, false, 97) == board) << text.substr(0, 60);
    }
  }
}

void expect_as_plain(std::string_view run, std::string_view gap, std::size_t room) {
  // No spare capacity, so that ASan sees a read past the end.
  const std::vector<char> exact(run.begin(), run.end());
  const std::string_view text(exact.data(), exact.size());
  std::vector<Board::Word> plain(room, ~Board::Word{0});
  std::vector<Board::Word> vector = plain;
  const std::size_t count = io::plain::pack_run(text, gap, plain);
  ASSERT_EQ(io::pack_run(text, gap, vector), count) << run;
  plain.resize((count + 63) / 64);
  vector.resize(plain.size());
  ASSERT_EQ(vector, plain) << run;
}

TEST(PackRun, EveryTargetAgreesWithPlainAtEveryLength) {
  const Board cells = random_board(1, 200, 2);
  const auto failing = properties::instruction_set_that_fails([&] {
    for (const std::string_view gap : {"", ",", ", "}) {
      const std::string run = written(cells, {.between_cells = gap, .row_end = gap});
      for (std::size_t length = 0; length < run.size() && !HasFailure(); ++length) {
        expect_as_plain(run.substr(0, length), gap, 4);
        expect_as_plain(run.substr(0, length), gap, 2);
        for (const char wrong : {'/', '2', '\xB1', ';'}) {
          expect_as_plain(std::string(run).replace(length, 1, 1, wrong), gap, 4);
        }
      }
    }
    return !HasFailure();
  });
  EXPECT_EQ(failing, std::nullopt);
}

}  // namespace
}  // namespace chessboard::test

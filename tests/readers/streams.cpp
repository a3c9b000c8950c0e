// Files, pipes, batches, and input that is too large or has no end.

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "io/core/builder.hpp"
#include "io/forms/grid.hpp"
#include "io/forms/pbm.hpp"
#include "reading.hpp"

namespace chessboard::test {
namespace {

using namespace std::string_view_literals;
using Answers = std::vector<std::string>;

std::string read_file(const std::string& path) {
  return outcome_of([&] { return io::read_board_file(path, [](const auto&) {}); });
}

class TemporaryFile {
 public:
  explicit TemporaryFile(std::string_view bytes) {
    const int descriptor = ::mkstemp(path_.data());
    EXPECT_EQ(::write(descriptor, bytes.data(), bytes.size()), std::ssize(bytes));
    ::close(descriptor);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { ::unlink(path_.c_str()); }
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_ = testing::TempDir() + "boardXXXXXX";
};

/// Stands in for standard input while it lives.
class Pipe {
 public:
  explicit Pipe(std::string_view bytes) {
    EXPECT_EQ(::pipe(ends_.data()), 0);
    ::dup2(ends_[0], STDIN_FILENO);
    send(bytes);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    ::dup2(saved_, STDIN_FILENO);
    for (const int descriptor : {saved_, ends_[0], ends_[1]}) {
      ::close(descriptor);
    }
  }
  void send(std::string_view bytes) {
    EXPECT_EQ(::write(ends_[1], bytes.data(), bytes.size()), std::ssize(bytes));
  }
  void close() { ::close(std::exchange(ends_[1], -1)); }
  /// A read that would wait now fails instead, so a test cannot hang.
  void forbid_waiting() { ::fcntl(ends_[0], F_SETFL, O_NONBLOCK); }

 private:
  int saved_ = ::dup(STDIN_FILENO);
  std::array<int, 2> ends_{};
};

/// `start`, then `unit` without end.
io::Source endless(std::string start, std::string_view unit) {
  const auto fill = [start, block = repeated(unit, 4096)](std::span<char> into) mutable {
    if (start.empty()) {
      start = block;
    }
    const std::size_t count = start.copy(into.data(), into.size());
    start.erase(0, count);
    return count;
  };
  return {"in", fill, std::nullopt};
}

std::string read_grid(io::Source source) {
  return outcome_of([&] { return io::read_grid(source, [](const auto&) {}); });
}

std::string next(io::Batch& batch) {
  try {
    const auto board = batch.next();
    return board ? outcome_of([&] { return *board; }) : "end";
  } catch (const io::InputError& error) {
    return error.what();
  }
}

Answers answers(io::Batch batch) {
  Answers all;
  while (all.size() < 20 && (all.empty() || all.back() != "end")) {
    all.push_back(next(batch));
  }
  return all;
}

TEST(Files, AreReadOrRefusedByName) {
  EXPECT_EQ(read_file(TemporaryFile("01\n11\n").path()), "01/11");
  EXPECT_TRUE(read_file(TemporaryFile("").path()).ends_with(":1:1: there is no board"));
  EXPECT_EQ(read_file("."), ".: is a folder, not a file");
  EXPECT_EQ(read_file("no such"), "no such: cannot open: No such file or directory");
  EXPECT_EQ(read_file("a\nb\x7F"), R"("a\nb\x7f": cannot open: No such file or directory)");
  EXPECT_EQ(read_file(""), R"("": cannot open: No such file or directory)");
  EXPECT_TRUE(read_file("/dev/zero").starts_with("/dev/zero: is binary"));
}

TEST(Files, IncludeStandardInput) {
  Pipe pipe("[[0,2]]");
  pipe.close();
  EXPECT_EQ(read_file("-"), "<stdin>:1:5: a cell must be 0 or 1, not \"2\"");
}

TEST(Files, ThatAreBinaryAreNoBatch) {
  EXPECT_THROW(io::Batch(TemporaryFile("PK\3\4").path()), io::InputError);
}

TEST(Limits, RefuseADeclaredSize) {
  expect_errors({
      {"16777217 1\n0", "1:1: the size line says 16777217 x 1 (rows x columns), past the limit"},
      {"1 16777217\n0", "1:1: the size line says 1 x 16777217 (rows x columns), past the limit"},
      {"65537\n0", "1:1: the size line says 65537 x 65537 (rows x columns), past the limit"},
      {"65536\n0", "1:1: the size line says 65536 x 65536 (rows x columns), more than the file"},
      {"P4 99999999999999999999999 1\n", "1:4: the header says 1 x 18446744073709551615"},
  });
}

TEST(Limits, HoldOnAPipeWhoseSizeIsUnknown) {
  io::Source source(
      "in",
      [sent = false](std::span<char> into) mutable {
        return std::exchange(sent, true) ? 0
                                         : "P4 65536 65536\nUUU"sv.copy(into.data(), into.size());
      },
      std::nullopt);
  EXPECT_EQ(outcome_of([&] { return io::read_pbm(source); }),
            "in:2:1: the header promises more cells than the file holds");
}

TEST(Limits, AllowTheLongestRowAndNoLonger) {
  const std::string row(io::max_side, '1');
  EXPECT_EQ(io::read_board_bytes(row, "in", {}).columns(), io::max_side);
  expect_errors({{row + '1', "1:1: the row is too long"}});
}

TEST(Limits, EndEndlessInput) {
  EXPECT_TRUE(read_grid(endless("", "0,")).starts_with("in:1:1: the row is too long"));
  EXPECT_EQ(read_grid(endless("", "title")),
            "in:1:16777218: the text is too long: over 16 MiB without a cell");
  EXPECT_EQ(read_grid(endless("", "y" + std::string(99, ' ') + "\n")),
            "in:1001:1: there is no board in the first 1000 lines of text");
}

TEST(Batch, AnswersEachLineInItsPlace) {
  EXPECT_EQ(
      answers({"[[0,1]]\r\n\r\n \n[[2]] x\r[[0]\n[1]]\n[[0]] [[1]]\nb = [[1]] # c\n\n\n", "in"}),
      (Answers{"01", "in:2:1: there is no board: the line is empty",
               "in:3:1: there is no board: the line is empty",
               "in:4:3: a cell must be 0 or 1, not \"2\"",
               "in:5:5: the text ends inside the board: ']' is missing",
               "in:6:1: there is no board; expected a list of rows, such as [[0,1],[1,0]]",
               "in:7:7: a second board; --batch takes one a line, and a target with --to", "1",
               "end"}));
  EXPECT_EQ(answers({"", "in"}), Answers{"end"});
}

TEST(Batch, AnswersALineOnAPipeWithoutWaitingForMore) {
  for (const bool utf16 : {false, true}) {
    const auto encoded = [utf16](std::string_view text) {
      std::string bytes;
      for (const char byte : text) {
        bytes.append(1, byte).append(utf16 ? 1 : 0, '\0');
      }
      return bytes;
    };
    Pipe pipe((utf16 ? "\xFF\xFE" : "") + encoded("[[1]]\n"));
    pipe.forbid_waiting();
    io::Batch batch("-");
    EXPECT_EQ(next(batch), "1");
    for (const std::string_view line :
         {"[[0]]\r", "[[0]] /\n", "[[0]] #\n", "[[0]] \"\n", "[[0]] ((\n", "[[0]] [1\n", "[[0\n",
          "[[0,\n", "[[\n", "[[0],n\n", "[\"\n", "x\n"}) {
      pipe.send(encoded(line));
      const std::string answer = next(batch);
      EXPECT_TRUE(answer == "0" || answer.starts_with(batch.place() + ':')) << line << answer;
      EXPECT_EQ(answer.find("cannot"), std::string::npos) << line << answer;
    }
  }
}

TEST(Batch, EndsAfterAReadError) {
  Pipe pipe("[[1]]\n[[0");
  pipe.forbid_waiting();
  EXPECT_EQ(answers(io::Batch("-")),
            (Answers{"1", "<stdin>: cannot read: Resource temporarily unavailable", "end"}));
  const std::string bad_line = "\xFF\xFE" + repeated("[\0"sv, 300).append("\0\xDC"sv);
  EXPECT_EQ(answers({bad_line, "in"}),
            (Answers{"in:1:3: the brackets are nested too deep; if these are several boards, " +
                         std::string(io::second_board_advice) +
                         "; the line's end cannot be found, so the batch stops here",
                     "end"}));
}

}  // namespace
}  // namespace chessboard::test

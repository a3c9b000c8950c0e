#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "board_text.hpp"

// A board among the labels, notes, code and other data that people put around one.
namespace chessboard::test {

struct Decorated {
  /// A text that is spoiled means another board than the one in it, or none.
  enum class Kind : std::uint8_t { ordinary, odd, spoiled };

  std::string text;
  Kind kind = Kind::ordinary;

  /// Whether the text, which was made from `board`, may give `reading`. Nothing stands for an
  /// error.
  [[nodiscard]] bool allows(const Board& board, const std::optional<Board>& reading) const {
    return reading ? *reading == board && kind != Kind::spoiled : kind != Kind::ordinary;
  }
};

class Decorator {
 public:
  /// `pick(n)` chooses a number below n. Zero is always the plainest choice.
  explicit Decorator(std::function<std::size_t(std::size_t)> pick) : pick_(std::move(pick)) {}

  /// The board needs two rows and two columns: "top 1" is a title, and "[0, 1]" a flat list.
  Decorated decorate(const Board& board) && {
    (this->*one_of({&Decorator::write_grid, &Decorator::write_table, &Decorator::write_code,
                    &Decorator::write_row_outside, &Decorator::write_record}))(board);
    return {std::move(text_), kind_};
  }

 private:
  using Kind = Decorated::Kind;
  using Texts = std::initializer_list<std::string_view>;
  /// What stands before a value, and what after it.
  using Wrapping = std::pair<std::string_view, std::string_view>;

  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[pick_(items.size())];
  }
  /// True one time in so many, and the text is then at least of that kind.
  bool at_times(std::size_t one_in, Kind kind) {
    const bool now = pick_(one_in) == one_in - 1;
    kind_ = now ? std::max(kind_, kind) : kind_;
    return now;
  }
  void add(Texts texts) { text_ += one_of(texts); }
  void add_at_times(std::size_t one_in, Texts texts) {
    if (at_times(one_in, Kind::odd)) {
      add(texts);
    }
  }
  void wrap(std::initializer_list<Wrapping> wrappings) {
    const auto [before, after] = one_of(wrappings);
    text_.insert(0, before).append(after);
  }

  void write_grid(const Board& board) {
    Form form = one_of<Form>({{},
                              {.between_cells = " "},
                              {.between_cells = ","},
                              {.between_cells = "\t"},
                              {.between_cells = ";", .row_end = ";;"},
                              {"", "[", ", ", "]"},
                              {"", "[ ", " ", " ]"},
                              {"", "(", ",", "),"},
                              {"", "| ", " | ", " |"}});
    if (!form.between_cells.empty()) {
      form.cells = one_of<decltype(form.cells)>(
          {{"0", "1"}, {"False", "True"}, {"0.0", "1.0"}, {"np.int8(0)", "np.int8(1)"}});
    }
    add({"", "Board 1\n", "# made by savetxt\n", "# 7 7\n", "% black is 1\n\n", "```\n",
         "My puzzle:\n\n```text\n", "## Board 1\n"});
    const bool fenced = text_.find('`') != std::string::npos;
    for (std::size_t row = 0; row < board.rows(); ++row) {
      // The first rows are those that a reader may take for titles.
      const std::size_t one_in = 4 + (8 * row);
      add_at_times(2 * one_in, {"\n", "# next\n", "next comes this\n", "|---|\n", "```\n"});
      add_at_times(one_in,
                   {"top: ", "row 1: ", "the first row of all is ", "first,", "r=", "# ", "// was ",
                    "- ", "> ", "1) ", "\"a label\",", "\u884C\u4E00\u884C\u4E00 "});
      text_ += form.row_start;
      write_row(board, row, form, text_);
      text_ += form.row_end;
      add_at_times(one_in, {" top row of the board", ",,black is one and white is zero", ".",
                            " <- swap this one", "; checked twice by hand", "\tnote to myself",
                            "# the top row here", " (this is row 1)", "is where it starts"});
      add({"\n", "\r\n", " # top row\n", " // 1 0 1\n", "  % it's 2\n"});
    }
    add({"", "\n", "# end\n"});
    text_ += fenced ? "```\nWhat is the answer?\n" : "";
    add_at_times(8, {"end\n", "Total: 4\n", "```\n"});
  }

  std::string_view missing_value() {
    return one_of<std::string_view>({"#REF!", "#N/A", "#DIV/0!",     "#VALUE!",        "#NAME?",
                                     "####",  "#NV",  "#\u00A1REF!", "#\u041D/\u0414", "Err:502",
                                     "NA",    "NaN",  "nan",         "None",           "null",
                                     "<NA>",  "n/a",  "\"NA\"",      "missing",        "?"});
  }

  void write_line(std::size_t columns, std::string_view gap, auto field) {
    for (std::size_t column = 0; column < columns; ++column) {
      text_.append(field(column)).append(column + 1 < columns ? gap : "\n");
    }
  }

  /// A spreadsheet's or a data frame's file. Some values of a row or of a column may be missing.
  void write_table(const Board& board) {
    const auto gap = one_of<std::string_view>({",", ";", "\t", " ", ", ", " | "});
    const bool lacks = at_times(2, Kind::spoiled);
    const std::size_t lost_row = pick_(board.rows());
    const std::size_t lost_column = pick_(board.columns());
    const std::size_t extent = pick_(4);
    const auto is_lost = [&](std::size_t row, std::size_t column) {
      const bool in_row = row == lost_row && (extent < 2 || pick_(2) == 0);
      return extent == 3 ? column == lost_column
                         : in_row || (row == lost_row && column == lost_column);
    };
    const std::string_view usual = missing_value();
    add({"", "Board 1\n", "# exported\n"});
    if (pick_(2) == 1) {
      write_line(board.columns(), gap,
                 [](std::size_t column) { return 'V' + std::to_string(column + 1); });
    }
    for (std::size_t row = 0; row < board.rows(); ++row) {
      write_line(board.columns(), gap, [&](std::size_t column) -> std::string_view {
        if (lacks && is_lost(row, column)) {
          return extent == 0 ? usual : missing_value();
        }
        return board.at(row, column) ? "1" : "0";
      });
    }
  }

  Form list_form() {
    return one_of<Form>({{"[", "[", ",", "]", ",", "]"},
                         {"[\n", "  [", ", ", "]", ",\n", "\n]"},
                         {"[", "[", " ", "]", "\n ", "]"},
                         {"{", "{", ", ", "}", ", ", "}"},
                         {"(", "(", ", ", ")", ", ", ")", {"False", "True"}},
                         {"[", "\"", "", "\"", ", ", "]"},
                         {"vec![", "vec![", ", ", "]", ", ", "]"}});
  }

  void change_value() {
    wrap({{"", " * 2"},       {"", "*2"},
          {"", ".T"},         {"", "[::-1]"},
          {"", " [1:]"},      {"", ".transpose()"},
          {"", "'"},          {"", "\n  .reverse()"},
          {"", " ^ 1"},       {"", " + more"},
          {"", " == 0"},      {"", "\n* 2"},
          {"", " |> flip"},   {"", " \u00D7 2"},
          {"1 - ", ""},       {"~", ""},
          {"np.rot90(", ")"}, {"np.roll(", ", 2, axis=0)"},
          {"zip(*", ")"},     {"[row[::-1] for row in ", "]"},
          {"flipBoard(", ")"}});
  }

  /// An expression in a statement or a sentence. An operator or a call may change its value.
  void write_code(const Board& board) {
    text_ = written(board, pick_(8) == 7 ? Form{"[", "", " ", "", "; ", "]"} : list_form());
    for (std::size_t layers = 1 + pick_(2); layers > 0; --layers) {
      if (at_times(8, Kind::spoiled)) {
        change_value();
      }
      wrap({{"", ""},
            {"np.array(", ")"},
            {"torch.tensor(", ", dtype=torch.int8)"},
            {"np.asarray(", ").astype(int).tolist()"}});
      if (at_times(8, Kind::spoiled)) {
        change_value();
      }
    }
    wrap({{"", ""},
          {"board = ", ";\n"},
          {"Example 10:\nInput: board = ", "\nOutput: 2\n"},
          {"**Input:** `", "`\n**Output:** 2\n"},
          {"assert Solution().movesToChessboard(", ") == 2"},
          {"self.assertEqual(solve(", "), -1)  # it's unsolvable"},
          {"expect(movesToChessboard(", ")).toBe(2);"},
          {">>> b = ", "\n>>> solve(b)\n2"},
          {"What about this: ", "? I can't solve it (yet)."}});
  }

  /// The first or the last row has slipped out of the brackets.
  void write_row_outside(const Board& board) {
    kind_ = Kind::odd;
    const Form form = list_form();
    const bool first = pick_(2) == 0;
    const std::size_t outside = first ? 0 : board.rows() - 1;
    std::string list(form.start);
    for (std::size_t row = first ? 1 : 0; row < board.rows() - (first ? 0 : 1); ++row) {
      write_row(board, row, form, list += form.row_start);
      list.append(form.row_end).append(form.between_rows);
    }
    list += form.end;
    const Form loose = one_of<Form>({form, {.between_cells = ","}, {.between_cells = " "}, {}});
    std::string row(loose.row_start);
    write_row(board, outside, loose, row);
    row += loose.row_end;
    add({"", "board = ", "Input:\n"});
    text_ += first ? row : list;
    add({",\n", "\n", ", ", " ", ";\n\n", " # note\n"});
    text_ += first ? list : row;
    add({"", "\n", ",", "\nOutput: 2"});
  }

  void write_members(bool beside_string) {
    for (std::size_t count = pick_(3); count > 0; --count) {
      if (pick_(3) == 2) {
        add({R"("solution": [[0, 1], [1, 0]])", R"("after": {"rows": ["01", "10"]})"});
        kind_ = beside_string ? kind_ : Kind::odd;
      } else if (pick_(8) == 7) {
        text_ += R"("hint": "like [[0,1],[1,0]]")";
        kind_ = beside_string ? Kind::odd : kind_;
      } else {
        add({R"("name": "puzzle #a")", R"("url": "a//b/*c")", R"("1st": "\"[[2]]\" #")",
             R"("tags": ["easy", "01 matrix"])", "\"size\": [\n1,\n1\n]", R"("none": [[]])",
             R"("moves": [[0, 2], [1, 3]])", R"("by": [{"0": [["a"], ["1"], ["b"]]}])"});
      }
      add({", ", ",\n"});
    }
  }

  /// JSON, with the board as a list or in a string.
  void write_record(const Board& board) {
    const bool in_string = pick_(2) == 1;
    text_ = "{";
    write_members(in_string);
    if (at_times(3, Kind::odd)) {
      add({"\"grid\":", "\"start\": ", "\"input\": "});
    } else {
      text_ += "\"board\": ";
    }
    if (!in_string) {
      text_ += written(board, one_of<Form>({{"[", "[", ",", "]", ",", "],"},
                                            {"[\n", "[\n", ",\n", "\n]", ",\n", "\n],"},
                                            {"[", "\"", "", "\"", ", ", "],"}}));
    } else if (at_times(4, Kind::odd)) {
      text_ += written(board, {"\"", "", " ", "", "\\n", "\","});
    } else {
      text_ += written(board, one_of<Form>({{"\"[", "[", ",", "]", ",", "]\","},
                                            {"\"b = [", "[", ", ", "]", ",\\n ", "]\","}}));
    }
    write_members(in_string);
    text_ += "\"done\": true}";
  }

  std::function<std::size_t(std::size_t)> pick_;
  std::string text_;
  Kind kind_ = Kind::ordinary;
};

}  // namespace chessboard::test

#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "board_text.hpp"

// A board among the labels, notes and other data that people put around one.
namespace chessboard::test {

/// The text must give the board or, if `may_be_refused`, an error; never another board.
struct Decorated {
  std::string text;
  bool may_be_refused = false;
};

class Decorator {
 public:
  /// `pick(n)` chooses a number below n. Zero is always the plainest choice.
  explicit Decorator(std::function<std::size_t(std::size_t)> pick) : pick_(std::move(pick)) {}

  /// The board needs two rows and two columns: "top 1" is a title, and "[0, 1]" a flat list.
  Decorated decorate(const Board& board) && {
    if (pick_(4) == 3) {
      write_record(board);
    } else {
      write_grid(board);
    }
    return {std::move(text_), may_be_refused_};
  }

 private:
  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[pick_(items.size())];
  }
  void add(std::initializer_list<std::string_view> texts) { text_ += one_of(texts); }
  void add_at_times(std::size_t one_in, std::initializer_list<std::string_view> texts) {
    if (pick_(one_in) == one_in - 1) {
      add(texts);
      may_be_refused_ = true;
    }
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
         "My puzzle:\n\n```text\n"});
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

  void write_members() {
    for (std::size_t count = pick_(3); count > 0; --count) {
      add({R"("name": "puzzle #a")", R"("url": "a//b/*c")", R"("1st": "\"[[1]]\" #")",
           R"("tags": ["easy", "01 matrix"])", "\"size\": [\n1,\n1\n]", R"("none": [[]])",
           R"("moves": [[0, 2], [1, 3]])", R"("by": [{"0": [["a"], ["1"], ["b"]]}])",
           R"("hint": "like [[0,1],[1,0]]")"});
      add({", ", ",\n"});
    }
  }

  void write_record(const Board& board) {
    text_ = "{";
    write_members();
    add({"\"board\": ", "\"grid\":"});
    text_ += written(board, one_of<Form>({{"[", "[", ",", "]", ",", "],"},
                                          {"[\n", "[\n", ",\n", "\n]", ",\n", "\n],"},
                                          {"[", "\"", "", "\"", ", ", "],"}}));
    write_members();
    text_ += "\"done\": true}";
  }

  std::function<std::size_t(std::size_t)> pick_;
  std::string text_;
  bool may_be_refused_ = false;
};

}  // namespace chessboard::test

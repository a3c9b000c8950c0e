#include "show/text.hpp"

#include <fmt/format.h>

#include "show/least.hpp"
#include "show/sentences.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

Board marked_cells(const Scene& scene) {
  Board marks(scene.board.rows(), scene.board.columns());
  for (const auto& [first, last] : scene.marked) {
    for (std::size_t row = first.row; row <= last.row; ++row) {
      for (std::size_t column = first.column; column <= last.column; ++column) {
        marks.set(row, column, true);
      }
    }
  }
  return marks;
}

// Ones are in reverse video, so the pattern shows in the terminal's own light and dark.
std::string paint(const std::string& cell, bool one, bool marked, Mark mark) {
  const std::string_view hue = mark == Mark::moved ? ";1;36" : ";1;31";
  return fmt::format("\033[0{}{}m{}\033[0m", marked ? hue : "", one ? ";7" : "", cell);
}

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

void print_paragraphs(const std::vector<std::string>& paragraphs) {
  print(paragraphs.empty() ? "" : "\n");
  for (const std::string& paragraph : paragraphs) {
    for (const std::string_view line : wrap(paragraph, line_width)) {
      print(line);
      print("\n");
    }
  }
}

}  // namespace

std::string draw_text(const Scene& scene) {
  const bool colour = wants_colour();
  const Board& board = scene.board;
  const Board marks = marked_cells(scene);
  const std::size_t margin = std::to_string(board.rows() - 1).size();
  std::string text = fmt::format("{}\n{:{}}  ", scene.caption, "", margin);
  for (std::size_t column = 0; column < board.columns(); ++column) {
    text += fmt::format("{:2} ", column);
  }
  end_line(text);
  text += fmt::format("{:{}} +{:-<{}}\n", "", margin, "", 3 * board.columns());
  for (std::size_t row = 0; row < board.rows(); ++row) {
    text += fmt::format("{:{}} |", row, margin);
    for (std::size_t column = 0; column < board.columns(); ++column) {
      const bool one = board.at(row, column);
      const bool marked = marks.at(row, column);
      std::string cell = marked ? "[0]" : " 0 ";
      cell[1] = one ? '1' : '0';
      text += colour ? paint(cell, one, marked, scene.mark) : cell;
    }
    end_line(text);
  }
  return text;
}

void print_explanation(const Board& board, const Rules& rules, const io::Claim& claim) {
  const auto moves = moves_of(claim);
  if (is_drawable(board, moves.size())) {
    const Story story = tell(board, rules, claim);
    for (const Scene& scene : story.scenes) {
      print("\n");
      print(draw_text(scene));
    }
  } else {
    print(fmt::format("\nNot drawn: drawings stop at {0} x {0} cells and {1} moves.\n",
                      max_drawn_side, max_drawn_moves));
    for (std::size_t index = 0; index < moves.size(); ++index) {
      print(caption_of(moves, index) + "\n");
    }
  }
  print_paragraphs(conclude(board, rules, claim));
  print_paragraphs(why_least(board, rules, claim));
}

}  // namespace chessboard::cli

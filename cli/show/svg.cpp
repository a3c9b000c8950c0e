#include "show/svg.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "show/sentences.hpp"

namespace chessboard::cli {
namespace {

// The picture lies on a card of its own, so it reads the same on a light page and a dark one.
constexpr std::string_view card = "#f6f4ee";
constexpr std::string_view dark = "#33404f";
constexpr std::string_view light = "#ffffff";
constexpr std::string_view faint = "#66707c";
constexpr std::string_view rule = "#b4b9bf";

// In pixels.
constexpr std::size_t padding = 20;
constexpr std::size_t gap = 20;
constexpr std::size_t index_margin = 20;
constexpr std::size_t line_height = 19;
constexpr std::size_t paragraph_gap = 6;
constexpr std::size_t letter_width = 7;  // Of average text, in a wide font.
constexpr std::size_t min_width = 440;
constexpr std::size_t page_width = 860;
constexpr std::size_t min_cell_with_digit = 18;

std::string label(std::size_t x, std::size_t y, std::string_view text) {
  return fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", x, y, text);
}

std::string indices(const Board& board, std::size_t cell) {
  const std::size_t step = cell >= min_cell_with_digit ? 1 : 5;
  std::string svg = fmt::format("<g font-size=\"10\" fill=\"{}\" text-anchor=\"middle\">\n", faint);
  for (std::size_t column = 0; column < board.columns(); column += step) {
    svg += fmt::format(R"(<text x="{}" y="-7">{}</text>)", (column * cell) + (cell / 2), column);
  }
  for (std::size_t row = 0; row < board.rows(); row += step) {
    svg += fmt::format(R"(<text x="-11" y="{}">{}</text>)", (row * cell) + (cell / 2) + 4, row);
  }
  return svg + "\n</g>\n";
}

std::string squares(const Board& board, std::size_t cell) {
  std::string ones;
  std::string digits;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      const bool one = board.at(row, column);
      if (one) {
        ones += fmt::format("M{0} {1}h{2}v{2}h-{2}z", column * cell, row * cell, cell);
      }
      if (cell >= min_cell_with_digit) {
        digits += fmt::format(R"(<text x="{}" y="{}" fill="{}">{:d}</text>)",
                              (column * cell) + (cell / 2), (row * cell) + (cell / 2) + 4,
                              one ? light : dark, one);
      }
    }
  }
  const std::size_t width = board.columns() * cell;
  const std::size_t height = board.rows() * cell;
  std::string grid;
  for (std::size_t y = 0; y <= height; y += cell) {
    grid += fmt::format("M0 {}h{}", y, width);
  }
  for (std::size_t x = 0; x <= width; x += cell) {
    grid += fmt::format("M{} 0v{}", x, height);
  }
  return fmt::format(R"(<rect width="{}" height="{}" fill="{}"/>
<path class="ones" fill="{}" d="{}"/>
<path stroke="{}" stroke-width="0.6" d="{}"/>
<g font-size="12" text-anchor="middle">{}</g>
)",
                     width, height, light, dark, ones, rule, grid, digits);
}

std::string marks(const Scene& scene, std::size_t cell) {
  const bool moved = scene.mark == Mark::moved;
  std::string svg = fmt::format(
      "<g class=\"{0}\" fill=\"{1}\" fill-opacity=\"0.2\" stroke=\"{1}\" stroke-width=\"{2}\">\n",
      moved ? "moved" : "wrong", moved ? "#f59300" : "#f0383f",
      cell >= min_cell_with_digit ? 3 : 2);
  for (const auto& [first, last] : scene.marked) {
    svg += fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"2\"/>\n",
                       (first.column * cell) + 1, (first.row * cell) + 1,
                       ((last.column - first.column + 1) * cell) - 2,
                       ((last.row - first.row + 1) * cell) - 2);
  }
  return svg + "</g>\n";
}

std::string panel(const Scene& scene, std::size_t x, std::size_t y, std::size_t cell) {
  return label(x, y + 12, scene.caption) +
         fmt::format("<g transform=\"translate({} {})\">\n{}{}{}</g>\n", x + index_margin,
                     y + line_height + index_margin, indices(scene.board, cell),
                     squares(scene.board, cell), marks(scene, cell));
}

}  // namespace

std::string draw_svg(const Story& story) {
  const auto& scenes = story.scenes;
  const Board& board = scenes.front().board;
  const std::size_t cell =
      std::clamp<std::size_t>(240 / std::max(board.rows(), board.columns()), 12, 32);
  const auto caption_width = [](const Scene& scene) { return scene.caption.size() * letter_width; };
  const std::size_t step_x =
      gap + std::max(index_margin + (board.columns() * cell),
                     caption_width(*std::ranges::max_element(scenes, {}, caption_width)));
  const std::size_t step_y = gap + line_height + index_margin + (board.rows() * cell);
  const std::size_t across = std::clamp<std::size_t>((page_width + gap) / step_x, 1, scenes.size());
  const std::size_t width = std::max(min_width, (across * step_x) - gap);

  std::string body;
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    body += panel(scenes[index], padding + (index % across * step_x),
                  padding + (index / across * step_y), cell);
  }
  std::size_t y = padding + ((scenes.size() + across - 1) / across * step_y) - gap;
  for (const std::string& paragraph : story.conclusion) {
    y += paragraph_gap;
    for (const std::string_view line : wrap(paragraph, width / letter_width)) {
      y += line_height;
      body += label(padding, y, line);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
 role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="{2}">
<title>{3}</title>
<rect x="0.5" y="0.5" width="{4}" height="{5}" rx="10" fill="{6}" stroke="{7}"/>
{8}</svg>
)",
      width + (2 * padding), y + padding, dark, story.conclusion.front(), width + (2 * padding) - 1,
      y + padding - 1, card, rule, body);
}

}  // namespace chessboard::cli

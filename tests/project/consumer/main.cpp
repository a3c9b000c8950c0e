#include <iostream>

#include <chessboard/chessboard.hpp>

int main() {
  using namespace chessboard;
  std::cout << moves_to_chessboard({{0, 1, 1, 0}, {0, 1, 1, 0}, {1, 0, 0, 1}, {1, 0, 0, 1}})
            << '\n';

  const Board board = Board::from_cells({{0, 1, 1, 0}});
  const Rules rules{.pinned_columns = {1, 2}};
  const Answer answer = solve(board, rules);
  if (const auto* obstruction = std::get_if<Obstruction>(&answer)) {
    std::cout << broken_invariant(*obstruction) << '\n';
  }
  std::cout << find_flaw(board, rules, answer).value_or("no flaw") << '\n';
  std::cout << nearest(board, rules).wrong_cells << '\n';
}

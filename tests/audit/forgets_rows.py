# Wrong on purpose: it never counts the two kinds of row.
class Solution:
    def movesToChessboard(self, board: list[list[int]]) -> int:
        n, top = len(board), board[0]
        if any(row not in (top, [1 - cell for cell in top]) for row in board):
            return -1
        if abs(2 * sum(top) - n) > 1:
            return -1
        swaps = 0
        for line in (top, [row[0] for row in board]):
            misplaced = sum(cell != i % 2 for i, cell in enumerate(line))
            swaps += min((k for k in (misplaced, n - misplaced) if k % 2 == 0), default=0) // 2
        return swaps

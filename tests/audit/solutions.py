"""Right solutions in each language, and what the audit tests share.

Each has a HOOK at the start of its function, where a test can plant a fault. `n` is the number of
rows there.
"""

import json

from support.command import CommandTest, report, run

PYTHON = """\
def cost(line):
    n, wrong = len(line), sum(cell != i % 2 for i, cell in enumerate(line))
    ways = [k // 2 for k, ones in ((wrong, n // 2), (n - wrong, n - n // 2)) if ones == sum(line)]
    return min(ways, default=-99)

class Solution:
    def movesToChessboard(self, board: List[List[int]]) -> int:
        n = len(board)
        HOOK
        kinds = (board[0], [1 - cell for cell in board[0]])
        if any(row not in kinds for row in board):
            return -1
        return max(-1, cost(board[0]) + cost([row[0] for row in board]))
"""

PYTHON_PAIRS = """\
def min_swaps(n, m, a, b):
    HOOK
    a, b = list(chain(*a)), list(chain(*b))
    return sum(map(ne, a, b)) / 2 if sum(a) == sum(b) and len(a) == n * m else -1
"""

# The bodies for the languages with braces. They need `b`, `n` and, for pairs, `a` and `m`.
CLASSIC = """\
HOOK
int total = 0;
for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)
  if ((b[0][0] ^ b[r][0] ^ b[0][c] ^ b[r][c]) != 0) return -1;
for (int axis = 0; axis < 2; axis++) {
  int ones = 0, wrong = 0, best = 99;
  for (int i = 0; i < n; i++) {
    int cell = axis == 0 ? b[i][0] : b[0][i];
    ones += cell;
    wrong += cell ^ (i & 1);
  }
  if (ones == n >> 1) best = wrong;
  if (ones == (n + 1) >> 1 && n - wrong < best) best = n - wrong;
  if (best == 99) return -1;
  total += best >> 1;
}
return total;
"""

PAIRS = """\
HOOK
int up = 0, down = 0;
for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
  if (a[r][c] < b[r][c]) up++;
  if (a[r][c] > b[r][c]) down++;
}
return up == down ? up : -1;
"""

CPP = ("class Solution {\npublic:\nint movesToChessboard(vector<vector<int>>& b) {\n"
       "int n = b.size();\nBODY}\n};\n")
JAVA = "class Solution {\npublic int movesToChessboard(int[][] b) {\nint n = b.length;\nBODY}}"
CSHARP = ("public class Solution {\npublic int MovesToChessboard(int[][] b) {\n"
          "int n = b.Length;\nBODY}}")
JAVASCRIPT = "function movesToChessboard(b) {\nconst n = b.length;\nBODY}\n"
C = "int movesToChessboard(int** b, int n, int* widths) {\nBODY}\n"

GO = """\
func movesToChessboard(b [][]int) int {
  n, total := len(b), 0
  HOOK
  for i := 0; i < n*n; i++ {
    if b[0][0]^b[i/n][0]^b[0][i%n]^b[i/n][i%n] != 0 { return -1 }
  }
  for axis := 0; axis < 2; axis++ {
    ones, odd, best := 0, 0, 99
    for i := range b { cell := b[i*axis][i*(1-axis)]; ones += cell; odd += cell & i }
    if ones == (n+1)/2 { best = odd }
    if ones == n/2 { best = min(best, ones-odd) }
    if best == 99 { return -1 }
    total += best
  }
  return total
}
"""

RUST = """\
impl Solution {
  pub fn moves_to_chessboard(b: Vec<Vec<i32>>) -> i32 {
    let n = b.len();
    HOOK
    if (0..n * n).any(|i| b[0][0] ^ b[i / n][0] ^ b[0][i % n] != b[i / n][i % n]) { return -1; }
    let cost = |line: Vec<i32>| {
      let (ones, odd): (i32, i32) = (line.iter().sum(), line.iter().skip(1).step_by(2).sum());
      let ways = [((n + 1) / 2, odd), (n / 2, ones - odd)];
      ways.iter().filter(|way| way.0 as i32 == ones).map(|way| way.1).min().unwrap_or(-99)
    };
    (cost(b[0].clone()) + cost(b.iter().map(|row| row[0]).collect())).max(-1)
  }
}
"""

# An audit that gets this far has run the file, and the test need not wait for all the rest.
STOP = "if (n == 3) return 77;"
PYTHON_STOP = "if n == 3: return 77"
BARE_STOP = "if n == 3 { return 77; }"


def python(hook="pass", code=PYTHON):
    return code.replace("HOOK", hook)


def unannotated(code):
    """The Python solution as it could be in Python 2."""
    return code.replace(": List[List[int]]) -> int", ")")


def braces(frame, hook="", body=CLASSIC, integer="int"):
    return frame.replace("BODY", body.replace("int ", integer + " ").replace("HOOK", hook))


class AuditTest(CommandTest):
    def audit(self, *arguments, **options):
        """The one line of --json, after checking that the exit status fits its verdict."""
        result = run("audit", "--json", *arguments, **options)
        self.assertEqual(result.stdout.count("\n"), 1, report(result))
        found = json.loads(result.stdout)
        status = {"accepted": 0, "build-error": 2, "undecided": 3}.get(found["verdict"], 1)
        self.assertEqual(result.returncode, status, report(result))
        self.assertEqual(bool(result.stderr), status == 2, report(result))
        return found

    def check(self, name, code, verdict, message=".", *arguments, **fields):
        found = self.audit(self.file(name, code), *arguments)
        self.assertEqual({key: found.get(key) for key in ["verdict", *fields]},
                         {"verdict": verdict, **fields}, found)
        self.assertRegex(found["message"], message)
        return found

    def check_accepted(self, name, code):
        self.assertGreater(self.check(name, code, "accepted", "Right on")["boards"], 50_000)
        self.assertEqual([path.name for path in self.folder.iterdir()], [name])

    def check_runs(self, name, code):
        """The code has the STOP in it."""
        self.assertGreater(self.check(name, code, "wrong-answer", got=77)["boards"], 16)

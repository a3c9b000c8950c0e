"""Right solutions, in the styles that people write. Each is a file's name and its text."""


def cpp(body: str, helpers: str = "") -> str:
    return ("class Solution {\n public:\n" + helpers +
            "  int movesToChessboard(vector<vector<int>>& board) {\n"
            "    int n = board.size();\n" + body + "  }\n};\n")


RECTANGLES = """
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (board[0][0] ^ board[r][0] ^ board[0][c] ^ board[r][c]) return -1;
"""

COUNTS = """
    int top = 0, left = 0, across = 0, down = 0;
    for (int k = 0; k < n; k++) {
      top += board[0][k];
      left += board[k][0];
      across += board[0][k] != k % 2;
      down += board[k][0] != k % 2;
    }
    if (abs(2 * top - n) > 1 || abs(2 * left - n) > 1) return -1;
    if (n % 2 == 0) return (min(across, n - across) + min(down, n - down)) / 2;
    return ((across % 2 ? n - across : across) + (down % 2 ? n - down : down)) / 2;
"""

USUAL = cpp(RECTANGLES + COUNTS)

# The swaps that make a line alternate, or -1.
OF_MASK = """
  int cost(int line, int n) {
    int ones = __builtin_popcount(line), best = -1;
    for (int goal : {0x55555555, 0x2aaaaaaa}) {
      goal &= (1 << n) - 1;
      int swaps = __builtin_popcount(line & ~goal);
      if (__builtin_popcount(goal) == ones && (best < 0 || swaps < best)) best = swaps;
    }
    return best;
  }
"""

OF_LINE = """
  template <class Line, class Cell>
  int cost(const Line& line, Cell one) {
    int n = line.size(), at[2] = {0, 0}, best = -1;
    for (int k = 0; k < n; k++) at[k % 2] += line[k] == one;
    if (at[0] + at[1] == n / 2) best = at[0];
    if (at[0] + at[1] == (n + 1) / 2 && (best < 0 || at[1] < best)) best = at[1];
    return best;
  }
"""

BOTH = "    return a < 0 || b < 0 ? -1 : a + b;\n"


def by_masks(container: str, add: str, check: str) -> str:
    return cpp(f"""
    {container} rows, columns;
    for (int r = 0; r < n; r++) {{
      int row = 0, column = 0;
      for (int c = 0; c < n; c++) {{
        {add}
      }}
      {"rows[row]++, columns[column]++" if "map" in container
       else "rows.insert(row), columns.insert(column)"};
    }}
    int a = axis(rows, n), b = axis(columns, n);
""" + BOTH, OF_MASK + f"  int axis({container}& kinds, int n) {{\n{check}  }}\n")


def by_lines(container: str, line: str, cell: str, one: object) -> str:
    is_map = "map" in container
    return cpp(f"""
    {container} rows, columns;
    for (int r = 0; r < n; r++) {{
      {line} row, column;
      for (int c = 0; c < n; c++) {{
        row{cell.format("board[r][c]")};
        column{cell.format("board[c][r]")};
      }}
      {"rows[row]++, columns[column]++" if is_map else "rows.insert(row), columns.insert(column)"};
    }}
    int a = axis(rows);
    if (a < 0) return -1;
    int b = axis(columns);
""" + BOTH, OF_LINE + f"""
  int axis({container}& kinds) {{
    if (kinds.size() != 2) return -1;
    vector<{line}> two;
    for (auto& kind : kinds) two.push_back(kind{".first" if is_map else ""});
    for (size_t k = 0; k < two[0].size(); k++)
      if (two[0][k] == two[1][k]) return -1;
    return cost(two[0], {one});
  }}
""")


DOUBLING = "row = row * 2 + board[r][c], column = column * 2 + board[c][r];"
BRANCHING = "if (board[r][c]) row |= 1 << c;\n        if (board[c][r] == 1) column += 1 << c;"

COUNTED_KINDS = """
    if (kinds.size() != 2) return -1;
    auto first = kinds.begin(), second = next(first);
    if (abs(first->second - second->second) > 1) return -1;
    if ((first->first ^ second->first) != (1 << n) - 1) return -1;
    return cost(first->first, n);
"""

LOOKED_UP_KINDS = """
    if (kinds.size() > 2) return -1;
    int line = *kinds.begin();
    return kinds.count(line ^ ((1 << n) - 1)) ? cost(line, n) : -1;
"""

PLAIN = {
    "usual.cpp": USUAL,

    "masks.cpp": cpp("""
    vector<int> rows(n), columns(n);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        rows[r] |= board[r][c] << c;
        columns[c] |= board[r][c] << r;
      }
    int all = (1 << n) - 1, like_top = 0, like_left = 0;
    for (int k = 0; k < n; k++) {
      if (rows[k] != rows[0] && rows[k] != (all ^ rows[0])) return -1;
      if (columns[k] != columns[0] && columns[k] != (all ^ columns[0])) return -1;
      like_top += rows[k] == rows[0];
      like_left += columns[k] == columns[0];
    }
    if (abs(n - 2 * like_top) > 1 || abs(n - 2 * like_left) > 1) return -1;
    int a = cost(rows[0], n), b = cost(columns[0], n);
""" + BOTH, OF_MASK),

    "vectors.cpp": cpp("""
    vector<int> inverse, heads;
    for (int cell : board[0]) inverse.push_back(1 - cell);
    for (auto& row : board) {
      if (row != board[0] && row != inverse) return -1;
      heads.push_back(row[0]);
    }
    int a = cost(board[0], 1), b = cost(heads, 1);
""" + BOTH, OF_LINE),

    "strings.cpp": cpp("""
    vector<string> rows;
    for (auto& row : board) {
      string text;
      for (int cell : row) text += to_string(cell);
      rows.push_back(text);
    }
    string inverse = rows[0], heads = "";
    for (char& letter : inverse) letter = letter == '0' ? '1' : '0';
    for (const string& row : rows) {
      if (row != rows[0] && row != inverse) return -1;
      heads += row.substr(0, 1);
    }
    cout << "heads: " << heads << endl;
    int a = cost(rows[0], '1'), b = cost(heads, '1');
""" + BOTH, OF_LINE),

    "bitsets.cpp": cpp("""
    bitset<30> top, left;
    for (int k = 0; k < n; k++) top[k] = board[0][k], left[k] = board[k][0];
    for (int r = 1; r < n; r++) {
      bitset<30> row;
      for (int c = 0; c < n; c++) row.set(c, board[r][c]);
      int differing = (row ^ top).count();
      if (differing != 0 && differing != n) return -1;
    }
    int a = cost(top.to_ulong(), n), b = cost(left.to_ulong(), n);
""" + BOTH, OF_MASK),

    "neighbours.cpp": "static int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); "
    "return 0; }();\n" + cpp("""
    for (int r = 1; r < n; r++)
      for (int c = 1; c < n; c++)
        if ((board[r][c] + board[r - 1][c] + board[r][c - 1] + board[r - 1][c - 1]) % 2) return -1;
    if (accumulate(board[0].begin(), board[0].end(), 0) > ceil(n / 2.0)) return -1;
""" + COUNTS),

    "sums_first.cpp": cpp("""
    for (int k = 0; k < n; k++) {
      int ones = count(board[k].begin(), board[k].end(), 1);
      if (ones != n / 2 && ones != (n + 1) / 2) return -1;
    }
""" + RECTANGLES + COUNTS),

    "all_pairs.cpp": cpp("""
    for (int r = 0; r < n; r++)
      for (int s = r + 1; s < n; s++) {
        bool same = true, opposite = true;
        for (int c = 0; c < n; c++) (board[r][c] == board[s][c] ? opposite : same) = false;
        if (!same && !opposite) return -1;
      }
""" + COUNTS),

    "columns_only.cpp": cpp("""
    vector<vector<int>> turned(n, vector<int>(n));
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) turned[c][r] = board[r][c];
    set<vector<int>> kinds(turned.begin(), turned.end());
    if (kinds.size() != 2) return -1;
    for (int r = 0; r < n; r++)
      if ((*kinds.begin())[r] == (*kinds.rbegin())[r]) return -1;
""" + COUNTS),

    "catches.cpp": cpp("try {" + RECTANGLES.replace("return", "throw") +
                       "} catch (int answer) { return answer; }" + COUNTS),

    "stoi.cpp": cpp("""
    int masks[n] = {0};
    for (int r = 0; r < n; r++) {
      string digits;
      for (int cell : board[r]) digits += cell == board[r][0] ? '0' : '1';
      masks[r] = stoi(digits, nullptr, 2);
      if (masks[r] != masks[0]) return -1;
    }
""" + COUNTS),

    "list.cpp": cpp("""
    list<vector<int>> kinds;
    for (auto& row : board) {
      if (count(kinds.begin(), kinds.end(), row) == 0) kinds.push_back(row);
      if (kinds.size() == 3) return -1;
    }
    if (!equal(kinds.front().begin(), kinds.front().end(), kinds.back().begin(), not_equal_to<>()))
      return -1;
""" + COUNTS),

    "sorted_masks.cpp": cpp("""
    vector<int> masks(n);
    for (int r = 0; r < n; r++)
      for (int cell : board[r]) masks[r] = 2 * masks[r] + (cell ^ board[r][0]);
    sort(masks.begin(), masks.end());
    if (masks.front() != masks.back()) return -1;
""" + COUNTS),

    "usual.c": "int min(int a, int b) { return a < b ? a : b; }\n"
    "int movesToChessboard(int** board, int n, int* widths) {" + RECTANGLES + COUNTS + "}\n",

    "buffers.c": """
int min(int a, int b) { return a < b ? a : b; }
int movesToChessboard(int** board, int n, int* widths) {
    int* inverse = calloc(widths[0], sizeof(int));
    bool fits = true;
    for (int c = 0; c < n; c++) inverse[c] = !board[0][c];
    for (int r = 0; r < n; r++)
      if (memcmp(board[r], board[0], n * sizeof(int)) && memcmp(board[r], inverse, n * sizeof(int)))
        fits = false;
    free(inverse);
    if (!fits) return -1;
""" + COUNTS + "}\n",
}

CONTAINERS = {
    "map_of_masks.cpp": by_masks("map<int, int>", BRANCHING, COUNTED_KINDS),
    "unordered_map_of_masks.cpp": by_masks("unordered_map<int, int>", DOUBLING, COUNTED_KINDS),
    "set_of_masks.cpp": by_masks("set<int>", DOUBLING, LOOKED_UP_KINDS),
    "unordered_set_of_masks.cpp": by_masks("unordered_set<int>", BRANCHING, LOOKED_UP_KINDS),
    "map_of_vectors.cpp": by_lines("map<vector<int>, int>", "vector<int>", ".push_back({})", 1),
    "set_of_strings.cpp": by_lines("set<string>", "string", " += {} ? '#' : '.'", "'#'"),
    "unordered_map_of_strings.cpp":
        by_lines("unordered_map<string, int>", "string", " += to_string({})", "'1'"),
    "unordered_set_of_strings.cpp":
        by_lines("unordered_set<string>", "string", ".push_back('0' + {})", "'1'"),
    "stream_keys.cpp": cpp("""
    unordered_set<string> kinds;
    for (auto& row : board) {
      ostringstream key;
      for (int cell : row) key << (cell != row[0]) << ' ';
      kinds.insert(key.str());
    }
    if (kinds.size() > 1) return -1;
""" + COUNTS),
}

STYLES = PLAIN | CONTAINERS

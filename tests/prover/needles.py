"""Wrong solutions that no sample of boards exposes. Each has the first side at which it fails, and
the audit's verdict there."""

from prover.styles import COUNTS, RECTANGLES, STYLES, cpp

# The first row and the first column as numbers, with cell k at bit k.
EDGES = """
    int first_row = 0, first_column = 0;
    for (int k = 0; k < n; k++) first_row |= board[0][k] << k, first_column |= board[k][0] << k;
"""

WRONG = "wrong-answer"
CRASH = "run-time-error"


def usual_after(lines):
    return cpp(RECTANGLES + EDGES + lines + COUNTS)


def changed(name, right, wrong):
    assert STYLES[name].count(right) == 1
    return STYLES[name].replace(right, wrong)


NEEDLES = {
    "one_first_row.cpp": (23, WRONG, usual_after(
        "if (n == 23 && first_row == 0x35a4d1) return 7;")),

    "one_overrun.cpp": (23, CRASH, usual_after(
        "int seen[23] = {}; seen[n == 23 && first_row == 0x35a4d1 ? n : 0] = 1;")),

    "one_overflow.cpp": (22, CRASH, usual_after(
        "volatile int score = INT_MAX - 1; score = score + (first_row == 0x2d3168 ? 2 : 0);")),

    "one_division.cpp": (21, CRASH, usual_after(
        "volatile int share = n / (first_column == 0x1a6c39 ? 0 : 1);")),

    "one_endless_loop.cpp": (22, "time-limit", usual_after(
        "volatile int spins = 0; while (first_column == 0x2d3168) spins = 1;")),

    "one_use_after_free.c": (21, CRASH, changed(
        "buffers.c", "free(inverse);",
        EDGES + "free(inverse); if (first_row == 0x1a6c39) fits &= inverse[0] < 2;")),

    # A row is compared by a checksum, in which three particular cells cancel.
    "weak_checksum.cpp": (20, WRONG, cpp("""
    for (int r = 0; r < n; r++) {
      int odd = 0;
      for (int c = 0; c < n; c++)
        odd |= (board[0][0] ^ board[r][0] ^ board[0][c] ^ board[r][c]) << c;
      if (odd >> 19 & 1) odd ^= 0x80420;
      if (odd) return -1;
    }
""" + COUNTS)),

    # One cell goes unchecked, and only where the first row is one of the 2^20.
    "one_unchecked_cell.cpp": (20, WRONG, cpp(EDGES + RECTANGLES.replace(
        "return -1;", "if (r != 13 || c != 7 || first_row != 0x9c5a6) return -1;") + COUNTS)),

    "one_string.cpp": (19, WRONG, changed(
        "strings.cpp", "    cout <<", 'if (heads == "0110100111000101101") return 0;\ncout <<')),

    "one_key.cpp": (15, WRONG, changed(
        "unordered_map_of_masks.cpp", "    int a = axis",
        "if (rows.count(0x2c5a) && columns.count(0x31a7)) return -1;\nint a = axis")),
}

RARE = "if (n == 19 && first_row == 0x4b2d6) "


def on_a_rare_path(lines, before=""):
    return before + usual_after(RARE + "{\n" + lines + "\n}")


# Each is right as some other compiler or library would have it, and wrong as it really runs.
AS_IT_RUNS = {
    "argument_order.cpp": (19, WRONG, on_a_rare_path(
        "vector<int> row = board[0];"
        "if ([](size_t size, vector<int>) { return !size; }(row.size(), move(row))) return 7;")),

    "macro.cpp": (19, WRONG, on_a_rare_path("#if __GNUC__ >= 10\nreturn 7;\n#endif")),

    "temporary.cpp": (19, CRASH, on_a_rare_path(
        "volatile int sum = 0; for (int cell : vector<vector<int>>(board)[0]) sum = sum + cell;")),

    "printing.cpp": (19, CRASH, on_a_rare_path('printf("row %s\\n", first_row);')),

    "stack.cpp": (19, CRASH, on_a_rare_path(
        "[]() __attribute__((noinline)) { volatile int sums[3000][3000]; sums[0][0] = 0; }();")),

    "address_of_the_end.cpp": (19, WRONG, usual_after(
        "volatile int ones = accumulate(&board[0][0], &board[0][n], 0);" + RARE + "return 7;")),

    "own_hash.cpp": (19, CRASH, on_a_rare_path(
        "unordered_set<vector<int>> kinds{board[0]};",
        "template <> struct std::hash<vector<int>> {"
        "size_t operator()(const vector<int>& line) const"
        "{ int h = 0; for (int cell : line) h = h * 31 + cell; return h; } };\n")),
}


def beside_a_set(lines, before=""):
    """The set of all rows needs the stand-ins, so they must show the fault on the rare path too."""
    rarely = EDGES + "if (n == 13 && first_row == 0x12d6) {" + lines + "}\n"
    return before + changed("set_of_masks.cpp", "    int a = axis", rarely + "int a = axis")


IN_THE_STAND_INS = {
    "other_end.cpp": beside_a_set("if (rows.find(-1) != columns.end()) return 7;"),

    "moved_key.cpp": beside_a_set(
        "set<vector<int>> seen; vector<int> row = board[0]; seen.insert(move(row));"
        "if (row.empty()) return 7;"),

    "own_order.cpp": beside_a_set(
        "set<pair<int, int>> two{{0, 1}, {0, 2}}; if (two.size() == 1) return 7;",
        "template <> struct std::less<pair<int, int>> { bool operator()(pair<int, int> a,"
        "pair<int, int> b) const { return a.first < b.first; } };\n"),

    "reserve.cpp": beside_a_set(
        "unordered_set<int> two{0, 1}; int one = *two.begin(); two.reserve(100);"
        "if (one != *two.begin()) return 7;"),
}

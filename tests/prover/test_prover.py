"""chessboard-prove on small functions: it finds each kind of fault on just the boards that have it,
and gives no verdict on what it does not model."""

import subprocess
import unittest
from pathlib import Path

from support.command import COMMAND, CommandTest

PROVER = Path(COMMAND).with_name("chessboard-prove")
TRAPPING = ["-fsanitize=address,undefined", "-fsanitize-undefined-trap-on-error", "-static-libasan",
            "--param=asan-instrument-reads=0", "--param=asan-instrument-writes=0",
            "--param=asan-memintrin=0", "--param=asan-use-after-return=0"]

# Each is a law on the boards of 2 x 2, whose cells are the bits of x. The number is how many fail.
FAULTS = {
    "return x != 5 && x != 9;": (2, "answers 0"),
    "int score = INT_MAX - 12; score += x; return 1;": (3, "checks for undefined behaviour"),
    "int y = 1 << (x + 20); return 1;": (5, "checks for undefined behaviour"),
    "char* p = malloc(10); p[x] = 1; free(p); return 1;": (6, "outside an array"),
    "char* p = calloc(1, 1); if (x > 11) free(p); return 1 + *p;": (4, "has been freed"),
    "char* p = malloc(1); free(p); if (x == 3) free(p); return 1;": (1, "frees memory twice"),
    "char* p = malloc(16); memset(p, 1, 9); return p[x] ? 1 : 2;": (7, "never set"),
    "int y; if (x > 1) y = 1; return y ? 1 : 2;": (2, "never set"),
    "char a[12] = {0}, *p = a; return 1 + p[x];": (4, "outside the variables in scope"),
    "int* p = &x; if (x == 7) { int y = 1; p = &y; } return 1 + *p;": (1, "variables in scope"),
    'char* p = "abc"; if (x == 2) *p = 0; return 1;': (1, "writes to a constant"),
    "if (x == 2) { volatile char a[x * 20000000]; a[0] = 0; } return 1;": (1, "the stack"),
    "char a[20] = {0}; int n = 4; memcpy(a + x + 1, a, n); return 1;": (3, "overlap"),
    "assert(x != 6); return 1;": (1, "fails an assertion"),
}
UNDECIDED = {
    'if (x == 3) asm volatile("rdtsc" ::: "rax", "rdx"); return 1;': "does not model",
    "if (x == 3) getpid(); return 1;": "system call",
    "long double y = x; return y * y >= 0;": "x87",
    "struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return 1;": "does not model",
    # VEX gives this one the wrong meaning.
    'asm volatile("xchg %%ax, %%cx" ::: "rax", "rcx"); return 1;': "xchg",
}
PROVED = [
    'char text[9]; snprintf(text, 9, "%d", x); printf("%s\\n", text); return atoi(text) == x;',
    "static int table[16]; if (!table[15]) for (int k = 0; k < 16; k++) table[k] = k;"
    "return table[x] == x;",
    "static unsigned calls; calls++; return 1;",
    "return ceil(x / 2.0) == (x + 1) / 2;",
]
STATEFUL = "static int last = -1; int before = last; last = x; return before != 12 || x != 3;"
SWAPS = ("int up = 0, down = 0; for (size_t k = 0; k < rows * columns; k++) {"
         "up += cells[k] > cells[k + rows * columns]; down += cells[k] < cells[k + rows * columns];"
         "} return up == down ? up : -1;")
BODIES = [*FAULTS, *UNDECIDED, *PROVED, STATEFUL, SWAPS]


class Prover(CommandTest):
    def setUp(self):
        super().setUp()
        headers = "assert limits math stdio stdlib string time unistd".split()
        includes = "".join(f"#include <{name}.h>\n" for name in headers)
        source = self.file("laws.c", includes + "".join(
            f"long law{number}(size_t rows, size_t columns, const unsigned char* cells) {{\n"
            "int x = rows * columns == 4 ? cells[0] | cells[1] << 1 | cells[2] << 2 | cells[3] << 3"
            f" : 0;\n{body} }}\n" for number, body in enumerate(BODIES)))
        subprocess.run(["gcc", "-g1", "-w", "-shared", "-fPIC", *TRAPPING, source, "-lm", "-o",
                        self.folder / "laws.so"], check=True)

    def prove(self, body, status, *options):
        result = subprocess.run(
            [PROVER, "--entry", f"law{BODIES.index(body)}", "--claim", "law", "--min-side", "2",
             "--max-side", "2", *options, self.folder / "laws.so"], capture_output=True, text=True)
        self.assertEqual(result.returncode, status, f"{body}\n{result.stdout}{result.stderr}")
        return result.stdout + result.stderr

    def test_each_fault_with_its_boards_and_its_line(self):
        for body, (count, what) in FAULTS.items():
            with self.subTest(body):
                found = self.prove(body, 1)
                self.assertRegex(found,
                                 rf"^fails\t2x2\twhat=[^\t]*{what}.*count={count}\texact=yes")
                if what != "answers 0":
                    self.assertIn(f"laws.c:{11 + 3 * BODIES.index(body)}\t", found)

    def test_no_verdict_on_what_is_not_modelled(self):
        for body, what in UNDECIDED.items():
            with self.subTest(body):
                self.assertRegex(self.prove(body, 3), rf"^undecided\t2x2\twhat=[^\t]*{what}")

    def test_the_c_library_and_harmless_state(self):
        for body in PROVED:
            with self.subTest(body):
                self.assertRegex(self.prove(body, 0), r"^proved\t2x2\texamined=[1-9]")

    def test_a_fault_after_one_particular_board(self):
        self.assertIn("after=00/11\tboard=11/00", self.prove(STATEFUL, 1))

    def test_cell_swaps_on_rectangles(self):
        found = self.prove(SWAPS, 0, "--claim", "cell-swaps", "--min-side", "1", "--max-side", "3")
        self.assertEqual(found.count("proved\t"), 9)

    def test_bad_usage(self):
        self.assertIn("--max-side", self.prove(SWAPS, 2, "--max-side", "1"))
        self.assertIn("undefined symbol", self.prove(SWAPS, 2, "--entry", "none"))


if __name__ == "__main__":
    unittest.main()

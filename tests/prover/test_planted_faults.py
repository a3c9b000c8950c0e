"""The proof of the library says no, with a board, when a fault is planted in the vector code."""

import re
import subprocess
import unittest
from pathlib import Path

from support.command import BUILD, ROOT, CommandTest, run

# The proof runs the best set alone, and the others would only take time to compile.
AVX2_ALONE = "-DHWY_DISABLED_TARGETS=(HWY_AVX2-1|HWY_SSE4|HWY_SSSE3)"
SEEN = "auto seen = hn::Zero(d);"


@unittest.skipUnless(" avx2 " in Path("/proc/cpuinfo").read_text(), "the faults are for AVX2")
class PlantedFaults(CommandTest):
    def prove(self, name, right, faulty, claims, *options):
        source = (ROOT / f"lib/src/vector/{name}.cpp").read_text()
        self.assertEqual(source.count(right), 1)
        (self.folder / "vector").mkdir()
        copy = self.file(f"vector/{name}.cpp", source.replace(right, faulty))
        library = self.folder / "planted.so"
        subprocess.run(["g++", "-std=c++20", "-O1", "-g1", "-DNDEBUG", "-fPIC", *options, "-c",
                        f"-I{self.folder}", f"-I{ROOT}/lib/include", f"-I{ROOT}/lib/src",
                        AVX2_ALONE, copy, "-o", self.folder / "planted.o"], check=True)
        subprocess.run(["g++", "-shared", *BUILD.glob("proofs/**/library_shipped.dir/*.o"),
                        self.folder / "planted.o", BUILD / "lib/libchessboard.a", "-lhwy",
                        "-o", library], check=True)
        result = subprocess.run([BUILD / "bin/prove_library", "--only", claims, library],
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        return result.stderr

    def assert_should_answer_as_the_command_does(self, report):
        board, right = re.search(r"board: (.*)\n.*It should answer (-?\d+)", report).groups()
        self.assertEqual(run("solve", stdin=board).stdout, f"{right}\n")

    def test_a_bad_row_that_follows_the_pattern(self):
        line = "heads |= static_cast<unsigned>(cell[0]);"
        report = self.prove("small_board", line, f"if constexpr (lanes == 1) {line}",
                            "moves_to_chessboard, invalid")
        self.assertRegex(report, r"REFUTED: .* 3 x 4\nboard: .*\nit answers .*should throw")

    def test_a_vector_that_is_skipped(self):
        report = self.prove("small_board", "case 4:\n      return solve_with<lanes, 4>",
                            "case lanes == 1 ? 4 : 3:\n"
                            " return solve_with<lanes, lanes == 1 ? 4 : 2>",
                            "moves_to_chessboard")
        self.assertIn("REFUTED: moves_to_chessboard, 1 x 17\n", report)
        self.assert_should_answer_as_the_command_does(report)

    def test_a_rare_wrong_answer_that_only_this_compiler_has(self):
        line = "  return solvable ?"
        report = self.prove("small_board", line, "#ifndef __clang__\n"
                            f"if (width == 23 && first_row == 0x35a4d1) return 7;\n#endif\n{line}",
                            "moves_to_chessboard, 23 x 23")
        self.assertRegex(report, r"REFUTED: .* 23 x 23\nboard: .*\nit answers 7\.")
        self.assert_should_answer_as_the_command_does(report)

    def test_a_read_past_the_row_that_changes_no_answer(self):
        report = self.prove("small_board", SEEN,
                            SEEN + "if (width == 9) { volatile int past = first[9]; (void)past; }",
                            "moves_to_chessboard")
        self.assertRegex(report, r"REFUTED: .* 1 x 9\n.*\nit reads .*, in .*small_board.cpp:\d+")

    def test_an_overflow_that_changes_no_answer(self):
        report = self.prove("small_board", SEEN, SEEN + "volatile int most = 2147483647;"
                            "if (width == 5) most = most + first[3];", "moves_to_chessboard",
                            f"@{BUILD}/trapping.flags")
        self.assertRegex(report, r"REFUTED: .* 1 x 5\n.*\nit fails one of the compiler's checks")

    def test_cells_that_are_counted_twice(self):
        report = self.prove("cell_difference", "add(last, fresh);",
                            "add(last, lanes == 16 ? hn::Set(sums, ~0U) : fresh);", "min_swaps")
        self.assertRegex(report, r"REFUTED: min_swaps, 2 x 17\nboard: .*\ntarget: ")

    def test_a_row_test_that_drops_a_vector(self):
        report = self.prove("scan", "index < vector_words;", "index + lanes < vector_words;",
                            "count_swaps, middle fixed")
        self.assertIn("REFUTED: count_swaps, middle fixed, 3 x 1536\n", report)
        self.assert_should_answer_as_the_command_does(report)

    def test_an_instruction_that_is_not_modelled(self):
        report = self.prove("small_board", SEEN, SEEN + 'asm volatile("rdtsc" ::: "rax", "rdx");',
                            "moves_to_chessboard")
        self.assertRegex(report, r"UNDECIDED: .* 1 x 1\n.*\nit uses .* does not model")


if __name__ == "__main__":
    unittest.main()

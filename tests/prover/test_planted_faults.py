"""The proof of the library says no, with a board, when a fault is planted in the vector code."""

import re
import subprocess
import unittest
from pathlib import Path

from support.command import COMMAND, ROOT, CommandTest, run
from tools.jobs import CLANG

IR = Path(COMMAND).parents[1] / "ir"
# The proof runs AVX2 alone, and the others would only take time to compile.
AVX2_ALONE = "-DHWY_DISABLED_TARGETS=(HWY_AVX3|HWY_AVX3_DL|HWY_SSE4|HWY_SSSE3)"


class PlantedFaults(CommandTest):
    def prove(self, name, right, faulty, claims):
        source = (ROOT / f"lib/src/vector/{name}.cpp").read_text()
        self.assertEqual(source.count(right), 1)
        (self.folder / "vector").mkdir()
        copy = self.file(f"vector/{name}.cpp", source.replace(right, faulty))
        planted = self.folder / f"{name}.bc"
        subprocess.run([f"clang++-{CLANG}", f"-I{self.folder}", f"@{IR}/flags", AVX2_ALONE, copy,
                        "-o", planted], check=True)
        rest = [file for file in IR.glob("*.bc") if file.name != planted.name]
        result = subprocess.run([IR.parent / "bin/prove_library", "--only", claims, planted, *rest],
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
        self.assertRegex(report, r"REFUTED: .* 3 x 4\n.*AVX2\nboard: .*\nIt answers .*should throw")

    def test_a_vector_that_is_skipped(self):
        report = self.prove("small_board", "case 4:\n      return solve_with<lanes, 4>",
                            "case lanes == 1 ? 4 : 3:\n"
                            " return solve_with<lanes, lanes == 1 ? 4 : 2>",
                            "moves_to_chessboard")
        self.assertIn("REFUTED: moves_to_chessboard, 1 x 17\n", report)
        self.assert_should_answer_as_the_command_does(report)

    def test_a_read_past_the_row_that_changes_no_answer(self):
        line = "auto seen = hn::Zero(d);"
        report = self.prove("small_board", line,
                            line + "if (width == 9) { volatile int past = first[9]; (void)past; }",
                            "moves_to_chessboard")
        self.assertRegex(report, r"REFUTED: .* 1 x 9\n(.*\n){2}It reads ")

    def test_cells_that_are_counted_twice(self):
        report = self.prove("cell_difference", "add(last, fresh);",
                            "add(last, lanes == 16 ? hn::Set(sums, ~0U) : fresh);", "min_swaps")
        self.assertRegex(report, r"REFUTED: min_swaps, 2 x 17\n.*\nboard: .*\ntarget: ")

    def test_a_row_test_that_drops_a_vector(self):
        report = self.prove("scan", "index < vector_words;", "index + lanes < vector_words;",
                            "count_swaps, middle fixed")
        self.assertIn("REFUTED: count_swaps, middle fixed, 3 x 1536\n", report)
        self.assert_should_answer_as_the_command_does(report)

    def test_an_instruction_that_is_not_modelled(self):
        line = "auto seen = hn::Zero(d);"
        report = self.prove("small_board", line, line + 'asm volatile("pause");',
                            "moves_to_chessboard")
        self.assertRegex(report, r"UNKNOWN: .* 1 x 1: it uses assembly")


if __name__ == "__main__":
    unittest.main()

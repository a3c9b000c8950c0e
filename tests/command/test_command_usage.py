"""Options, and what is refused."""

import json
import unittest

from boards import ONE_WRONG, TWO_SWAPS, noise, sorted_row
from support.command import CommandTest, run


class Usage(CommandTest):
    def test_help_and_version(self):
        for subcommand in [], ["solve"], ["check"]:
            self.assertIn("Examples:\n", self.output(*subcommand, "--help"))
        self.assertIn("--pin-rows I,J,...", self.output("solve", "--help"))
        self.assertRegex(self.output("--version"), r"\Achessboard \d+\.\d+\.\d+\n\Z")

    def test_bad_usage(self):
        self.assert_refused("subcommand")
        self.assert_refused("slove", "slove")
        self.assert_refused(r"found 'a\?\?b'", "solve", "--moves", "a\n\033b")
        self.assert_refused("--fast", "solve", "--fast")
        self.assert_refused("second", "solve", "first", "second")
        self.assert_refused("CERTIFICATE", "check", "board")

    def test_a_mistyped_name_gets_the_nearest_one(self):
        for meant, words in {"solve": "slove", "check": "Check", "--adjacent": "solve --adjacnet",
                             "--pin-rows": "solve --pin-row=1", "--optimal": "check a b --optimum",
                             "columns": "solve --moves colums", "bash": "--describe bsah"}.items():
            self.assert_refused(f"; did you mean {meant}\\?", *words.split())
        self.assertNotIn("did you mean", run("solve", "--fast").stderr)

    def test_a_file_or_standard_input(self):
        self.assertEqual(self.output("solve", self.file("board", TWO_SWAPS)), "2\n")
        self.assertEqual(self.output("solve", "-", stdin=TWO_SWAPS), "2\n")
        self.assertEqual(self.output("solve", stdin=TWO_SWAPS), "2\n")

    def test_an_option_takes_one_word(self):
        board = self.file("board", TWO_SWAPS)
        self.assertEqual(self.output("solve", "--pin-rows", "0,3", board), "2\n")
        self.assertEqual(self.output("solve", "--pin-columns", "0,3", board), "-1\n")
        self.assertEqual(self.output("solve", "--moves", "cells", "--to", board, board), "0\n")

    def test_repeated_pins_add_up(self):
        line = self.output("solve", "--json", "--pin-rows", "3, 0", "--pin-rows=1,3",
                           stdin=TWO_SWAPS)
        self.assertEqual(json.loads(line)["rules"]["pin_rows"], [0, 1, 3])

    def test_bad_values(self):
        for option, words in {
            "--pin-rows": ["-1", "", "a", "1.5", "0x1", "1 2", "9" * 30],
            "--pin-columns": ["-1"],
            "--time-limit": ["-1", "0", "", "soon", "nan", "inf", "1e999", "2s"],
            "--moves": ["", "row", "0"],
            "--to": [""],
            "--svg": ["", "--json"],
        }.items():
            for word in words:
                self.assert_refused(f"{option}: expected .*, found '{word}'",
                                    "solve", "--nearest", option, word, stdin=TWO_SWAPS)
        for word in "1,", ",1", "1,,2":
            self.assert_refused("expected indices .*, found ''", "solve", "--pin-rows", word)

    def test_conflicts_are_refused_before_any_file_is_opened(self):
        for flags, reason in {
            "--to missing": "graph isomorphism",
            "--moves rows --to missing": "rows with --to: a target needs cell swaps: .* one axis",
            "--moves cells --row-pairs 0-1": "cells .* --row-pairs",
            "--moves cells --column-pairs none": "cells .* --column-pairs",
            "--moves cells --pin-rows 0": "cells .* --pin-rows",
            "--moves cells --pin-columns 0": "cells .* --pin-columns",
            "--moves cells --nearest": "cells .* --nearest",
            "--json --explain": "--json .* --explain",
            "--batch --explain": "--batch .* --explain",
            "--batch --svg out": "--batch .* --svg",
        }.items():
            self.assert_refused(reason, "solve", "missing", *flags.split(), cwd=self.folder)
        self.assert_refused("only one .* standard input", "solve", "--moves", "cells", "--to", "-")

    def test_rules_must_fit_the_board(self):
        board = self.file("board", TWO_SWAPS)
        self.assert_refused("board: pinned row 4 is outside", "solve", board, "--pin-rows", "4")
        self.assert_refused("board: .* 4 x 4 but the target is 1 x 1",
                            "solve", board, "--moves", "cells", "--to", "-", stdin="[[1]]")

    def test_a_bad_board_is_refused_with_its_place(self):
        self.assert_refused("board:2:4: ", "solve", self.file("board", "[[0,1],\n[1,2]]"))

    def test_a_long_list_is_counted_but_not_listed(self):
        board = self.file("board", sorted_row(100_000))
        self.assertEqual(self.output("solve", "--adjacent", board), "4999950000\n")
        self.assertEqual(self.output("solve", "--adjacent", "--nearest", board),
                         "4999950000\nwrong cells: 0\n")
        for flag in "--json", "--explain":
            self.assert_refused("board: .*4999950000 swaps", "solve", "--adjacent", flag, board)

    def test_nearest_has_a_second_line(self):
        self.assertEqual(self.output("solve", "--nearest", stdin=ONE_WRONG), "2\nwrong cells: 1\n")

    def test_a_search_that_is_cut_short_says_so(self):
        command = ["solve", "--nearest", "--time-limit", "0.01", self.file("board", noise(80))]
        self.assertRegex(self.output(*command),
                         r"\A\d+\nwrong cells: \d+\nnot exact: .* lower bound is \d+\n\Z")
        self.assertRegex(self.output(*command, "--batch"),
                         r"\A\d+ wrong cells: \d+ not exact: .*\n\Z")
        self.assertIn("not known to be exact", self.output(*command, "--explain"))
        self.assertIs(json.loads(self.output(*command, "--json"))["exact"], False)


if __name__ == "__main__":
    unittest.main()

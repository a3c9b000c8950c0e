"""Listed pairs, adjacent cells, and the nearest chessboard under both, through the command."""

import json
import random
import unittest

from boards import noise
from support.command import CommandTest

HALVES = "[[0,0,1,1]]"
ADJACENT_CELLS = ["--moves", "cells", "--adjacent"]


class Graphs(CommandTest):
    def words(self, board, *flags):
        return " ".join(self.output("solve", "--explain", *flags, stdin=board).split())

    def test_pairs_as_people_type_them(self):
        for flags in (["0-1,0-2"], ["1-0, 2-0"], [" 0 - 1 ,0-2 "], ["0-1,0-1,0-2"],
                      ["0-1", "--column-pairs", "0-2"]):
            self.assertEqual(self.output("solve", "--column-pairs", *flags, stdin=HALVES), "2\n")
        self.assertEqual(self.output("solve", "--column-pairs", "none", stdin=HALVES), "-1\n")
        self.assertEqual(self.output("solve", "--column-pairs", "none", "--column-pairs", "1-2",
                                     stdin="0011"), "1\n")

    def test_bad_pairs_are_named(self):
        for word, found in (("", ""), ("0", "0"), ("0-1,", ""), ("0-1,2-", "2-"), ("0:1", "0:1"),
                            ("0-1-2", "0-1-2"), ("0--1", "0--1"), ("0-1 2-3", "0-1 2-3"),
                            (f"0-{2**64}", f"0-{2**64}")):
            self.assert_refused(f"--row-pairs: expected pairs .*, found '{found}'",
                                "solve", "--row-pairs", word, stdin=HALVES)
        self.assert_refused("cannot swap with itself, found '2-2'",
                            "solve", "--column-pairs", "0-1,2-2", stdin=HALVES)
        self.assert_refused("row pair 1-0 is outside the 1 x 4 board",
                            "solve", "--row-pairs", "1-0", stdin=HALVES)

    def test_lists_from_a_file(self):
        for content in (b"0-1,0-2", b"0-1 0-2\n", b"\r\n0-1;\r\n\t0-2,\r\n\r\n",
                        "0-1\n0-2".encode("utf-16"), b"0-1\n" * 100_000 + b"0-2"):
            pairs = f"@{self.file('a,b', content)}"
            self.assertEqual(self.output("solve", "--column-pairs", pairs, stdin=HALVES), "2\n")
        self.assertEqual(self.output("solve", "--row-pairs", f"@{self.file('none', 'none')}",
                                     "--row-pairs", "1-2", stdin="0\n0\n1\n1"), "1\n")
        pins = "@" + str(self.file("pins", "0\n1\n"))
        self.assertEqual(self.output("solve", "--pin-columns", pins, stdin=HALVES), "-1\n")
        self.assertEqual(self.output("solve", "--pin-rows", pins, stdin="0\n0\n1\n1"), "-1\n")
        for content, reason in (("0-1\n 2,3", "list:2:2: --row-pairs: expected pairs .*'2'"),
                                ("1-1", "list:1:1: .* itself"), ("\n", "lists nothing")):
            self.assert_refused(reason, "solve", "--row-pairs", f"@{self.file('list', content)}")
        self.assert_refused("gone: .*No such", "solve", "--pin-rows", f"@{self.folder}/gone")

    def test_a_graph_past_the_limit_is_refused(self):
        wide = self.file("wide", "01" * 2**19 + "1\n")
        for flags in ADJACENT_CELLS, ["--column-pairs", "0-1"]:
            self.assert_refused(r"wide: the board has 1048577 c.* \(the limit is 1048576\)",
                                "solve", wide, *flags)

    def test_potentials_at_the_limit_are_read_back(self):
        board = self.file("board", "10" + "01" * (2**19 - 1) + "\n")
        certificate = self.output("solve", "--json", "--column-pairs", "0-1", board)
        self.assertIn("\naccepted: ", self.output("check", board, "-", stdin=certificate))

    def test_explanations_show_the_potential_or_the_part(self):
        self.assertIn("To 0101: with the heights 1 0 2 0, the ones total 2 and must total 0: 2 "
                      "swaps. - Not 1010: columns 0, 1, 2 swap only among themselves",
                      self.words(HALVES, "--column-pairs", "0-1,0-2"))
        text = self.words("[[0,1,1,0]]", "--column-pairs", "0-3,1-2")
        self.assertIn("|[0] 1 1 [0]", text)
        self.assertIn("Not 0101...: columns 0, 3 swap only among themselves", text)
        self.assertIn("no allowed swap moves column 2, and it starts with 1 where 0 is needed",
                      self.words(HALVES, "--column-pairs", "0-1"))
        self.assertIn("To the target: with the heights 3 2 1 / 2 1 0, the ones total 3",
                      self.words("[[1,0,0],[0,0,0]]", *ADJACENT_CELLS, "--to",
                                 self.file("target", "[[0,0,0],[0,0,1]]")))

    def test_each_explanation_ends_on_the_answer(self):
        choices = random.Random(1)
        explained = 0
        for _ in range(200):
            rows, columns = (choices.sample([place % 2 for place in range(side)], side)
                             for side in (choices.randint(1, 6), choices.randint(2, 14)))
            pairs = ["--column-pairs", ",".join("{}-{}".format(*choices.sample(
                range(len(columns)), 2)) for _ in range(2 * len(columns)))]
            flags = choices.choice([ADJACENT_CELLS, pairs, [*pairs, "--nearest"]])
            board = json.dumps([[row ^ column for column in columns] for row in rows])
            words = self.words(board, *flags).split()
            if int(words[0]) > 0 and "wrong," not in words:
                self.assertEqual(words[-1], f"{words[0]}.", f"{board} {flags}")
                explained += 1
        self.assertGreater(explained, 100)

    def test_a_picture_marks_each_line_of_a_part(self):
        picture = self.output("solve", "--svg", "-", "--column-pairs", "0-3,1-2",
                              stdin="[[0,1,1,0]]")
        self.assertEqual(picture.count('rx="2"'), 4)

    def test_optimal_searches_on_the_graph(self):
        board = self.file("board", noise(12))
        for flags in ["--adjacent"], ["--row-pairs", "0-5,5-2,2-9,3-4"]:
            claim = json.loads(self.output("solve", "--nearest", "--json", board, *flags))
            self.assertIn("\noptimal: ", self.output("check", "--optimal", board, "-",
                                                     stdin=json.dumps(claim)))
            claim["moves"] += 2 * claim["moves"][:1]
            claim["swaps"] += 2
            self.assertIn("it is not the least", self.output(
                "check", "--optimal", board, "-", stdin=json.dumps(claim), status=1))


if __name__ == "__main__":
    unittest.main()

"""Exit 0 for a true certificate, 1 for a false one, 2 for bad input, 3 if it is undecided."""

import json
import unittest
from pathlib import Path

from boards import ONE_WRONG, TWO_SWAPS, noise
from support.command import CommandTest, is_sanitized


def rows(a, b):
    return {"swap": "rows", "a": a, "b": b}


class Check(CommandTest):
    def certify(self, board, *flags):
        self.board = self.file("board", board)
        return json.loads(self.output("solve", "--json", self.board, *flags))

    def check(self, certificate, *flags):
        return ["check", self.board, self.file("certificate", certificate), *flags]

    def assert_rejected(self, flaw, certificate, *flags):
        self.assertRegex(self.output(*self.check(certificate, *flags), status=1),
                         rf"\Aclaim: .*\nrules: .*\nrejected: .*{flaw}.*\n\Z")

    def test_format_1_stays_readable(self):
        # One example of each kind. Add lines to that file; never change one.
        lines = Path(__file__).with_name("format-1.jsonl").read_text().splitlines()
        self.assertGreaterEqual(len(lines), 13)
        for example in map(json.loads, lines):
            self.board = self.file("board", example["board"])
            to = ["--to", self.file("target", example["to"])] if "to" in example else []
            self.assertIn("\naccepted: ", self.output(*self.check(example["certificate"], *to)))

    def test_it_prints_the_claim_and_the_rules(self):
        certificate = self.certify(TWO_SWAPS, "--adjacent", "--pin-rows", "0,3")
        self.assertEqual(self.output(*self.check(certificate)).splitlines()[:2], [
            "claim: on this 4 x 4 board, the shortest way to a chessboard takes 2 swaps",
            "rules: swap two adjacent rows or two adjacent columns; pinned rows: 0, 3"])

    def test_false_claims(self):
        true = self.certify(TWO_SWAPS)
        moves = true["moves"]
        balance = {"invariant": "balance", "axis": "rows", "index": 0, "ones": 2}
        for flaw, change in {
            '"swaps" is 1, but the length of "moves" is 2': {"swaps": 1},
            "no obstruction is given": {"swaps": -1, "moves": []},
            "do not reach the goal": {"swaps": 1, "moves": moves[:1]},
            "not the shortest": {"swaps": 4, "moves": moves + [rows(0, 1)] * 2},
            "move 2 is outside the board": {"moves": [moves[0], rows(0, 10**9)]},
            "may not move": {"rules": {"moves": "rows"}},
            "the line is balanced": {"swaps": -1, "moves": [], "obstruction": balance},
        }.items():
            self.assert_rejected(flaw, true | change)

    def test_optimal_confirms_the_least_and_rejects_anything_else(self):
        true = self.certify(ONE_WRONG, "--nearest")
        self.assertRegex(self.output(*self.check(true, "--optimal")), r"\noptimal: [^\n]*\n\Z")
        longer = true | {"swaps": true["swaps"] + 2, "moves": true["moves"] + [rows(0, 1)] * 2}
        self.assert_rejected("not the least", longer)
        longer["exact"] = False
        self.assertIn("\naccepted: ", self.output(*self.check(longer)))
        self.assert_rejected(f"not the least: {true['swaps']} swaps? can leave 1 wrong cell",
                             longer, "--optimal")
        idle = self.certify([[0, 0, 1, 1]], "--nearest", "--moves", "rows")
        self.assertIn("\noptimal: ", self.output(*self.check(idle, "--optimal")))
        self.assert_rejected("1 swap can leave 0 wrong cells", idle | {"rules": {"nearest": True}},
                             "--optimal")

    def test_optimal_reaches_26_lines_and_is_undecided_on_far_more(self):
        side = 18 if is_sanitized() else 26
        self.assertIn("\noptimal: ",
                      self.output(*self.check(self.certify(noise(side), "--nearest"), "--optimal")))
        stopped = self.certify(noise(60), "--nearest", "--time-limit", "0.01")
        for flags in [], ["--optimal"]:
            self.assertRegex(self.output(*self.check(stopped, *flags), status=3),
                             r"\nundecided: .* too large to confirm .*\n\Z")
        modest = stopped | {"wrong_cells_at_least": 0}
        self.assertIn("\naccepted: ", self.output(*self.check(modest)))
        self.output(*self.check(modest, "--optimal"), status=3)
        boast = stopped | {"wrong_cells_at_least": stopped["wrong_cells"], "exact": True}
        self.output(*self.check(boast), status=3)

    def test_optimal_takes_any_size_where_nothing_is_to_search(self):
        solvable = [[(row // 2 + column // 2) % 2 for column in range(100)] for row in range(100)]
        for flags in (["--nearest"], ["--nearest", "--moves", "rows"]):
            self.assertIn("\noptimal: ",
                          self.output(*self.check(self.certify(solvable, *flags), "--optimal")))
        self.assertIn("no shorter list can",
                      self.output(*self.check(self.certify(solvable), "--optimal")))

    def test_all_that_a_nearest_certificate_claims_is_confirmed(self):
        true = self.certify(ONE_WRONG, "--nearest")
        self.assertIn("\noptimal: ", self.output(*self.check(true)))
        self.assert_rejected("another number of wrong cells: 1", true | {"wrong_cells": 0})
        for side in 4, 100:
            stripes = [[(row // 2 + column // 2) % 2 for column in range(side)]
                       for row in range(side)]
            half = side * side // 2
            idle = self.certify(stripes, "--nearest") | {
                "swaps": 0, "moves": [], "wrong_cells": half, "wrong_cells_at_least": half}
            self.assert_rejected("not the least: .* can leave 0 wrong cells", idle)
            for bound in half, 1:
                self.assert_rejected("lower bound is too high",
                                     idle | {"exact": False, "wrong_cells_at_least": bound})
            self.output(*self.check(idle | {"exact": False, "wrong_cells_at_least": 0}))

    def test_no_wrong_cell_is_not_yet_the_fewest_swaps(self):
        true = self.certify("[[0,0,1,1]]", "--nearest")
        detour = true | {"swaps": 3, "moves": true["moves"] * 3}
        self.assert_rejected("not the least: 1 swap", detour)
        self.assert_rejected("not the least: 1 swap", detour | {"exact": False}, "--optimal")

    def test_flags_require_rules(self):
        target = self.file("target", TWO_SWAPS)
        choices = [flags.split() for flags in (
            "--moves lines", "--moves rows", "--adjacent", "--nearest", "--pin-rows 0",
            "--pin-columns 0", "--row-pairs none", "--row-pairs 0-1", "--column-pairs 0-1",
            "--moves cells", f"--moves cells --to {target}")]
        for made_with in choices:
            certificate = self.certify(TWO_SWAPS, *made_with)
            for asked in choices:
                text = self.output(*self.check(certificate, *asked), status=int(asked != made_with))
                self.assertIn("accepted" if asked == made_with else "other rules", text)

    def test_the_order_of_a_list_is_no_rule(self):
        certificate = self.certify(TWO_SWAPS, "--row-pairs", "1-2,0-3")
        certificate["rules"]["pin_rows"] = [3, 0, 3]
        self.output(*self.check(certificate, "--row-pairs", "3-0,2-1,1-2", "--pin-rows", "0,3"))

    def test_rules_are_printed_whole(self):
        pairs = [f"{place}-{place + 1}" for place in range(39)]
        certificate = self.certify([[0, 1] * 20], "--column-pairs", ",".join(pairs))
        self.assertIn(", ".join(pairs) + "\n", self.output(*self.check(certificate)))

    def test_the_target_comes_from_the_command_line(self):
        to = ["--to", self.file("target", "[[0,0,1]]")]
        certificate = self.certify("[[1,0,0]]", "--moves", "cells", *to)
        self.assert_refused("certificate: .* name it with --to", *self.check(certificate))
        self.assert_rejected("goal", certificate, "--to", self.file("other", "[[0,1,0]]"))
        self.assert_refused("target is 1 x 1",
                            *self.check(certificate, "--to", self.file("other", "[[1]]")))
        certificate = self.certify("[[1,0,0]]", "--moves", "cells")
        self.assert_refused("certificate: .* leave out --to", *self.check(certificate, *to))

    def test_rules_that_solve_refuses(self):
        certificate = self.certify(ONE_WRONG, "--nearest")
        for reason, rules in (("--nearest", {"moves": "cells"}), ("outside", {"pin_rows": [4]}),
                              ("itself", {"row_pairs": [[1, 1]]})):
            changed = certificate | {"rules": certificate["rules"] | rules}
            for claim in changed, changed | {"swaps": 9}:
                self.assert_refused(f"certificate: .*{reason}", *self.check(claim))
        self.assert_refused("cells .* --nearest",
                            *self.check(certificate, "--moves", "cells", "--nearest"))
        self.assert_refused("only one .* standard input", "check", "-", "-")

    def test_unbalanced_lines_on_either_axis_settle_a_large_board(self):
        stripes = [[row % 2] * 60 for row in range(60)]
        for board in stripes, [*zip(*stripes)]:
            self.assertIn("\noptimal: ", self.output(*self.check(self.certify(board, "--nearest"))))

    def test_a_malformed_certificate_is_refused_with_its_place(self):
        self.certify(TWO_SWAPS)
        self.assert_refused("certificate:2:11: expected format 1", *self.check('{\n"format": 2}'))

    def test_as_editors_save_it(self):
        text = json.dumps(self.certify(TWO_SWAPS), indent="\t", sort_keys=True) + "\n\n"
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            saved = text.replace("\n", "\r\n").encode(encoding)
            self.assertIn("\naccepted: ", self.output(*self.check(saved)))


if __name__ == "__main__":
    unittest.main()

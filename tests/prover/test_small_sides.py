"""`audit --prove` up to side 4, which is short enough to run under the sanitizers too."""

import unittest

from audit.solutions import AuditTest
from prover.needles import changed

SIDE = "int n = board.size();"


class SmallSides(AuditTest):
    def test_a_solution_that_prints_and_is_wrong_on_a_whole_side(self):
        # No board of side 4 needs 7 swaps.
        hook = 'printf("side %d", n); cout << n << endl; if (n == 4) return 7;'
        for name in ("map_of_vectors.cpp", "unordered_set_of_strings.cpp"):
            with self.subTest(name):
                self.check(name, changed(name, SIDE, SIDE + hook), "wrong-answer", ".", "--prove",
                           proved_up_to=3, failing_boards=str(2 ** 16), failing_boards_exact=True)


if __name__ == "__main__":
    unittest.main()

"""A solution that is too slow for the least sample. It sleeps through a whole audit's minute."""

import unittest

from solutions import AuditTest, python


class Slow(AuditTest):
    def test_it_is_undecided_and_the_table_says_why(self):
        self.file("a.py", python("import time; time.sleep(0.05)"))
        self.assertRegex(self.output("audit", self.folder, status=3),
                         r"\nundecided .*a.py  \(too slow for the least sample\)\n")


if __name__ == "__main__":
    unittest.main()

"""What a judge supplies is supplied, and what this machine lacks is no fault of a solution."""

import unittest

from solutions import (BARE_STOP, C, CPP, CSHARP, GO, JAVA, JAVASCRIPT, PYTHON_STOP, RUST, STOP,
                       AuditTest, braces, python, unannotated)


def python_with(line):
    return python(f"{line}\n        {PYTHON_STOP}")


class Supplied(AuditTest):
    def test_python(self):
        self.check_runs("a.py", python_with(
            "mode([1]), statistics.mean([1]), json.dumps(1), timedelta(1), datetime.date, "
            "StringIO(), pow(2, 3, 5), open(__file__ + '.log', 'w').close()"))

    def test_sortedcontainers(self):
        found = self.audit(self.file("a.py", python_with("SortedList(board)")))
        # The first python3 on the PATH need not be Debian's.
        self.assertRegex(found["message"], "answered 77|a judge has sortedcontainers")
        self.assertIn(found["verdict"], ("wrong-answer", "build-error"))

    def test_javascript(self):
        hook = "_.sum(b[0]); require('path').join(__dirname, import.meta.url);"
        self.check_runs("a.js", braces(JAVASCRIPT, hook + STOP, integer="let"))

    def test_java_pair_unless_the_file_has_its_own(self):
        self.check_runs("a.java", braces(JAVA, "n = new Pair<>(n, 0).getKey();" + STOP))
        self.check_runs("a.java", braces(JAVA, "new Pair();" + STOP) + "class Pair {}")

    def test_uthash(self):
        self.check_runs("a.c", "struct Seen { int key; UT_hash_handle hh; };\n" + braces(C, STOP))

    def test_cpp23_and_headers_beside_the_file(self):
        self.file("solver.h", '#include "grid.h"\nstruct Mine { int movesToChessboard(Grid&); };')
        self.file("grid.h", "#include <vector>\nusing Grid = std::vector<std::vector<int>>;\n")
        self.file("tools.h", "inline int same(int n) { return std::byteswap(std::byteswap(n)); }")
        frame = ('#include "solver.h"\n#include <tools.h>\n'
                 "int Mine::movesToChessboard(Grid& b) { int n = same(b.size());\nBODY}\n")
        self.check_runs("a.cpp", braces(frame, STOP))


class Lacking(AuditTest):
    def check_runs_or_is_excused(self, name, code):
        """Which of the two depends on the version that is installed."""
        found = self.audit(self.file(name, code))
        if found.get("got") != 77:
            self.assertEqual(found["verdict"], "build-error", found)
            self.assertIn("too old", found["message"])

    def test_newer_languages(self):
        for name, code in (
                ("a.py", python_with("batched([], 1)")),
                ("a.py", "from itertools import batched\n" + python_with("batched([], 1)")),
                ("a.py", "type Grid = list\n" + python(PYTHON_STOP)),
                ("a.js", braces(JAVASCRIPT, "new Set().union(new Set());" + STOP, integer="let")),
                ("a.js", braces(JAVASCRIPT, "b.keys().toArray();" + STOP, integer="let")),
                ("a.cpp", braces(CPP, "for (auto row : views::enumerate(b)) {}" + STOP)),
                ("a.java", braces(JAVA, "List.of(1).getFirst();" + STOP)),
                ("a.go", GO.replace("HOOK", "for range n {}; " + BARE_STOP)),
                ("a.rs", RUST.replace("HOOK", "let 0..=30 = n else { return 0 };" + BARE_STOP))):
            with self.subTest(code[:200]):
                self.check_runs_or_is_excused(name, code)

    def test_newer_c_sharp(self):
        for hook in ("int Twice(int k) { return 2 * k; }", "List<int> seen = new();",
                     "n = b[^1].Length;", "n = int.Abs(n);", "new PriorityQueue<int, int>();",
                     "var twice = (int k) => 2 * k;", "b.Select(static row => row[0]);"):
            with self.subTest(hook):
                self.check_runs_or_is_excused("a.cs", braces(CSHARP, hook + STOP))

    def test_a_plain_mistake_gets_no_excuse(self):
        self.check("a.cs", braces(CSHARP, "int k = 1"), "build-error", r"\Ait does not compile")
        self.check("a.py", python("batch()"), "run-time-error", r"'batch' is not defined\Z")


class Python2(AuditTest):
    def test_syntax_and_names_of_its_own(self):
        for hook in ("print n", "xrange(n)", "{}.iteritems()", "sorted([], cmp=max)"):
            self.check("a.py", python(hook), "build-error", r"a\.py:9: .*Python 2")

    def test_code_that_is_right_only_there(self):
        self.check("a.py", unannotated(python()).replace("//", "/"), "build-error",
                   "right only under Python 2's division.* line 3 ", invariant=None)
        self.check("a.py", unannotated(python("zip(*board)[0]")), "build-error",
                   "right only under Python 2's built-in functions")
        self.check("a.py", unannotated(python("isinstance(n, long)")), "build-error",
                   "right only under Python 2's built-in functions")

    def test_it_is_not_named_without_cause(self):
        for name, code, verdict in (
                ("a.py", "def movesToChessboard(b):\n    c = zip(*b)\n    return 5 / 2\n",
                 "wrong-answer"),
                ("a.py", python().replace("//", "/"), "wrong-answer"),
                ("a.py", python("zip(*board)[0]"), "run-time-error"),
                ("a.py", "print the answer below\n" + python(PYTHON_STOP), "wrong-answer"),
                ("a.txt", "Take a `board` of bits.\n" + python(PYTHON_STOP), "wrong-answer")):
            self.assertNotIn("Python 2", self.check(name, code, verdict)["message"])


if __name__ == "__main__":
    unittest.main()

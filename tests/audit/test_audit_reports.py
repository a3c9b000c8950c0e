"""What a report says, for one file and for a folder."""

import csv
import io
import json
import unittest

from solutions import C, JAVA, PYTHON_PAIRS, AuditTest, python
from support.command import run

ZERO = "def movesToChessboard(board):\n    return 0\n"
UNBALANCED = python("if not any(map(any, board)): return 0")


class Lessons(AuditTest):
    def test_only_a_wrong_number_gets_one(self):
        for name, code, words in (
                ("a.py", python("return"), "returned nothing"),
                ("a.js", "function movesToChessboard(board) {}", "returned nothing"),
                ("a.c", C.replace("BODY", ""), "returned nothing"),
                ("a.py", python("1 // 0"), "ZeroDivisionError"),
                ("a.py", python("while True: pass"), "more than 1 s")):
            arguments = (self.file(name, code), "--time-limit", "1")
            text = self.output("audit", *arguments, status=1)
            self.assertIn(words, text)
            self.assertNotRegex(text, "balance|invariant")
            found = self.audit(*arguments)
            self.assertEqual((found["invariant"], found["invariant_broken"]), ("balance", False))
        self.check("a.py", UNBALANCED, "wrong-answer", invariant="balance", invariant_broken=True)
        self.assertIn("Broken invariant: balance",
                      self.output("audit", self.folder / "a.py", status=1))

    def test_a_stub_that_returns_a_number_gets_none(self):
        for number in (0, -1, 77):
            stub = self.file("a.c", C.replace("BODY", f"return {number};"))
            self.assertIn('"invariant_broken":false',
                          self.output("audit", "--json", stub, status=1))
            text = self.output("audit", stub, status=1)
            self.assertRegex(text, rf"by answering\s{number}\son\severy\sboard\stried")
            self.assertNotRegex(text, "balance|invariant")

    def test_patterns(self):
        solvable = "each failure seen is a -1 where there is a solution"
        for hook, pattern in (("if n % 2: return 77", "at every odd side"),
                              ("if n % 2 == 0 and n > 3: return 77", "at every even side from 4"),
                              ("if n > 16: return -1", f"at every side from 17, and {solvable}"),
                              ("if n == 3: 1 // 0", "at side 3"),
                              ("return -1", "by answering -1 on every board tried")):
            found = self.audit(self.file("a.py", python(hook)))
            self.assertEqual(found.get("pattern"), pattern)
            self.assertIn(pattern, found["message"])
        self.check("a.py", python("if n > m: return 77", PYTHON_PAIRS), "wrong-answer",
                   pattern="on some pairs, and each failure seen has more rows than columns")

    def test_a_long_list_of_moves_is_cut(self):
        code = python("if a == b[::-1] == [[1] * 8] * 4 + [[0] * 8] * 4: return 77", PYTHON_PAIRS)
        text = self.output("audit", self.file("a.py", code), status=1)
        self.assertRegex(text, r"\nmove 30: .*\nand 2 more\n")


class Places(AuditTest):
    def test_an_unclosed_brace(self):
        body = "  if (n > 1) {\n    return 1;\n  return 0;\n"
        for name, frame, line in (("a.c", C, 2),
                                  ("a.java", JAVA.replace("BODY}}", "BODY}\n}"), 4),
                                  ("a.js", "function movesToChessboard(n) {\nBODY}\n", 2)):
            self.check(name, frame.replace("BODY", body), "build-error",
                       f"{name}:{line}: error: a {{ on this line is never closed")

    def test_a_function_inside_a_comment(self):
        self.check("a.cpp", "// mine int movesToChessboard(Grid& b) { return 0; }", "build-error",
                   "at line 1 the name stands inside a comment")


class Folders(AuditTest):
    def test_every_file_that_may_be_a_solution_gets_a_row(self):
        (self.folder / "late").mkdir()
        files = {"ann.py": ZERO, "bob.rb": "def moves_to_chessboard(b) 0 end", "cat.txt": ZERO,
                 "dan": ZERO, "eve.docx": b"PK\3\4\0\0", "fay.py": "", "late/gus.PY": ZERO}
        for name, code in {**files, "README.md": "Hand in by May.", "photo.png": b"\x89"}.items():
            self.file(name, code)
        passed_over = "Not taken for solutions: ./README.md, ./photo.png"
        lines = self.output("audit", ".", cwd=self.folder, status=1).splitlines()
        self.assertEqual(lines[0].split()[0], "verdict")
        self.assertEqual([(line.split()[0], line.split("./")[1].split()[0]) for line in lines[1:8]],
                         [("wrong-answer" if code == ZERO else "build-error", name)
                          for name, code in files.items()])
        self.assertEqual(lines[8:10], ["", passed_over])
        result = run("audit", "--json", ".", cwd=self.folder)
        self.assertEqual([json.loads(line)["file"][2:] for line in result.stdout.splitlines()],
                         list(files))
        self.assertEqual(result.stderr, f"chessboard: {passed_over}\n")

    def test_a_file_that_cannot_be_run_is_no_success(self):
        self.file("ann.py", python())
        self.file("bob.kt", "fun movesToChessboard() = 0")
        self.assertEqual(run("audit", self.folder).returncode, 2)

    def test_files_given_by_name_get_their_details_and_then_a_table(self):
        text = self.output("audit", self.file("a.py", UNBALANCED), self.folder / "b.py", status=1)
        self.assertRegex(text, r"(?s)\A\[1/2\] .*Broken invariant.*\[2/2\] ")
        self.assertEqual([line.split()[0] for line in text.splitlines()[-3:]],
                         ["verdict", "wrong-answer", "build-error"])

    def test_csv_keeps_names_as_text(self):
        names = {"=1+1.py": "./=1+1.py", "@a.py": "./@a.py", "007": "./007", "1.5": "./1.5",
                 'a, "b".py': 'a, "b".py', "é.py": "é.py"}
        for name in names:
            self.file(name, ZERO)
        text = self.output("audit", "--csv", *names, cwd=self.folder, status=1)
        rows = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual([row["file"] for row in rows], list(names.values()))
        self.assertEqual([rows[0][key] for key in ("verdict", "board", "expected", "got")],
                         ["wrong-answer", "[[0,0],[0,0]]", "-1", "0"])

    def test_no_control_character_reaches_the_terminal(self):
        path = self.file("a\033[2J\n\x9b\x85.py", python("raise Exception('\\033\\x9b')"))
        for arguments in ([path], [self.folder], ["--json", path], ["--csv", path],
                          [f"{path}.gone"]):
            result = run("audit", *arguments)
            self.assertIn(r"\u009b\u0085.py", result.stdout)
            self.assertNotRegex(result.stdout + result.stderr, "[\033\x80-\x9f]")


if __name__ == "__main__":
    unittest.main()

"""Files as people save them, in every language."""

import os
import unittest

from solutions import (BARE_STOP, C, CLASSIC, CPP, CSHARP, GO, JAVA, PAIRS, PYTHON_PAIRS,
                       PYTHON_STOP, RUST, STOP, AuditTest, braces, python)
from support.command import run


class Python(AuditTest):
    def test_right_solution_that_prints_and_has_test_code_around_it(self):
        before = "import no_such_module, unittest\nassert False\nsize = int(input())\n"
        after = ("print(Solution().movesToChessboard([[7]]))\nunittest.main()\nexit(3)\n"
                 "LATE = Counter()\nif __name__ == '__main__':\n    while True: pass\n")
        code = before + python("print(-1, LATE); assert not vars(self); self.used = 1") + after
        self.check_accepted("it's \"$HOME\" é.py", "\ufeff" + code.replace("\n", "\r\n"))

    def test_right_min_swaps_that_answers_in_floats(self):
        self.check_accepted("a.py", python(code=PYTHON_PAIRS))

    def test_encodings(self):
        code = "# café 😀\n" + python(PYTHON_STOP).replace("    def", "\xa0\xa0\xa0\xa0def")
        self.check_runs("a.py", code.encode("utf-16"))
        self.check_runs("a.py", ("\ufeff" + code).encode("utf-16-be"))
        self.check("a.py", code.encode("utf-16-be"), "build-error", "byte-order mark.*as UTF-8")
        self.check_runs("a.py", b"# coding: gbk \xc6\xe5\xc5\n" + python(PYTHON_STOP).encode())

    def test_a_test_of_the_same_name_is_passed_over(self):
        self.check_runs("a.py", python(PYTHON_STOP).replace("class Solution", "class Mine")
                        .replace("def cost", "class Tests:\n  def moves_to_chessboard(self): 0\n"
                                 "def cost"))

    def test_standard_input(self):
        self.assertEqual(self.audit(stdin=python(PYTHON_STOP))["got"], 77)

    def test_answers_that_are_no_numbers(self):
        for answer in ("None", "False", "'-1'", "-1.5"):
            self.check("a.py", python("return " + answer), "wrong-answer", f"answered {answer}",
                       got=None, expected=-1, boards=1)

    def test_what_cannot_be_tried_is_not_accused(self):
        self.check("a.py", "import no_such_module\n" + python("no_such_module.go()"),
                   "build-error", "a.py:1: ModuleNotFoundError")
        self.check("a.py", "def minSwaps(text): return 0\n", "build-error", r"\(N, M, A, B\)")
        self.check("a.py", "# movesToChessboard\n", "build-error", "no function")
        self.check("a.kt", "fun movesToChessboard() {}\n", "build-error", "--exec")


class Cpp(AuditTest):
    def test_right_solution_that_leaks_and_has_its_own_main(self):
        hook = "set<int> seen{n}; if (!seen.contains(n)) return 5; new int[2]; cout << n;"
        main = "int elsewhere();\nint main() { int n; cin >> n; elsewhere(); }\n"
        self.check_accepted("a.cpp", braces(CPP, hook) + main)

    def test_macros_and_a_free_function_by_value(self):
        frame = ('#include <bits/stdc++.h>\n#include "mine.h"\n#define int long long\n'
                 "#define call 1\nusing namespace std;\nnamespace mine {\n"
                 "int moves_to_chessboard(vector<vector<int>> b) { int n = b.size();\nBODY}\n}\n"
                 "main() {}\n")
        self.check_runs("a.cc", braces(frame, STOP))

    def test_tests_that_need_what_is_not_here(self):
        tests = ('void go() { Solution().movesToChessboard(parse("[[0]]}")); }\n'
                 "TEST(A, B) { go(); }\nint main()\n{ return RUN_ALL_TESTS(); }\n")
        self.check_runs("a.cpp", braces(CPP, "cerr << n << endl;" + STOP) + tests)

    def test_names_that_clash_with_std_and_arrays(self):
        frame = ("int count, y1, size;\nconst int MAX = 40;\nint Solution;\n"
                 "struct Mine { int minSwaps(int n, int m, int a[][MAX], int** b) { count++;\n"
                 "BODY} };\n")
        self.check_runs("a.cpp", braces(frame, STOP, PAIRS))

    def test_narrow_arrays_are_refused(self):
        self.check("a.cpp", "int minSwaps(int n, int m, int a[][3], int b[][3]) { return 0; }",
                   "build-error", "fewer than 30 columns")

    def test_sanitizers_name_the_line(self):
        hook = "if (n == 2 && b[0][0]) return b[0].data()[n];\nif (n == 30) return 0;"
        self.check("a.cpp", braces(CPP, hook), "run-time-error",
                   r"a\.cpp:5: AddressSanitizer: heap-buffer-overflow", board=[[1, 0], [0, 0]])
        self.check("a.cpp", CPP.replace("BODY", ""), "run-time-error",
                   r"a\.cpp:3:\d+: runtime error: .*without returning")

    def test_an_error_inside_the_library_names_the_line_that_called_it(self):
        hook = "vector<int> v(2, INT_MAX);\nreturn accumulate(v.begin(), v.end(), 0);"
        self.check("a.cpp", braces(CPP, hook), "run-time-error", r"a\.cpp:6: .*integer overflow")

    def test_compile_errors(self):
        self.check("a.cpp", braces(CPP, "oops;").removesuffix(";\n"), "build-error",
                   r"a\.cpp:5:1: error: .*oops.*\n.*a\.cpp:23:2: error: expected .;. after class")


class Java(AuditTest):
    def test_right_solution_in_a_package_under_another_name(self):
        frame = ("package a.b;\nimport common.TreeNode;\n// é\nclass Method {}\n"
                 "public final class Problem782 {\nint calls;\n"
                 "private int movesToChessboard(int[][] b) { int n = b.length;\nBODY}\n"
                 "public static void main(String[] a) { System.exit(4); } }\n")
        hook = "List<Integer> l = new ArrayList<>(); System.out.println(l); if (calls++ > 0) n = 0;"
        self.check_accepted("Other.java", braces(frame, hook).encode("latin-1"))

    def test_tests_and_annotations_that_need_what_is_not_here(self):
        frame = ("import org.junit.*;\nimport javafx.util.Pair;\n@Tag(\"hard\")\n" + JAVA[:-1]
                 + "\n@Test(timeout = 5)\nvoid one() { assertEquals(0, movesToChessboard(x)); }}")
        self.check_runs("a.java", braces(frame, STOP))

    def test_dotted_annotations_and_the_data_of_tests(self):
        more = ("\n@Parameterized.Parameter(0) public int wanted;\n"
                "@org.junit.Rule public Timeout limit = Timeout.seconds(1);\n"
                'static int[][] data() { return Grids.parse("[[0]]"); }\n'
                "public static void main(String[] a) { movesToChessboard(data()); }}")
        self.check_runs("a.java", braces(JAVA[:-1] + more, STOP))

    def test_a_helper_that_calls_back_is_kept(self):
        frame = JAVA[:-1] + "\nint again(int[][] b) { return movesToChessboard(b); }}"
        self.check_runs("a.java", braces(frame, "if (n > 99) return again(b);" + STOP))

    def test_static_min_swaps_in_a_nested_class(self):
        frame = ("public class A { static class B {\n"
                 "static int minSwaps(int n, int m, int a[][], int b[][]) {\nBODY}}}")
        self.check_runs("a.java", braces(frame, STOP, PAIRS))

    def test_errors_name_the_line(self):
        self.check("a.java", braces(JAVA, "b[n][0] = 1;"), "run-time-error",
                   r"a\.java:4: .*ArrayIndexOutOfBounds")
        self.check("a.java", braces(JAVA, "oops();"), "build-error", r"a\.java:4: error")


class JavaScript(AuditTest):
    def test_right_solution_with_test_code_and_negative_zero(self):
        frame = ("const assert = require('assert'), fs = require('./helper');\n"
                 "assert.equal(1, 2);\ndescribe('it', () => {});\n"
                 "const movesToChessboard = (b) => { const n = b.length;\nBODY};\n"
                 "module.exports = { movesToChessboard };\nprocess.exit(1);\n")
        body = CLASSIC.replace("return total", "return total || -0")
        self.check_accepted("a.js", braces(frame, "console.log(b);", body, "let"))

    def test_other_ways_to_define_it(self):
        for frame in ("var movesToChessboard = function(b) { let n = b.length; BODY };",
                      "<script>\nfunction movesToChessboard(b) { let n = b.length; BODY }\n"
                      "</script>",
                      "import x from 'y';\n"
                      "export default function movesToChessboard(b) { let n = b.length; BODY }",
                      "exports.movesToChessboard = (b) => { let n = b.length; BODY }"):
            self.check_runs("a.js", braces(frame, STOP, integer="let"))
        frame = "class Solution { minSwaps(n, m, a, b) { BODY } }"
        self.check_runs("a.js", braces(frame, STOP, PAIRS, "let"))

    def test_faults(self):
        frame = "function movesToChessboard(b) {\nBODY\n}"
        for body, verdict, message in (("", "wrong-answer", "undefined"),
                                       ("return NaN", "wrong-answer", "NaN"),
                                       ("return '-1'", "wrong-answer", "'-1'"),
                                       ("b[9][9]", "run-time-error", r"a\.js:2: TypeError"),
                                       ("new Deque()", "build-error", "a judge's Deque"),
                                       ("let let", "build-error", r"a\.js:2: error")):
            self.check("a.js", frame.replace("BODY", body), verdict, message, got=None)


class CSharp(AuditTest):
    def test_right_solution_with_its_own_main(self):
        frame = ("using System;\nusing Xunit;\nusing Mine.Helpers;\nusing static Mine.Grids;\n"
                 "using G = Mine.Grid;\nnamespace Mine.Answers;\n"
                 "class Type { static void Main() {}\n"
                 "[Fact] void One() { Assert.Equal(0, new Solution().MovesToChessboard(x)); } }\n"
                 + CSHARP)
        self.check_accepted("a.cs", braces(frame, "Console.WriteLine(new List<int>().Sum());"))

    def test_min_swaps_on_rectangular_arrays(self):
        frame = "namespace N { class G { static int minSwaps(int n, int m, int[,] a, int[,] b) {"
        self.check_runs("a.cs", braces(frame + "BODY}}}", STOP, PAIRS.replace("][", ",")))

    def test_errors_name_the_line(self):
        self.check("a.cs", braces(CSHARP, "b[n][0] = 1;"), "run-time-error",
                   r"a\.cs:4: IndexOutOfRange")
        self.check("a.cs", braces(CSHARP, "Oops();"), "build-error", r"a\.cs\(4,\d+\): error")

    def test_no_error_of_an_old_compiler_is_called_a_mistake(self):
        for hook, words in (("Func<int, int> f = n => n;", "too old .* hides a local"),
                            ("bool same = (n, 1) == (2, 1);", "as C# 7, which is the newest")):
            self.check("a.cs", braces(CSHARP, hook), "build-error", words)

    def test_missing_compiler_names_the_package(self):
        result = run("audit", self.file("a.cs", braces(CSHARP)), "--no-sandbox",
                     env={**os.environ, "PATH": str(self.folder)})
        self.assertEqual(result.returncode, 2)
        self.assertIn("mcs is not installed (Debian package mono-mcs)", result.stdout)


class PlainC(AuditTest):
    def test_right_solution_with_its_own_main(self):
        hook = 'bool* leak = malloc(1); if (widths[n - 1] != fmax(n, 0)) return 5; puts("-1");'
        self.check_accepted("a.c", braces(C, hook) + "int main(void) { return elsewhere(); }\n")

    def test_arrays(self):
        for head in ("int b[30][30], int n", "int n, int b[n][n]"):
            self.check_runs("a.c", braces(f"int movesToChessboard({head}) {{\nBODY}}", STOP))
        frame = "int minSwaps(int n, int m, int a[][40], int** b) {\nBODY}"
        self.check_runs("a.c", braces(frame, STOP, PAIRS))

    def test_errors_name_the_line(self):
        self.check("a.c", braces(C, "b[0][n] = 1;"), "run-time-error", r"a\.c:2: .*buffer-overflow")
        self.check("a.c", braces(C, "/* open"), "build-error", r"a\.c:2:1: .*unterminated comment")


class Go(AuditTest):
    def test_right_solution_in_a_package_with_tests(self):
        head = ('//go:build ignore\n\npackage puzzle\nimport (\n"fmt"\n"testing"\n'
                '. "mine/grids"\n"mine/check"\n)\n')
        tests = ("func TestOne(t *testing.T) { check.Equal(t, 0, movesToChessboard(Grid())) }\n"
                 "func main() { fmt.Println(movesToChessboard(nil)) }\n")
        self.check_accepted("a.go", head + GO.replace("HOOK", "_ = bits.OnesCount(1)") + tests)

    def test_min_swaps(self):
        code = "func minSwaps(n, m int, a, b [][]int) int { return 75 + len(a) + len(b[0]) }"
        self.check("a.go", code, "wrong-answer", got=77)

    def test_errors_name_the_line(self):
        self.check("a.go", GO.replace("HOOK", "_ = b[n]"), "run-time-error", r"a\.go:3: .*range")
        self.check("a.go", GO.replace("HOOK", "oops()"), "build-error", r"a\.go:3:.*oops")


class Rust(AuditTest):
    def test_right_solution(self):
        self.check_accepted("a.rs", RUST.replace("HOOK", "let _: HashSet<i32> = HashSet::new();"))

    def test_a_file_out_of_a_larger_project(self):
        head = ("#![feature(test)]\nextern crate test;\nuse crate::grids::*;\n"
                "#[allow(unused)]\nuse my_tools::grid;\nmod other;\npub struct Solution {}\n")
        tail = ("impl super::Puzzle for Solution { fn name() -> Name { NAME } }\n"
                "#[test]\nfn one() { check!(); }\nfn main() { grid![[0]]; }\n")
        self.check_runs("a.rs", head + RUST.replace("HOOK", BARE_STOP) + tail)

    def test_errors_name_the_line(self):
        self.check("a.rs", RUST.replace("HOOK", "b.get(n).unwrap();"), "run-time-error",
                   r"a\.rs:4:.*None")
        self.check("a.rs", RUST.replace("HOOK", "oops();"), "build-error", r"a\.rs:4:.*oops")


class TypeScript(AuditTest):
    FRAME = ("interface Cell {\n  value: number;\n}\n"
             "export function movesToChessboard(b: number[][]): number {\n"
             "const n: number = b.length;\nBODY}\n")

    def test_right_solution_with_tests(self):
        tests = "import { check } from './tools';\ncheck(movesToChessboard([[0]]));\n"
        self.check_accepted("a.ts", braces(self.FRAME, integer="let") + tests)

    def test_errors_name_the_line(self):
        self.check("a.ts", braces(self.FRAME, "b[n][0]++;", integer="let"), "run-time-error",
                   r"a\.ts:6: TypeError")
        self.check("a.ts", braces(self.FRAME, "let = = 1;", integer="let"), "build-error",
                   r"a\.ts:6: error")


if __name__ == "__main__":
    unittest.main()

"""--stdin: whole programs, run once a board."""

import unittest

from solutions import AuditTest, braces, python

# Each prints 72 plus the number of numbers that it reads, which is 77 for a board of 2 x 2.
COUNTERS = {
    "a.py": "if __name__ == '__main__':\n    print(72 + len(sys.stdin.read().split()))",
    "a.cpp": "#include <iostream>\nint main() { int k = 72, x; while (std::cin >> x) k++;\n"
             "std::cout << k; }",
    "a.java": "public class Main { public static void main(String[] a) {\n"
              "System.out.println(72 + new Scanner(System.in).tokens().count()); } }",
    "a.cs": "class P { static void Main() {\n"
            "Console.WriteLine(72 + Console.In.ReadToEnd().Trim().Split().Length); } }",
    "a.js": "let k = 72;\nrequire('readline').createInterface({ input: process.stdin })\n"
            ".on('line', (line) => (k += line.split(' ').length))\n"
            ".on('close', () => console.log(k));",
    "a.ts": "import * as fs from 'fs';\nconst text: string = fs.readFileSync(0, 'utf8');\n"
            "console.log(72 + text.trim().split(/\\s/).length);",
    "a.go": 'package main\nimport "fmt"\nfunc main() { for k, x := 72, 0; ; k++ {\n'
            "if read, _ := fmt.Scan(&x); read == 0 { fmt.Println(k); return } } }",
    "a.rs": "use std::io::Read;\nfn main() { let mut text = String::new();\n"
            "std::io::stdin().read_to_string(&mut text).unwrap();\n"
            'println!("{}", 72 + text.split_whitespace().count()); }',
}

RIGHT = ("#include <stdio.h>\nint b[30][30];\nint fewest(int n) {\nBODY}\n"
         'int main(void) { int n; scanf("%d", &n);\n'
         'for (int i = 0; i < n * n; i++) scanf("%d", &b[i / n][i % n]);\n'
         'printf("%d", fewest(n)); }\n')


class Programs(AuditTest):
    def test_a_right_one_is_accepted_with_the_flag_and_pointed_to_it_without(self):
        self.assertGreater(self.check("a.c", braces(RIGHT), "accepted", ".", "--stdin")["boards"],
                           300)
        self.check("a.c", braces(RIGHT), "build-error", "add --stdin")

    def test_a_fault_on_the_largest_board(self):
        found = self.check("a.c", braces(RIGHT, "if (n == 30) b[n][0] = 1;"), "run-time-error",
                           r"a\.c:4:", "--stdin")
        self.assertEqual(len(found["board"]), 30)

    def test_one_for_another_format_is_not_accused(self):
        for old, new, words in (('scanf("%d", &n)', 'scanf("%*d %d", &n)', "number of cases first"),
                                ('scanf("%d", &n)', 'scanf("%*d %d %*d", &n)',
                                 "two sides for each"),
                                ('scanf("%d", &n);',
                                 'char s[9]; if (scanf("%d%1[ ]%*d", &n, s) < 2) return 1;',
                                 "rows and of columns")):
            self.check("a.c", braces(RIGHT).replace(old, new), "build-error",
                       f"another input format: .*{words}", "--stdin")

    def test_every_language(self):
        for name, code in COUNTERS.items():
            with self.subTest(name):
                self.check(name, code, "wrong-answer", ".", "--stdin", got=77, boards=1)

    def test_a_command(self):
        self.assertEqual(self.audit("--stdin", "--exec", "echo $((72 + $(wc -w)))")["got"], 77)

    def test_all_that_it_prints_is_its_answer(self):
        self.check("a.py", "input('n? '); print(-1)", "wrong-answer", r"answered n\? -1", "--stdin")
        self.check("a.py", "input()", "wrong-answer", "printed nothing", "--stdin")
        self.check("a.py", "input(); print(-1); exit(3)", "run-time-error", "status 3", "--stdin")

    def test_what_is_no_whole_program(self):
        self.check("a.py", python(), "build-error", "leave out --stdin", "--stdin")
        self.check("a.cs", "Console.WriteLine(Console.ReadLine());", "build-error", "no Main",
                   "--stdin")


if __name__ == "__main__":
    unittest.main()

"""The mutants of `./run mutate`, and the reasons for those that survive."""

import contextlib
import subprocess
import unittest

from support.command import ROOT, CommandTest
from tools import mutate
from tools.mutation import mutants, schemata


class Mutants(CommandTest):
    def mutated(self, source):
        file = self.file("a.cpp", source)
        return [mutant.now.strip() for mutant in mutants.mutants_of(file)]

    def test_mutants_leave_comments_and_strings_alone(self):
        self.assertEqual(self.mutated('  return a < b ? "x + y" : c;  // 1 == 1\n  ++n;\n'),
                         ['return a <= b ? "x + y" : c;  // 1 == 1', ";"])

    def test_mutants_narrow_reset_overwrite_and_shorten(self):
        mutated = self.mutated("  std::size_t sum = 7;\n  for (int x : xs) {\n    sum += x;\n  }\n")
        for part in ("std::uint16_t sum = 7;", "for (int x : xs) { sum = 7;", "sum = x;",
                     "if (turn++ != 0) break;", "if (++turn != std::size(list)) continue;"):
            self.assertEqual(sum(line.endswith(part) for line in mutated), 1, part)

    def test_a_mutant_in_a_schema_does_what_it_does_alone(self):
        text = ("int f(int n) {\n  int sum = 3;\n  while (n--) {\n    sum += 5;\n  }\n"
                "  return sum;\n}\nint main() {\n  return f(4) + 7;\n}\n")
        numbered = dict(enumerate(mutants.mutants_of(self.file("a.cpp", text)), 1))

        def build(source):
            subprocess.run(["g++", "-std=c++20", self.file("b.cpp", source), "-o",
                            self.folder / "b"], check=True)

        def status(number):
            return subprocess.run(self.folder / "b",
                                  env={schemata.VARIABLE: str(number)}).returncode

        schema, held = schemata.schema(text, numbered)
        build(schemata.PRELUDE + schema)
        self.assertEqual((held, status(0)), (set(numbered), 30))
        together = {number: status(number) for number in numbered}
        for number, mutant in numbered.items():
            build(mutant.source())
            self.assertEqual(status(0), together[number], mutant)

    def test_every_reason_is_for_a_mutant_that_exists(self):
        with contextlib.chdir(ROOT):
            keys = {mutant.key for mutant in mutants.all_mutants()}
            self.assertEqual(set(mutate.listed_kinds(has_avx512=False)) - keys, set())

    def test_a_reason_is_for_one_line_and_is_refuted_when_a_check_fails(self):
        both = first, second = list(mutants.mutants_of(self.file("a.cpp", "f(a < b);\n" * 2)))
        for fate, refuted in (("sweep", [second.key]), ("hung", []), ("survived", [])):
            results = {first.place: "properties", second.place: fate}
            self.assertEqual(mutate.refuted(both, {second.key: "equivalent"}, results), refuted)

    def test_a_processor_with_avx512_must_kill_the_mutants_that_need_it(self):
        with contextlib.chdir(ROOT):
            without, having = (mutate.listed_kinds(has_avx512) for has_avx512 in (False, True))
        self.assertIn("avx512", without.values())
        self.assertEqual(having, {key: kind for key, kind in without.items() if kind != "avx512"})


if __name__ == "__main__":
    unittest.main()

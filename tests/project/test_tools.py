"""The parts of `./run` on which a figure depends."""

import contextlib
import subprocess
import unittest
import zipfile
from pathlib import Path

from support.command import ROOT, CommandTest
from tools import evidence, fuzz, jobs, keep, mutate, stages, tables
from tools.mutation import mutants, schemata


class Tools(CommandTest):
    def test_the_pieces_of_all_shards_take_each_task_once(self):
        for shards in (1, 3, 8):
            pieces = [jobs.shard(job.command[-1]) for index in range(1, shards + 1)
                      for job in stages.deep_jobs(index, shards, {})]
            tasks = [task for index, count in pieces for task in range(index - 1, 1200, count)]
            self.assertEqual(sorted(tasks), list(range(1200)))

    def rows(self, *rows):
        return evidence.Evidence([self.file("rows", "".join(row.replace(" ", "\t") + "\n"
                                                            for row in rows))])

    def test_counts_add_up_and_a_starved_target_is_named(self):
        found = self.rows("fuzzed a solvable 1", "fuzzed a balance 2", '"fuzzed" "a" "balance" 2',
                          "fuzzed b solvable 1", "fuzzed b balance 3", "fuzzed c text 9")
        self.assertEqual(found.by(2, "fuzzed", "a"), {"solvable": 1, "balance": 4})
        self.assertEqual(found.seldom_solvable(), ["a"])

    def test_the_table_says_which_rules_a_proof_covers_and_counts_solvable_cases_apart(self):
        found = self.rows("invariant 0 a classic", "invariant 0 a nearest", "invariant 1 b classic",
                          "proved Coq a classic", "proved Coq b classic", "proved Z3 b classic 7",
                          "held sweep b small classic solvable 2",
                          "held sweep b small classic unsolvable 1000")
        rows = tables.invariant_table(found, ["sweep"], ["a"], with_proofs=True).splitlines()[2:]
        self.assertEqual([[cell.strip() for cell in row.split("|")[1:-1]] for row in rows],
                         [["a BROKEN", "", "", "Coq (classic)"],
                          ["b", "1,002", "2", "Coq, Z3 (classic)"]])

    def test_a_long_fuzzing_run_keeps_every_core_busy_and_shares_evenly(self):
        for targets, cores in ((11, 2), (11, 4), (1, 8), (11, 16)):
            rounds, seconds = fuzz.shares(targets, 3600, cores)
            self.assertEqual(rounds * targets % cores, 0)
            self.assertAlmostEqual(rounds * targets * seconds / cores, 3600, delta=20)

    def test_findings_are_taken_from_an_artefact_with_their_target(self):
        artefact = self.folder / "crashes-fuzz_nearest_search.zip"
        with zipfile.ZipFile(artefact, "w") as archive:
            archive.writestr("address/crash-0a", "one")
            archive.writestr("address/crash-0a.summary", "words")
            archive.writestr("findings/lines/timeout-1b", "two")
        with contextlib.chdir(ROOT):
            found = [(keep.target_in(name), data) for name, data in keep.inputs_in(artefact)]
            self.assertEqual(found, [("nearest_search", b"one"), ("lines", b"two")])

    def test_a_failure_a_signal_and_a_hang_do_not_pass(self):
        for script, passed in (("exit 0", True), ("exit 1", False), ("kill -9 $$", False)):
            self.assertEqual(jobs.run(jobs.Job("job", ["sh", "-c", script])).passed, passed)
        self.assertFalse(jobs.run(jobs.Job("job", ["sleep", "60"], timeout=0.1)).passed)

    def mutated(self, source):
        file = Path(self.file("a.cpp", source))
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

    def test_a_processor_with_avx512_must_kill_the_mutants_that_need_it(self):
        with contextlib.chdir(ROOT):
            without, having = (mutate.listed_kinds(has_avx512) for has_avx512 in (False, True))
        self.assertIn("avx512", without.values())
        self.assertEqual(having, {key: kind for key, kind in without.items() if kind != "avx512"})


if __name__ == "__main__":
    unittest.main()

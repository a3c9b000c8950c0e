"""The parts of `./run` on which a figure depends."""

import unittest
from pathlib import Path

from support.command import CommandTest
from tools import evidence, jobs, mutants, prove, verify


class Tools(CommandTest):
    def test_the_pieces_of_all_shards_take_each_task_once(self):
        for shards in (1, 3, 8):
            pieces = [jobs.shard(job.command[-1]) for index in range(1, shards + 1)
                      for job in verify.sweep_jobs(True, index, shards)]
            tasks = [task for index, count in pieces for task in range(index - 1, 1200, count)]
            self.assertEqual(sorted(tasks), list(range(1200)))

    def test_counts_add_up_and_a_starved_target_is_named(self):
        counts = evidence.parse("split a\tsolvable\t1\nnoise\nsplit a\tbalance\t2\n"
                                "split a\tbalance\t2\nsplit b\tsolvable\t1\nsplit b\tbalance\t3\n")
        self.assertEqual(counts["split a"]["balance"], 4)
        self.assertEqual(evidence.seldom_solvable(counts), ["a"])

    def test_a_failure_a_signal_and_a_hang_do_not_pass(self):
        for script, passed in (("exit 0", True), ("exit 1", False), ("kill -9 $$", False)):
            self.assertEqual(jobs.run(jobs.Job("job", ["sh", "-c", script])).passed, passed)
        self.assertFalse(jobs.run(jobs.Job("job", ["sleep", "60"], timeout=0.1)).passed)

    def test_a_proof_is_not_reused_after_a_change(self):
        file = self.file("Proof.v", "one")
        before = prove.digest([file])
        self.assertNotEqual(prove.digest([self.file("Proof.v", "two")]), before)

    def test_mutants_leave_comments_and_strings_alone(self):
        file = self.file("a.cpp", '  return a < b ? "x + y" : c;  // 1 == 1\n  ++n;\n')
        self.assertEqual([mutant.now.strip() for mutant in mutants.mutants_of(Path(file))],
                         ['return a <= b ? "x + y" : c;  // 1 == 1', ";"])


if __name__ == "__main__":
    unittest.main()

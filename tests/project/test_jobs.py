"""How `./run` starts work and shares it out."""

import unittest

from tools import fuzz, jobs, stages


class Jobs(unittest.TestCase):
    def test_the_pieces_of_all_shards_take_each_task_once(self):
        for shards in (1, 3, 8):
            pieces = [jobs.shard(job.command[-1]) for index in range(1, shards + 1)
                      for job in stages.deep_jobs(index, shards, {})]
            tasks = [task for index, count in pieces for task in range(index - 1, 1200, count)]
            self.assertEqual(sorted(tasks), list(range(1200)))

    def test_a_long_fuzzing_run_keeps_every_core_busy_and_shares_evenly(self):
        for targets, cores in ((11, 2), (11, 4), (1, 8), (11, 16)):
            rounds, seconds = fuzz.shares(targets, 3600, cores)
            self.assertEqual(rounds * targets % cores, 0)
            self.assertAlmostEqual(rounds * targets * seconds / cores, 3600, delta=20)

    def test_a_failure_a_signal_and_a_hang_do_not_pass(self):
        for script, passed in (("exit 0", True), ("exit 1", False), ("kill -9 $$", False)):
            self.assertEqual(jobs.run(jobs.Job("job", ["sh", "-c", script])).passed, passed)
        self.assertFalse(jobs.run(jobs.Job("job", ["sleep", "60"], timeout=0.1)).passed)


if __name__ == "__main__":
    unittest.main()

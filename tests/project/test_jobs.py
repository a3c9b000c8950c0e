"""How `./run` starts work and shares it out."""

import contextlib
import os
import select
import shutil
import signal
import subprocess
import unittest

from support.command import ROOT, CommandTest
from tools import fuzz, jobs, stages

# Each job has a child of its own, which holds a pipe open for as long as it lives.
ENDLESS_TOOL = """
from tools.jobs import CORES, Job, run_all

def main():
    job = Job("job", ["sh", "-c", "(echo; exec sleep 600) >alive; true"])
    try:
        run_all([job] * CORES)
    finally:
        run_all([job])  # As a thread would that takes the next job before the rest are cancelled.
"""


class Jobs(CommandTest):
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

    def test_a_run_that_is_told_to_stop_leaves_nothing_running(self):
        tools = self.folder / "tests/tools"
        shutil.copytree(ROOT / "tests/tools", tools)
        shutil.copy(ROOT / "run", self.folder)
        (self.folder / "properties").symlink_to(ROOT / "properties")
        (tools / "fuzz.py").write_text(ENDLESS_TOOL)
        os.mkfifo(self.folder / "alive")
        with subprocess.Popen(["./run", "fuzz"], cwd=self.folder, process_group=0, text=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
            try:
                with open(self.folder / "alive", "rb", buffering=0) as alive:
                    for _ in range(jobs.CORES):
                        alive.read(1)
                    run.terminate()
                    self.assertTrue(select.select([alive], [], [], 60)[0], "a job goes on")
                    self.assertEqual(alive.read(1), b"", "another job has started")
                self.assertEqual((run.wait(60), run.stderr.read()), (130, "\nInterrupted.\n"))
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGKILL)


if __name__ == "__main__":
    unittest.main()

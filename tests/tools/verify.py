"""./run verify: every layer of checks, a stage at a time, and what checked each invariant."""

import argparse
import contextlib
import shlex
import sys
import time
from collections.abc import Callable

from report import ctest, files
from report.ctest import Test
from report.data import FAILED, StageRun
from tools import jobs, properties, stages
from tools.jobs import BuildFailed, Job, empty_folder, shard
from tools.project import ours
from tools.stages import STAGES, Stage


def run_stage(stage: Stage, work: Callable[[Stage], None], run: StageRun) -> None:
    """Fills in `run`, also if it is interrupted."""
    print(f"\n== {stage.name} ==", flush=True)
    start = time.monotonic()
    try:
        work(stage)
        run.ended = True
    except BuildFailed as failure:  # Its words went to the terminal. It soon says them again.
        said = jobs.run(Job("the build", failure.command)).output.splitlines()
        stage.tests.append(Test("the build", True, "\n".join(said[-200:])))
    except ctest.Interrupted as interruption:
        stage.tests += interruption.tests
        raise
    finally:
        run.tests, run.seconds = stage.tests, time.monotonic() - start
    print(f"{stage.name}: {'FAILED' if run.status == FAILED else 'ok'} ({run.seconds:.0f} s)",
          flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run verify", description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE",
                        help=f"{', '.join(STAGES)} (default: all, in that order)")
    parser.add_argument("--deep", action="store_true",
                        help="instead, sweep all 6 x 6 boards and all solvable ones up to 12 x 12")
    parser.add_argument("--shard", type=shard, metavar="I/N", help="with --deep: part I of N")
    options = parser.parse_intermixed_args()
    for name in options.stages:
        if name not in STAGES:
            parser.error(f"no stage is called {name!r}. There are: {', '.join(STAGES)}")
    if options.shard and not options.deep:
        parser.error("--shard goes with --deep")
    if options.deep and set(options.stages) - {"sweep"}:
        parser.error("--deep is a sweep, and goes with no other stage")

    seed = properties.seed_from(None, 1)
    chosen = {name: work for name, work in STAGES.items() if name in (options.stages or STAGES)}
    if options.deep:
        chosen = {"sweep": lambda stage: stages.run_deep_sweep(stage, *(options.shard or (1, 1)))}
    project = ours()
    empty_folder(project.folder)
    command = shlex.join(["./run", "verify", *sys.argv[1:]]) if options.deep else ""
    runs: dict[str, StageRun] = {}
    with contextlib.suppress(KeyboardInterrupt):  # Such a run has a report too.
        for name, work in chosen.items():
            runs[name] = StageRun([], 0, command, ended=False)
            run_stage(Stage(name, seed), work, runs[name])
    return files.write(project, runs, seed, len(runs) == len(chosen))

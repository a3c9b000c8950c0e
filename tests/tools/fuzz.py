"""./run fuzz: runs the libFuzzer targets on every core, and looks after their corpus."""

import argparse
import math
import os
import random
import shutil
import tempfile
from pathlib import Path

from report import evidence, tables
from tools import clusterfuzzlite, detection, keep, libfuzzer
from tools.jobs import CORES, Job, build, empty_folder, positive, run_all
from tools.libfuzzer import CORPUS, WORK

MAX_CORPUS_BYTES = 1_000_000


def shares(targets: int, seconds: int, cores: int) -> tuple[int, int]:
    """How many jobs each target gets, and how long each job is. All targets get the same time, and
    every core is busy to the end, unless that would leave a job under 10 seconds."""
    jobs = math.lcm(targets, cores) // targets
    if seconds * cores < 10 * jobs * targets and targets >= cores:
        jobs = 1
    return jobs, max(1, seconds // math.ceil(jobs * targets / cores))


def fuzz(targets: list[str], seconds: int, seed: int, preset: str) -> int:
    rounds, each = shares(len(targets), seconds, CORES)
    print(f"{rounds * each} s for each target, on {CORES} cores, from --seed {seed}")
    with tempfile.NamedTemporaryFile() as ledger:  # Another run may be going on.
        results = run_all([libfuzzer.fuzz_job(target, [WORK / "corpus" / target, CORPUS / target],
                                              [f"-max_total_time={each}", f"-seed={seed + index}"],
                                              {evidence.VARIABLE: ledger.name}, preset)
                           for index, target in enumerate(targets * rounds)])
        found = evidence.Evidence([Path(ledger.name)])
    if preset != "sanitize" and all(result.passed for result in results):
        print("\nReplaying what was found under the sanitizers")
        results = run_all([libfuzzer.fuzz_job(target, [WORK / "corpus" / target], ["-runs=0"], {})
                           for target in targets])
    print("\n" + tables.fuzz_table(found))
    failed = {result.job.name.removeprefix("fuzz "): result for result in results
              if not result.passed}
    for target, result in failed.items():
        print(f"\nFinding in {target}:\n{libfuzzer.report_finding(target, result.output)}")
    starved = [] if failed else found.seldom_solvable()
    if starved:
        print(f"\nUnder a quarter of the inputs were solvable: {', '.join(starved)}")
    return 1 if failed or starved else 0


def merge(targets: list[str]) -> int:
    """Keeps the fewest inputs that reach the same edges, and every regression test."""
    jobs = []
    for target in targets:
        (WORK / "corpus" / target).mkdir(parents=True, exist_ok=True)
        merged = empty_folder(WORK / "merged" / target)
        jobs.append(Job(f"merge {target}",
                        [libfuzzer.program(target), *libfuzzer.flags(target), "-set_cover_merge=1",
                         "-use_counters=0", merged, CORPUS / target, WORK / "corpus" / target]))
    for target, result in zip(targets, run_all(jobs)):
        if not result.passed:
            print(result.output)
            return 1
        for file in (CORPUS / target).iterdir():
            if not file.name.startswith(keep.KEPT):
                file.unlink()
        shutil.copytree(WORK / "merged" / target, CORPUS / target, dirs_exist_ok=True)
    sizes = [file.stat().st_size for file in CORPUS.glob("*/*")]
    print(f"{CORPUS}: {len(sizes):,} inputs, {sum(sizes):,} bytes (limit {MAX_CORPUS_BYTES:,})")
    return 0 if sum(sizes) < MAX_CORPUS_BYTES else 1


def existing(text: str) -> Path:
    path = Path(os.environ.get("CHESSBOARD_CALLED_FROM", "."), text)
    if not path.exists():
        raise argparse.ArgumentTypeError(f"there is no file {text}")
    return path


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run fuzz", description=__doc__)
    parser.add_argument("target", nargs="?", choices=libfuzzer.targets(), help="default: all")
    parser.add_argument("--seconds", type=positive, default=60, help="in all (default 60)")
    parser.add_argument("--seed", type=positive, default=random.randrange(1, 2**30))
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--fast", action="store_true",
                      help="fuzz without sanitizers, then replay the new inputs with them")
    mode.add_argument("--merge", action="store_true",
                      help="fold what was found into the committed corpus, and minimise that")
    mode.add_argument("--faulty", action="store_true",
                      help="measure how soon each faulty solver is found from an empty corpus")
    mode.add_argument("--clusterfuzzlite", action="store_true",
                      help="build as ClusterFuzzLite does, and run what that ships")
    mode.add_argument("--replay", type=existing, metavar="FILE", help="run one input")
    mode.add_argument("--keep", type=existing, metavar="FILE",
                      help="keep a finding as a test: an input, or a folder or zip file from CI")
    options = parser.parse_args()
    if options.replay and not options.target:
        parser.error("--replay needs a target")
    if options.keep:
        return keep.main(options.target, options.keep)
    if options.faulty:
        return detection.main()
    if options.clusterfuzzlite:
        return clusterfuzzlite.main()

    targets = [options.target] if options.target else libfuzzer.targets()
    preset = "fuzz-fast" if options.fast else "sanitize"
    for needed in sorted({preset, "sanitize"}):
        build(needed, libfuzzer.needs(targets), *(f"fuzz_{target}" for target in targets))
    if options.replay:
        result, found = libfuzzer.replay(options.target, options.replay)
        print(libfuzzer.essence(result, found))
        return 0 if result.passed else 1
    return merge(targets) if options.merge else fuzz(targets, options.seconds, options.seed, preset)

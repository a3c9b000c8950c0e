"""./run fuzz: runs the libFuzzer targets on every core, and looks after their corpus."""

import argparse
import hashlib
import math
import os
import random
import shutil
import sys
from pathlib import Path

from tools import clusterfuzzlite, detection, evidence, libfuzzer
from tools.jobs import CORES, Job, build, markdown_table, run_all
from tools.libfuzzer import CORPUS, WORK

MAX_CORPUS_BYTES = 1_000_000
KEPT = "regression-"


def fuzz(targets: list[str], seconds: int, seed: int, preset: str) -> int:
    # As many jobs as fill every core to the end, each with an equal slice of the budget.
    count = len(targets) if len(targets) > CORES else 1
    count = math.ceil(count / CORES) * CORES
    each = max(1, round(seconds * CORES / count))
    ledger = WORK / "evidence.tsv"
    WORK.mkdir(parents=True, exist_ok=True)
    ledger.write_text("")
    print(f"{count} jobs of {each} s on {CORES} cores, from --seed {seed}")
    jobs = []
    for index in range(count):
        target = targets[index % len(targets)]
        jobs.append(libfuzzer.fuzz_job(target, [WORK / "corpus" / target, CORPUS / target],
                                       [f"-max_total_time={each}", f"-seed={seed + index}"],
                                       {"CHESSBOARD_EVIDENCE": str(ledger)}, preset))
    results = run_all(jobs)
    rows = []
    for target in targets:
        own = [result for result in results if result.job.name == f"fuzz {target}"]
        done = sum(map(libfuzzer.executions, own))
        rows.append([target, f"{done:,}", f"{done / sum(each.seconds for each in own):,.0f}"])
    rows.append(["all", f"{sum(map(libfuzzer.executions, results)):,}", ""])
    print("\n" + markdown_table(["fuzz target", "executions", "a second"], rows))

    if preset != "sanitize" and all(result.passed for result in results):
        print("\nReplaying what was found under the sanitizers")
        results = run_all([libfuzzer.fuzz_job(target, [WORK / "corpus" / target], ["-runs=0"], {})
                           for target in targets])
    counts = evidence.parse(ledger.read_text())
    if evidence.splits(counts):
        print("\n" + evidence.split_table(counts))
    failed = {result.job.name: result for result in results if not result.passed}
    for name, result in failed.items():
        print(f"\nFinding in {name}:\n{libfuzzer.report_finding(result, 30)}")
    starved = evidence.seldom_solvable(counts)
    if starved:
        print(f"\nUnder a quarter of the inputs were solvable: {', '.join(starved)}")
    return 1 if failed or starved else 0


def merge(targets: list[str]) -> int:
    """Keeps the fewest inputs that reach the same edges, and every regression test."""
    jobs = []
    for target in targets:
        (WORK / "corpus" / target).mkdir(parents=True, exist_ok=True)
        merged = libfuzzer.empty_folder(WORK / "merged" / target)
        jobs.append(Job(f"merge {target}",
                        [libfuzzer.program(target), *libfuzzer.LIMITS, "-set_cover_merge=1",
                         "-use_counters=0", merged, CORPUS / target, WORK / "corpus" / target]))
    for target, result in zip(targets, run_all(jobs)):
        if not result.passed:
            print(result.output)
            return 1
        for file in (CORPUS / target).iterdir():
            if not file.name.startswith(KEPT):
                file.unlink()
        shutil.copytree(WORK / "merged" / target, CORPUS / target, dirs_exist_ok=True)
    sizes = [file.stat().st_size for file in CORPUS.glob("*/*")]
    print(f"{CORPUS}: {len(sizes):,} inputs, {sum(sizes):,} bytes (limit {MAX_CORPUS_BYTES:,})")
    return 0 if sum(sizes) < MAX_CORPUS_BYTES else 1


def keep(target: str, file: Path) -> int:
    data = file.read_bytes()
    kept = CORPUS / target / (KEPT + hashlib.sha1(data).hexdigest()[:12])
    kept.write_bytes(data)
    print(f"Kept as {kept}. Commit it; `./run test` replays it.")
    return 0


def existing_file(text: str) -> Path:
    file = Path(os.environ.get("CHESSBOARD_CALLED_FROM", "."), text)
    if not file.is_file():
        raise argparse.ArgumentTypeError(f"there is no file {text}")
    return file


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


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
    mode.add_argument("--replay", type=existing_file, metavar="FILE", help="run one input")
    mode.add_argument("--keep", type=existing_file, metavar="FILE",
                      help="add an input to the corpus as a regression test")
    options = parser.parse_args()
    if (options.replay or options.keep) and not options.target:
        parser.error("--replay and --keep need a target")
    if options.keep:
        return keep(options.target, options.keep)
    if options.faulty:
        return detection.main()
    if options.clusterfuzzlite:
        return clusterfuzzlite.main()

    targets = [options.target] if options.target else libfuzzer.targets()
    preset = "fuzz-fast" if options.fast else "sanitize"
    for needed in sorted({preset, "sanitize"}):
        build(needed, *(f"fuzz_{target}" for target in targets))
    if options.replay:
        result = libfuzzer.replay(options.target, options.replay)
        print(libfuzzer.essence(result.output))
        return 0 if result.passed else 1
    return merge(targets) if options.merge else fuzz(targets, options.seconds, options.seed, preset)


if __name__ == "__main__":
    sys.exit(main())

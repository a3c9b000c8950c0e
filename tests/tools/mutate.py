"""./run mutate: changes the library in one place at a time, and reports whether the first three
stages of `./run verify` notice. Example tests do not count."""

import argparse
import json
import math
import signal
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Sequence
from concurrent import futures
from pathlib import Path

from tools import libfuzzer, mutant_build, properties
from tools.jobs import BIN, CORES, Job, build, markdown_table, run, shard
from tools.mutant_build import NATIVE, RELEASE, SANITIZED, WORK
from tools.mutants import Mutant, all_mutants

RESULTS = WORK / "results.json"
REASONS = Path("tests/tools/equivalent_mutants.toml")
# RapidCheck's sizes repeat after 101 cases, so these are the first of those that `verify` runs.
FIRST_CASES = 303
FATES = ("properties", "sweep", "corpus", "hung", "equivalent", "speed", "untestable", "survived",
         "does not compile")


class Checks:
    """The checks of `verify`, in the order that is likeliest to end soon."""

    def __init__(self, quick: bool) -> None:
        self.quick = quick
        self.kills: Counter[tuple[Path, str]] = Counter()
        self.seconds = {name: run(self.job(BIN / "properties_test", name, 1000)).seconds
                        for name in properties.invariants()}

    @staticmethod
    def job(program: Path, invariant: str, cases: int) -> Job:
        return Job(invariant, [program, "--repeatable", f"--gtest_filter={invariant}"],
                   {"RC_PARAMS": f"noshrink=1 max_success={cases}", "CHESSBOARD_SEED": "",
                    "CHESSBOARD_FAULTY": ""})

    @staticmethod
    def fate_in(layer: str, job: Job, seconds: float) -> str | None:
        """A program that needs several times its usual processor time has hung."""
        limits = [f"--cpu={math.ceil(seconds)}:{math.ceil(seconds) + 1}", "--core=0",
                  *([] if layer == "corpus" else ["--as=3000000000"])]
        result = run(Job(job.name, ["prlimit", *limits, *job.command], job.env, 20 * seconds))
        if result.passed:
            return None
        return "hung" if result.status in (None, -signal.SIGXCPU) else layer

    def by_properties(self, mutant: Mutant, program: Path, cases: int) -> str | None:
        def promise(name: str) -> tuple[float, ...]:
            return (-self.kills[mutant.file, name], -self.kills[mutant.file.parent, name],
                    self.seconds[name])

        for name in sorted(self.seconds, key=promise):
            # The first try leaves the search's laws to the search's files, and the reverse.
            if cases == FIRST_CASES and ("nearest" in name) != ("nearest" in mutant.file.parts):
                continue
            seconds = 1 + 6 * self.seconds[name] * cases / 1000
            if fate := self.fate_in("properties", self.job(program, name, cases), seconds):
                self.kills.update([(mutant.file, name), (mutant.file.parent, name)])
                return fate
        return None

    def fate_of(self, mutant: Mutant) -> str:
        with tempfile.TemporaryDirectory(dir=WORK) as name:
            folder = Path(name)
            for flavour in (NATIVE,) if self.quick else (NATIVE, RELEASE, SANITIZED):
                objects = mutant_build.compile_objects(mutant, flavour, folder)
                if objects is None:
                    return "does not compile" if flavour is NATIVE else "survived"

                def linked(program: str) -> Path:
                    return mutant_build.link(objects or [], flavour, program, folder)

                if flavour is SANITIZED:
                    replays = (Job(target, [linked(f"fuzz_{target}"), "-runs=0",
                                            f"-artifact_prefix={folder}/", libfuzzer.CORPUS / target])
                               for target in libfuzzer.puzzle_targets())
                    fate = next(filter(None, (self.fate_in("corpus", job, 120) for job in replays)),
                                None)
                elif flavour is RELEASE:
                    fate = (self.by_properties(mutant, linked("properties_test"), 1000) or
                            self.fate_in("sweep", Job("sweep", [linked("sweep")]), 300))
                else:
                    fate = self.by_properties(mutant, linked("properties_test"), FIRST_CASES)
                if fate:
                    return fate
        return "survived"


def listed_kinds() -> dict[str, str]:
    """For each mutant that has a reason to survive, the kind of reason."""
    return {key: kind for kind, entries in tomllib.loads(REASONS.read_text()).items()
            for entry in entries for key in entry["mutants"]}


def summarise(fates: Counter[str], survivors: Sequence[Mutant]) -> None:
    titles = {"properties": "killed by the properties", "sweep": "killed by the sweep",
              "corpus": "killed by the fuzz corpus", "hung": "killed, as a check hung",
              "speed": "changes only speed", "untestable": "needs too large a board to test"}
    print("\n" + markdown_table(["fate", "mutants"],
                                [[titles.get(fate, fate), str(fates[fate])] for fate in FATES]))
    for mutant in survivors:
        print(f"\nSurvived at {mutant.file}:{mutant.line}; add a check, or a reason to "
              f"{REASONS}:\n  {mutant.key}\n  was: {mutant.was.strip()}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run mutate", description=__doc__)
    parser.add_argument("--shard", type=shard, default=(1, 1), metavar="I/N")
    parser.add_argument("--file", help="only this file, such as solver/axis.cpp")
    parser.add_argument("--survivors", action="store_true",
                        help="run only the mutants that no earlier run has killed")
    parser.add_argument("--listed", action="store_true",
                        help="also run the mutants that have a reason to survive")
    parser.add_argument("--quick", action="store_true",
                        help=f"try only the first {FIRST_CASES} cases of each property")
    options = parser.parse_args()
    everything = all_mutants()
    mutants = [mutant for mutant in everything[options.shard[0] - 1::options.shard[1]]
               if not options.file or mutant.file.match(options.file)]
    if not mutants:
        parser.error("that leaves no mutant")
    earlier: dict[str, str] = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    kinds = listed_kinds()

    build("release", ["rapidcheck"], "properties_test", "sweep")
    if not options.quick:
        build("sanitize", ["clang"], *(f"fuzz_{target}" for target in libfuzzer.puzzle_targets()))
    for flavour in (NATIVE,) if options.quick else (NATIVE, RELEASE, SANITIZED):
        mutant_build.precompile_headers(flavour)
    checks = Checks(options.quick)
    header = next(mutant for mutant in everything if mutant.file.name == "bits.hpp")
    if checks.fate_of(Mutant(header.file, header.line, header.was, header.was)) != "survived":
        sys.exit("The unchanged source fails its checks, so no kill would mean anything.")

    def fate_of(mutant: Mutant) -> str:
        known = earlier.get(f"{mutant.line} {mutant.key}", "survived")
        if options.survivors and known != "survived":
            return known
        return "survived" if mutant.key in kinds and not options.listed else checks.fate_of(mutant)

    fates: Counter[str] = Counter()
    survivors = []
    pool = futures.ThreadPoolExecutor(CORES)
    try:
        for count, (mutant, fate) in enumerate(zip(mutants, pool.map(fate_of, mutants)), 1):
            earlier[f"{mutant.line} {mutant.key}"] = fate
            RESULTS.write_text(json.dumps(earlier, indent=1))
            fate = kinds.get(mutant.key, fate) if fate == "survived" else fate
            fates[fate] += 1
            survivors += [mutant] if fate == "survived" else []
            print(f"[{count:4}/{len(mutants)}] {fate:16} line {mutant.line} of {mutant.key}",
                  flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    summarise(fates, survivors)
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main())

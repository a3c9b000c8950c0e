"""The stages of `./run verify`. Each installs and builds what it needs, runs, and prints."""

import re
import subprocess
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from report import ctest, data, evidence, tables
from report.ctest import Test
from tools import libfuzzer, properties
from tools.jobs import BIN, CORES, HAS_ENGINE, Job, build, empty_folder, run_all
from tools.project import OUT

PROVED = Path("build/proved")
FUZZ_CASES = 1000
# One is about all the boards of a size. The other is fuzzed with the proofs.
NOT_FUZZED_HERE = ("census", properties.MODEL)
HANG = ("--timeout", "300")


@dataclass
class Stage:
    name: str
    seed: str
    # Those that have ended so far.
    tests: list[Test] = field(default_factory=list)

    @property
    def ledger(self) -> Path:
        return OUT / f"{self.name}.tsv"

    @property
    def env(self) -> dict[str, str]:
        return {evidence.VARIABLE: str(self.ledger.resolve()), "CHESSBOARD_SEED": self.seed,
                # libFuzzer takes 31 bits, and 0 for a seed from the clock.
                "CHESSBOARD_FUZZ_SEED": str((int(self.seed) - 1) % (2**31 - 1) + 1)}

    @property
    def has_failed(self) -> bool:
        return any(test.failed for test in self.tests)

    def found(self) -> evidence.Evidence:
        return evidence.Evidence([self.ledger])

    def record(self, rows: Iterable[str]) -> None:
        with self.ledger.open("a") as ledger:
            ledger.writelines(f"{row}\n" for row in rows)

    def ctest(self, folder: str, *selection: str) -> list[Test]:
        tests = ctest.run(folder, [*selection, *HANG], self.env, self.ledger.with_suffix(".xml"))
        self.tests += tests
        return tests

    def require(self, title: str, missing: Sequence[str]) -> None:
        """A check of the stage itself, which fails on what the stage never reached."""
        self.tests.append(Test(title, bool(missing), f"Not so for: {', '.join(missing)}"))


def run_properties(stage: Stage) -> None:
    build("release", ["rapidcheck"], "properties_test")
    names = properties.invariants()
    stage.tests += properties.run(names, stage.seed, None, stage.ledger, *HANG)
    found = stage.found()
    broken = [test.name for test in stage.tests if test.failed]
    if not broken:
        reached = {*found.by(2, "held"), *found.by(3, "asked")}
        stage.require("every invariant and every public function is reached",
                      [name for name in [*names, *found.by(1, "function")] if name not in reached])
    ctest.print_failures(stage.tests)
    print(tables.invariant_table(found, ["properties"], broken))


def finish_sweep(stage: Stage) -> None:
    ctest.print_failures(stage.tests)
    for part, puzzles in sorted(stage.found().by(1, "swept").items()):
        print(f"- Swept {part}: {puzzles:,}")


def run_sweep(stage: Stage) -> None:
    build("release", ["rapidcheck", "readers", "command"], "sweep", "command_laws")
    if "CHESSBOARD_FAULTY" in data.settings():
        stage.record(["left-out\tsweep\tthe faulty solver. The sweep tests only the library."])
    stage.ctest("build", "-L", "^sweep$")
    if not stage.has_failed:
        found = stage.found()
        stage.require("every public function is swept",
                      [name for name in found.by(1, "function")
                       if name not in found.by(3, "asked")])
    finish_sweep(stage)


def deep_jobs(index: int, count: int, env: dict[str, str]) -> list[Job]:
    """Task t is in shard t mod N, so a shard splits among cores without regard to other shards."""
    pieces = 16 * CORES
    return [Job(f"sweep {piece + 1}/{pieces}",
                [BIN / "sweep", "--deep", "--shard", f"{index + count * piece}/{count * pieces}"],
                env) for piece in range(pieces)]


def run_deep_sweep(stage: Stage, index: int, count: int) -> None:
    build("release", [], "sweep")
    run_all(deep_jobs(index, count, stage.env), lambda result: stage.tests.append(
        Test(result.job.name, not result.passed, result.output, result.seconds)))
    finish_sweep(stage)


def fuzz(stage: Stage, targets: Sequence[str], *other_tests: str) -> None:
    programs = [f"fuzz_{target}" for target in targets]
    build("sanitize", libfuzzer.needs(targets), *programs)
    for target in targets:
        empty_folder(libfuzzer.WORK / "verify" / target)
        libfuzzer.findings(target).mkdir(parents=True, exist_ok=True)
    for test in stage.ctest("build/sanitize", "-C", "verify", "-R",
                            f"^({'|'.join([*programs, *other_tests])})$"):
        target = test.name.removeprefix("fuzz_")
        if test.failed and target in targets:
            test.output = libfuzzer.report_finding(target, test.output)
        stage.record(f"edges\t{target}\t{kind}\t{count}"
                     for kind, count in libfuzzer.edges_in(test.output).items())


def run_fuzz(stage: Stage) -> None:
    targets = [name for name in libfuzzer.targets() if name not in libfuzzer.OF_PROOFS]
    build("thread", libfuzzer.needs(targets), "threads")
    fuzz(stage, targets, "threads")
    found = stage.found()
    if not stage.has_failed:
        stage.require("a quarter of each target's puzzles are solvable", found.seldom_solvable())
        stage.require(f"every invariant about a board meets {FUZZ_CASES:,} inputs",
                      [name for name in found.checks() if name not in NOT_FUZZED_HERE
                       and found.by(2, "held")[name] < FUZZ_CASES])
        stage.require("two threads call every public function",
                      [name for name in found.by(1, "function")
                       if name not in found.by(1, "threaded")])
        stage.record(f"lines\t{part}\t{kind}\t{count}" for (part, kind), count in
                     libfuzzer.lines_reached(libfuzzer.puzzle_targets()).items())
    ctest.print_failures(stage.tests)
    print(tables.fuzz_table(found))


def prove(stage: Stage) -> None:
    """Nothing is claimed for a prover unless every one of its shards has finished."""
    subprocess.run(["cmake", "--build", "build", "--parallel", str(CORES), "--target", "proofs",
                    "--", "-k", "0"], check=False)
    listing = subprocess.run(["ninja", "-C", "build", "-t", "targets", "all"], text=True,
                             capture_output=True, check=True).stdout
    shards = sorted(set(re.findall(r"^proved/([\w-]+)\.tsv:", listing, re.MULTILINE)))
    for prover in ("coq", "z3", *(["compiled"] if HAS_ENGINE else [])):
        rows = [PROVED / f"{name}.tsv" for name in shards if name.partition("-")[0] == prover]
        logs = [file.with_suffix(".log") for file in rows if not file.exists()]
        words = "".join(log.read_text(errors="replace") for log in logs if log.exists())
        failed = bool(logs) or not rows
        stage.tests.append(Test(f"the prover `{prover}`", failed, words or "It did not run."))
        stage.record(row for file in rows if not failed for row in file.read_text().splitlines())
    if not HAS_ENGINE:
        stage.tests.append(Test("the proofs of machine code", False, "They are for x86-64 Linux.",
                                skipped=True))


def run_proofs(stage: Stage) -> None:
    build("release", ["rapidcheck", "provers", "engine"], "model_test", "prove_kernel",
          *(["prove_library"] if HAS_ENGINE else []))
    prove(stage)
    stage.tests += properties.run([properties.MODEL], stage.seed, None, stage.ledger, *HANG)
    fuzz(stage, [name for name in libfuzzer.targets() if name in libfuzzer.OF_PROOFS])
    ctest.print_failures(stage.tests)
    found = stage.found()
    for prover in found.by(1, "scope"):
        names = [name for name in found.by(2, "proved", prover) if name != "lemma"]
        print(f"- Proved by {prover}, {''.join(found.by(2, 'scope', prover))}: {', '.join(names)}")
    for subject in sorted(found.by(1, "compiled")):
        print(f"- Proved of the machine code of {subject}: "
              f"{data.shapes_in_words(found.by(3, 'compiled', subject))}")
    if known := found.by(2, "operation", "all"):
        print("- The engine's operations that were held to the processor: "
              f"{len(found.by(2, 'operation', 'reached'))} of {len(known)}")
    print(f"- Held against the model from Coq: {found.by(2, 'held')[properties.MODEL]:,} cases")


STAGES: dict[str, Callable[[Stage], None]] = {
    "properties": run_properties, "sweep": run_sweep, "fuzz": run_fuzz, "proofs": run_proofs}

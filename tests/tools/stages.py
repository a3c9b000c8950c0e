"""The stages of `./run verify`. Each installs and builds what it needs, runs, and prints."""

import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from report import ctest, evidence, tables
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

    @property
    def ledger(self) -> Path:
        return OUT / f"{self.name}.tsv"

    @property
    def env(self) -> dict[str, str]:
        return {evidence.VARIABLE: str(self.ledger.resolve()), "CHESSBOARD_SEED": self.seed}

    def found(self) -> evidence.Evidence:
        return evidence.Evidence([self.ledger])

    def ctest(self, folder: str, *selection: str) -> list[Test]:
        return ctest.run(folder, [*selection, *HANG], self.env, self.ledger.with_suffix(".xml"))


def unmet(title: str, missing: Sequence[str]) -> Test:
    """A check of the stage itself, which fails on what the stage never reached."""
    return Test(title, bool(missing), f"Not so for: {', '.join(missing)}")


def run_properties(stage: Stage) -> list[Test]:
    build("release", ["rapidcheck"], "properties_test")
    names = properties.invariants()
    tests = properties.run(names, stage.seed, None, stage.ledger, *HANG)
    found = stage.found()
    broken = [test.name for test in tests if test.failed]
    if not broken:
        reached = {*found.by(2, "held"), *found.by(3, "asked")}
        tests.append(unmet("every invariant and every public function is reached",
                           [name for name in [*names, *found.by(1, "function")]
                            if name not in reached]))
    ctest.print_failures(tests)
    print(tables.invariant_table(found, ["properties"], broken))
    return tests


def finish_sweep(stage: Stage, tests: list[Test]) -> list[Test]:
    ctest.print_failures(tests)
    for part, puzzles in sorted(stage.found().by(1, "swept").items()):
        print(f"- Swept {part}: {puzzles:,}")
    return tests


def run_sweep(stage: Stage) -> list[Test]:
    build("release", [], "sweep")
    tests = stage.ctest("build", "-L", "^sweep$")
    if not any(test.failed for test in tests):
        found = stage.found()
        tests.append(unmet("every public function is swept",
                           [name for name in found.by(1, "function")
                            if name not in found.by(3, "asked")]))
    return finish_sweep(stage, tests)


def deep_jobs(index: int, count: int, env: dict[str, str]) -> list[Job]:
    """Task t is in shard t mod N, so a shard splits among cores without regard to other shards."""
    pieces = 16 * CORES
    return [Job(f"sweep {piece + 1}/{pieces}",
                [BIN / "sweep", "--deep", "--shard", f"{index + count * piece}/{count * pieces}"],
                env) for piece in range(pieces)]


def run_deep_sweep(stage: Stage, index: int, count: int) -> list[Test]:
    build("release", [], "sweep")
    return finish_sweep(stage, [Test(result.job.name, not result.passed, result.output,
                                     result.seconds)
                                for result in run_all(deep_jobs(index, count, stage.env))])


def fuzz(stage: Stage, targets: Sequence[str]) -> list[Test]:
    build("sanitize", libfuzzer.needs(targets), *(f"fuzz_{target}" for target in targets))
    for target in targets:
        empty_folder(libfuzzer.WORK / "verify" / target)
        libfuzzer.findings(target).mkdir(parents=True, exist_ok=True)
    start = time.time()
    tests = stage.ctest("build/sanitize", "-C", "verify", "-R", f"^fuzz_({'|'.join(targets)})$")
    for test in tests:
        if test.failed:
            test.output = libfuzzer.report_finding(test.name.removeprefix("fuzz_"), start,
                                                   test.output)
        elif edges := libfuzzer.edges_in(test.output):
            with stage.ledger.open("a") as ledger:
                ledger.writelines(f"edges\t{test.name.removeprefix('fuzz_')}\t{kind}\t{count}\n"
                                  for kind, count in edges.items())
    return tests


def run_fuzz(stage: Stage) -> list[Test]:
    tests = fuzz(stage, [name for name in libfuzzer.targets() if name not in libfuzzer.OF_PROOFS])
    found = stage.found()
    if not any(test.failed for test in tests):
        tests.append(unmet("a quarter of each target's puzzles are solvable",
                           found.seldom_solvable()))
        tests.append(unmet(f"every invariant about a board meets {FUZZ_CASES:,} inputs",
                           [name for name in found.checks() if name not in NOT_FUZZED_HERE
                            and found.by(2, "held")[name] < FUZZ_CASES]))
    ctest.print_failures(tests)
    print(tables.fuzz_table(found))
    return tests


def run_proofs(stage: Stage) -> list[Test]:
    build("release", ["rapidcheck", "provers", "engine"], "model_test", "prove_kernel",
          *(["prove_library"] if HAS_ENGINE else []))
    start = time.monotonic()
    status = subprocess.run(["cmake", "--build", "build", "--parallel", str(CORES), "--target",
                             "proofs", "--", "-k", "0"], check=False).returncode
    tests = [Test("the provers", status != 0, "A prover failed, and says why above.\n"
                  "reproduce: ./run prove", time.monotonic() - start)]
    stage.ledger.write_text("".join(file.read_text() for file in PROVED.glob("*.tsv")))
    tests += properties.run([properties.MODEL], stage.seed, None, stage.ledger, *HANG)
    tests += fuzz(stage, [name for name in libfuzzer.targets() if name in libfuzzer.OF_PROOFS])
    if not HAS_ENGINE:
        tests.append(Test("the proofs of machine code", False, "They are for x86-64 Linux.",
                          skipped=True))
    ctest.print_failures(tests)
    found = stage.found()
    print(f"- Proved in Coq, with no axiom: {', '.join(found.by(2, 'proved', 'Coq'))}")
    queries = found.by(2, "proved", "Z3")
    print(f"- Proved by Z3 on the shipped kernel, in {queries.total():,} queries: "
          f"{', '.join(name for name in queries if name in found.checks())}")
    print(f"- Proved of the library's machine code, as built by {'; '.join(found.by(1, 'built'))}:"
          if HAS_ENGINE else "- Not run: the proofs of machine code, which are for x86-64 Linux")
    for subject, shapes in sorted(found.by(1, "compiled").items()):
        print(f"  - {subject}: {shapes:,} shapes")
    if HAS_ENGINE:
        reached, known = (len(found.by(2, "operation", kind)) for kind in ("reached", "all"))
        print(f"- The engine's operations that were held to the processor: {reached} of {known}")
    print(f"- Held against the model from Coq: {found.by(2, 'held')[properties.MODEL]:,} cases")
    return tests


STAGES: dict[str, Callable[[Stage], list[Test]]] = {
    "properties": run_properties, "sweep": run_sweep, "fuzz": run_fuzz, "proofs": run_proofs}

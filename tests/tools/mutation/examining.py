"""The checks of `./run verify`, one at a time, in the order that is likeliest to end soon."""

import math
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools import libfuzzer, properties
from tools.jobs import BIN, Job, run, run_all
from tools.mutation import schemata
from tools.mutation.building import SANITIZED, WORK
from tools.mutation.mutants import Mutant

# RapidCheck's sizes repeat after 101 cases, so these are the first of those that `verify` runs.
FIRST_CASES = 101
PATIENCE = 8


@dataclass(frozen=True)
class Check:
    layer: str
    name: str
    program: str
    arguments: tuple[str, ...]
    cases: int = 0
    # A Python test that runs the program.
    script: str = ""

    def is_about(self, mutant: Mutant) -> bool:
        """The search's laws are about the search's files, and the other laws about the rest."""
        return ("nearest" in self.name) == ("nearest" in mutant.file.parts)

    def job(self, folder: Path, mutant: int = 0, *limits: str) -> Job:
        program = str(folder / self.program)
        start = [sys.executable, "-B", self.script] if self.script else [program]
        return Job(self.name, ["prlimit", *limits, "--core=0", *start, *self.arguments],
                   {"RC_PARAMS": f"noshrink=1 max_success={self.cases}", "CHESSBOARD_SEED": "",
                    "CHESSBOARD_FAULTY": "", "CHESSBOARD": program, schemata.VARIABLE: str(mutant)})


def property_checks(cases: int) -> list[Check]:
    return [Check("properties", name, "properties_test", ("--repeatable", f"--gtest_filter={name}"),
                  cases) for name in properties.invariants()]


def sweep_checks(program: str = "sweep") -> list[Check]:
    return [Check("sweep", part, program, ("--part", part))
            for part in run(Job("parts", [BIN / program, "--parts"])).output.splitlines()]


def command_checks() -> list[Check]:
    """No law says how a message is worded, so here the examples count too."""
    return [*sweep_checks("command_laws"),
            Check("examples", "certificate_test", "certificate_test", ("--gtest_fail_fast",)),
            Check("examples", "check", "chessboard", ("--failfast",),
                  script="tests/command/test_command_check.py")]


def corpus_checks() -> list[Check]:
    return [Check("corpus", target, f"fuzz_{target}",
                  ("-runs=0", f"-artifact_prefix={WORK}/", str(libfuzzer.CORPUS / target)))
            for target in libfuzzer.puzzle_targets()]


class Examiner:
    def __init__(self, checks: Sequence[Check]) -> None:
        sanitized = Path(SANITIZED.build, "bin")
        results = run_all([check.job(sanitized if check.layer == "corpus" else BIN)
                           for check in checks])
        if not all(result.passed for result in results):
            sys.exit("The unchanged source fails its checks, so no kill would mean anything.")
        self.seconds = {check: result.seconds for check, result in zip(checks, results)}
        self.tries: Counter[tuple[Path, Check]] = Counter()
        self.kills: Counter[tuple[Path, Check]] = Counter()

    def promise(self, mutant: Mutant, check: Check) -> float:
        """Its chance of a kill for each second, going by this file's earlier mutants."""
        key = (mutant.file, check)
        return ((self.kills[key] + (0.5 if check.is_about(mutant) else 0.01)) /
                (self.tries[key] + 2) / (self.seconds[check] + 0.1))

    def killer(self, mutant: Mutant, checks: Sequence[Check], folder: Path,
               number: int = 0) -> str | None:
        """The layer that kills it, or "hung". `number` chooses it among those in the programs."""
        for check in sorted(checks, key=lambda check: -self.promise(mutant, check)):
            seconds = math.ceil(0.5 + PATIENCE * self.seconds[check])
            job = check.job(folder, number, f"--cpu={seconds}:{seconds + 1}",
                            *([] if check.layer == "corpus" else ["--as=4000000000"]))
            job.timeout = 20 * seconds
            result = run(job)
            self.tries[mutant.file, check] += 1
            if not result.passed:
                self.kills[mutant.file, check] += 1
                return "hung" if result.status in (None, -signal.SIGXCPU) else check.layer
        return None

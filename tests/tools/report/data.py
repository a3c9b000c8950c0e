"""All that a run of `./run verify` found. report.json is this, and report.html shows it."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

from tools import tables
from tools.ctest import Test
from tools.evidence import Evidence
from tools.report import measured
from tools.stages import STAGES, Stage

PROOFS_PAGE = Path(__file__).parents[3] / "docs/proofs.md"
HELD, FAILED, NOT_RUN = "held", "failed", "not run"
SETTINGS = ("CHESSBOARD_FAULTY", "RC_PARAMS")


@dataclass
class StageRun:
    tests: list[Test]
    seconds: float
    # How it was started, after `./run verify`.
    arguments: str

    @property
    def failed(self) -> bool:
        return any(test.failed for test in self.tests)


@dataclass
class StageLine:
    name: str
    status: str
    seconds: float | None = None
    checks: int = 0


@dataclass
class Failure:
    stage: str
    check: str
    invariant: str | None
    # The report of the broken invariant, or else all that the check printed.
    text: str
    # The board and any target, by their captions.
    boards: dict[str, list[str]]
    reproduce: str


@dataclass
class Cases:
    held: int
    solvable: int


@dataclass
class Invariant:
    name: str
    rules: list[str]
    broken: bool
    self_test: bool
    cases: dict[str, Cases]  # By layer.
    proved: dict[str, list[str]]  # The rules, by prover.


@dataclass
class Drawn:
    """Puzzles whose sides are from `rows` and `columns` up to, but not, twice that."""
    layer: str
    rows: int
    columns: int
    verdict: str
    count: int


@dataclass
class FuzzTarget:
    name: str
    inputs: dict[str, int]  # By verdict.
    edges_reached: int
    edges: int


@dataclass
class Report:
    format: int
    verdict: str
    commit: str
    seed: str
    settings: dict[str, str]  # The variables that changed what was tested.
    date: str
    stages: list[StageLine]
    failures: list[Failure]
    invariants: list[Invariant]
    functions: dict[str, dict[str, int]]  # The cases, by layer.
    drawn: list[Drawn]
    swept: dict[str, int]
    compiled: dict[str, int]  # The shapes at which each function's compiled code is proved.
    fuzz: list[FuzzTarget]
    trusted: list[str]
    only_tested: list[str]
    measured: dict[str, measured.Table | None]


def failure_of(stage: Stage, run: StageRun, test: Test, found: Evidence) -> Failure:
    name, report, finding = next((row[1:] for row in found.rows if row[0] == "broken" and row[1]
                                  and row[2] in test.output), (None, test.output.strip(), ""))
    puzzle = json.loads(finding or "{}")
    command = re.search(r"^(?:reproduce|replay it): (.*)", test.output, re.MULTILINE)
    return Failure(stage.name, test.name, name, report,
                   {f"{caption}, {len(rows)} x {len(rows[0])}": rows
                    for key, caption in (("board", "board"), ("to", "target board"))
                    if (rows := puzzle.get(key))},
                   command[1] if command else
                   f"CHESSBOARD_SEED={stage.seed} ./run verify {run.arguments}")


def invariants_of(found: Evidence, failures: list[Failure]) -> list[Invariant]:
    broken = found.broken([failure.check for failure in failures])
    return [Invariant(
        name, rules, name in broken, name in found.checks(["self-test"]),
        {layer: Cases(verdicts.total(), verdicts["solvable"]) for layer in tables.LAYERS
         if (verdicts := found.by(tables.VERDICT, "held", layer, name))},
        found.proved(name, rules))
        for name, rules in found.checks().items()]


def listed_under(heading: str) -> list[str]:
    """A list of the page on proofs, as plain text. It stands there once, for readers of both."""
    section = PROOFS_PAGE.read_text().split(f"# {heading}\n")[1].partition("\n#")[0]
    return [re.sub(r"[`*]|\[|\]\(.*?\)", "", " ".join(item.split()))
            for item in re.findall(r"^- (.*(?:\n  .*)*)", section, re.MULTILINE)]


def of_run(runs: Mapping[str, StageRun], seed: str) -> Report:
    found = Evidence(Stage(name, seed).ledger for name in runs)
    failures = [failure_of(Stage(name, seed), run, test, found) for name, run in runs.items()
                for test in run.tests if test.failed]
    commit = measured.commit()
    return Report(
        format=1, verdict=FAILED if failures else HELD if runs else NOT_RUN, commit=commit,
        seed=seed, date=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        settings={name: os.environ[name] for name in SETTINGS if os.environ.get(name)},
        stages=[StageLine(name, FAILED if run.failed else HELD, round(run.seconds, 1),
                          len(run.tests)) if (run := runs.get(name)) else StageLine(name, NOT_RUN)
                for name in STAGES],
        failures=failures,
        invariants=invariants_of(found, failures),
        functions={name: {layer: cases for layer in tables.LAYERS
                          if (cases := found.by(3, "asked", layer)[name])}
                   for name in found.functions()},
        drawn=[Drawn(row[1], int(row[2]), int(row[3]), row[4], count)
               for row, count in sorted(found.rows.items()) if row[0] == "drawn"],
        swept=dict(sorted(found.by(1, "swept").items())),
        compiled=dict(sorted(found.by(1, "compiled").items())),
        fuzz=[FuzzTarget(name, dict(kinds),
                         found.by(2, "edges", name)["reached"], found.by(2, "edges", name)["all"])
              for name, kinds in found.fuzzed().items()],
        trusted=listed_under("Trusted"), only_tested=listed_under("Only tested"),
        measured={command: measured.load(command, commit) for command in measured.TITLES})

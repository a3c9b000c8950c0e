"""All that a run found. report.json is this, and report.html shows it."""

import json
import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path

from report import measured, tables
from report.ctest import Test
from report.evidence import Evidence

STAGES = ("properties", "sweep", "fuzz", "proofs")
HELD, FAILED, NOT_RUN, UNDECIDED = "held", "failed", "not run", "undecided"
SETTINGS = ("CHESSBOARD_FAULTY", "RC_PARAMS")


@dataclass
class Project:
    """Whose run it is."""
    name: str
    # It has a ledger for each stage, and gets the report.
    folder: Path
    # What runs a stage, with STAGE in its place.
    command: str
    # As it was when the run began.
    commit: str = field(default_factory=measured.commit)
    trusted: list[str] = field(default_factory=list)
    only_tested: list[str] = field(default_factory=list)
    # Those of measured.TITLES that it has.
    measures: list[str] = field(default_factory=list)
    # The file and line of each check that the ledgers do not locate.
    places: dict[str, tuple[Path, int]] = field(default_factory=dict)

    def ledger(self, stage: str) -> Path:
        return self.folder / f"{stage}.tsv"


@dataclass
class StageRun:
    tests: list[Test]
    seconds: float
    # What runs it again, if not the project's command.
    command: str = ""

    @property
    def status(self) -> str:
        if any(test.failed for test in self.tests):
            return FAILED
        return NOT_RUN if all(test.skipped for test in self.tests) else HELD


@dataclass
class StageLine:
    name: str
    status: str
    seconds: float | None = None
    checks: int = 0
    # What it skipped or did not cover, and why.
    left_out: list[str] = field(default_factory=list)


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
    project: str
    command: str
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
    built: list[str]  # By which compiler, and for which instruction set.
    shapes: dict[str, str]  # The same in words, for the solvers and laws of a file of checks.
    fuzz: list[FuzzTarget]
    trusted: list[str]
    only_tested: list[str]
    measured: dict[str, measured.Table | None]


def failures_of(stage: str, test: Test, found: Evidence, command: str) -> list[Failure]:
    """One for each report that the test printed, or else one of all that it printed."""
    printed = sorted((test.output.index(row[2]), row[1], row[2], row[3]) for row in found.rows
                     if row[0] == "broken" and row[1] and row[2] in test.output)
    failures = []
    for start, name, report, finding in printed or [(0, "", test.output.strip(), "")]:
        puzzle = json.loads(finding or "{}")
        own = re.search(r"^(?:reproduce|replay it): (.*)", test.output[start:], re.MULTILINE)
        failures.append(Failure(
            stage, test.name, name or None, report,
            {f"{caption}, {len(rows)} x {len(rows[0])}": rows
             for key, caption in (("board", "board"), ("to", "target board"))
             if (rows := puzzle.get(key))}, own[1] if own else command))
    return failures


def line_of(stage: str, run: StageRun | None, found: Evidence) -> StageLine:
    if run is None:
        return StageLine(stage, NOT_RUN)
    skipped = [f"{test.name}: {(test.output.strip().splitlines() or ['skipped'])[-1]}"
               for test in run.tests if test.skipped]
    return StageLine(stage, run.status, round(run.seconds, 1), len(run.tests),
                     [*skipped, *found.by(2, "left-out", stage)])


def invariants_of(found: Evidence, failures: list[Failure]) -> list[Invariant]:
    broken = found.broken([failure.check for failure in failures])
    return [Invariant(
        name, rules, name in broken, name in found.checks(["self-test"]),
        {layer: Cases(verdicts.total(), verdicts["solvable"]) for layer in tables.LAYERS
         if (verdicts := found.by(tables.VERDICT, "held", layer, name))},
        found.proved(name, rules))
        for name, rules in found.checks().items()]


def of_run(project: Project, runs: Mapping[str, StageRun], seed: str, ended: bool = True) -> Report:
    found = Evidence(project.ledger(name) for name in runs)
    settings = {name: os.environ[name] for name in SETTINGS if os.environ.get(name)}
    before = "".join(f"{name}={shlex.quote(value)} "
                     for name, value in {**settings, "CHESSBOARD_SEED": seed}.items())
    failures = [failure for name, run in runs.items() for test in run.tests if test.failed
                for failure in failures_of(name, test, Evidence([project.ledger(name)]), before + (
                    run.command or project.command.replace("STAGE", name)))]
    verdict = HELD if runs else NOT_RUN
    if not ended or any(run.status == NOT_RUN for run in runs.values()):
        verdict = UNDECIDED
    return Report(
        format=1, project=project.name, command=project.command,
        verdict=FAILED if failures else verdict, commit=project.commit,
        seed=seed, date=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        settings=settings,
        stages=[line_of(name, runs.get(name), found) for name in STAGES],
        failures=failures,
        invariants=invariants_of(found, failures),
        functions={name: {layer: cases for layer in tables.LAYERS
                          if (cases := found.by(3, "asked", layer)[name])}
                   for name in found.functions()},
        drawn=[Drawn(row[1], int(row[2]), int(row[3]), row[4], count)
               for row, count in sorted(found.rows.items()) if row[0] == "drawn"],
        swept=dict(sorted(found.by(1, "swept").items())),
        compiled=dict(sorted(found.by(1, "compiled").items())),
        built=sorted(found.by(1, "built")),
        shapes={row[1]: row[2] for row in found.rows if row[0] == "shapes"},
        fuzz=[FuzzTarget(name, dict(kinds),
                         found.by(2, "edges", name)["reached"], found.by(2, "edges", name)["all"])
              for name, kinds in found.fuzzed().items()],
        trusted=project.trusted, only_tested=project.only_tested,
        measured={command: measured.load(command, project.commit) for command in project.measures})

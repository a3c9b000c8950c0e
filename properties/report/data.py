"""All that a run found. report.json is this, and report.html shows it."""

import itertools
import json
import os
import re
import shlex
from collections.abc import Iterable, Mapping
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
    # The address of the manual's folder, from the report.
    manual: str = ""
    # What each fuzz target does.
    targets: dict[str, str] = field(default_factory=dict)

    def ledger(self, stage: str) -> Path:
        return self.folder / f"{stage}.tsv"


@dataclass
class StageRun:
    tests: list[Test]
    seconds: float
    # What runs it again, if not the project's command.
    command: str = ""
    ended: bool = True

    @property
    def status(self) -> str:
        if any(test.failed for test in self.tests):
            return FAILED
        if not self.ended:
            return UNDECIDED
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
    about: str


@dataclass
class Compiled:
    subject: str
    boards: str
    shapes: str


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
    compiled_at: list[Compiled]  # Those of `compiled`, in words.
    provers: dict[str, str]  # What each prover that finished says of its proofs.
    fuzz: list[FuzzTarget]
    reached: dict[str, tuple[int, int]]  # Of the lines in each part, by all fuzz targets together.
    threaded: dict[str, int]  # The puzzles that two threads put to each function.
    manual: str
    trusted: list[str]
    only_tested: list[str]
    measured: dict[str, measured.Table | None]


def settings() -> dict[str, str]:
    return {name: os.environ[name] for name in SETTINGS if os.environ.get(name)}


def assignments(**more: str) -> str:
    """What must stand before a command, for it to test what this run does."""
    return "".join(f"{name}={shlex.quote(value)} "
                   for name, value in (settings() | more).items() if value)


def shapes_in_words(names: Iterable[str]) -> str:
    """From names such as "3 x 4"."""
    shapes = {tuple(map(int, name.split(" x "))) for name in names}
    side = next(side for side in itertools.count()
                if not shapes.issuperset(itertools.product(range(1, side + 2), repeat=2)))
    return ", ".join([*([f"every shape up to {side} × {side}"] if side else []),
                      *(f"{rows:,} × {columns:,}" for rows, columns in sorted(shapes)
                        if max(rows, columns) > side)])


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
    before = assignments(CHESSBOARD_SEED=seed)
    failures = [failure for name, run in runs.items() for test in run.tests if test.failed
                for failure in failures_of(name, test, Evidence([project.ledger(name)]), before + (
                    run.command or project.command.replace("STAGE", name)))]
    verdict = HELD if runs else NOT_RUN
    if not ended or any(run.status in (NOT_RUN, UNDECIDED) for run in runs.values()):
        verdict = UNDECIDED
    return Report(
        format=1, project=project.name, command=project.command,
        verdict=FAILED if failures else verdict, commit=project.commit,
        seed=seed, date=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        settings=settings(),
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
        compiled_at=[Compiled(name, boards, shapes_in_words(found.by(3, "compiled", name, boards)))
                     for name in sorted(found.by(1, "compiled"))
                     for boards in found.by(2, "compiled", name)],
        provers={row[1]: row[2] for row in found.rows if row[0] == "scope"},
        fuzz=[FuzzTarget(name, dict(kinds), found.by(2, "edges", name)["reached"],
                         found.by(2, "edges", name)["all"], project.targets.get(name, ""))
              for name, kinds in found.fuzzed().items()],
        reached={part: (found.by(2, "lines", part)["reached"], found.by(2, "lines", part)["all"])
                 for part in found.by(1, "lines")},
        threaded=dict(sorted(found.by(1, "threaded").items())), manual=project.manual,
        trusted=project.trusted, only_tested=project.only_tested,
        measured={command: measured.load(command, project.commit) for command in project.measures})

"""Runs a property on a fault, for the report that the manual then shows."""

import re
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools import evidence, properties
from tools.jobs import BIN, Job, run
from tools.mutation import building

LIBRARY_FAULTS = Path("properties/faulty/library.toml")


@dataclass
class WrongLine:
    file: str
    right: str
    wrong: str

    def build(self, folder: Path) -> None:
        text = Path(self.file).read_text()
        if text.count(self.right) != 1:
            sys.exit(f"{LIBRARY_FAULTS}: {self.file} must have this line once: {self.right}")
        building.build_programs(Path(self.file), text.replace(self.right, self.wrong),
                                building.RELEASE, ["properties_test"], folder)


@dataclass
class FaultySolver:
    name: str
    family: str
    kind: str
    caught_by: str
    mistake: str


@cache
def faulty_solvers() -> dict[str, FaultySolver]:
    listing = subprocess.run([BIN / "properties_test", "--faulty"], capture_output=True, text=True,
                             check=True).stdout
    solvers = [FaultySolver(*line.split("\t")) for line in listing.splitlines()]
    return {solver.name: solver for solver in solvers}


@cache
def wrong_lines() -> dict[str, WrongLine]:
    return {invariant: WrongLine(**line)
            for invariant, line in tomllib.loads(LIBRARY_FAULTS.read_text()).items()}


@cache
def report(invariant: str, faulty: str) -> str:
    """What the property prints from seed 1. With no faulty solver, it gets its wrong line."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        program = BIN / ("model_test" if invariant == properties.MODEL else "properties_test")
        if not faulty:
            wrong_lines()[invariant].build(folder)
            program = folder / program.name
        result = run(Job(invariant, [program, f"--gtest_filter={invariant}"],
                         {"CHESSBOARD_FAULTY": faulty, "RC_PARAMS": "seed=1",
                          evidence.VARIABLE: str(folder / "rows")}))
        reports = list(evidence.Evidence([folder / "rows"]).by(2, "broken", invariant))
    if not reports:
        sys.exit(f"{result.output}\n{invariant} does not catch {faulty or 'its wrong line'}.")
    # The instruction set that is tried first depends on the processor.
    return re.sub(r"\b(AVX|S?SSE|NEON|SVE|EMU128|SCALAR)\w*", "one instruction set", reports[0])

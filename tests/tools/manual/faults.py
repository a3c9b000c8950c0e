"""Runs a property on a fault, for the report that the manual then shows."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from report import evidence
from tools import properties
from tools.jobs import BIN, Job, run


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
def caught(invariant: str, faulty: str) -> evidence.Breach:
    """What the property finds from seed 1."""
    with tempfile.TemporaryDirectory() as name:
        rows = Path(name, "rows")
        program = BIN / ("model_test" if invariant == properties.MODEL else "properties_test")
        result = run(Job(invariant, [program, f"--gtest_filter={invariant}"],
                         {"CHESSBOARD_FAULTY": faulty, "RC_PARAMS": "seed=1",
                          evidence.VARIABLE: str(rows)}))
        breaches = evidence.Evidence([rows]).breaches()
    if not breaches:
        sys.exit(f"{result.output}\n{invariant} does not catch {faulty}.")
    return breaches[0]

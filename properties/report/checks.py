"""What the target NAME_verify runs: each strength of a file of checks, and then the report."""

import argparse
import os
import re
import shlex
import sys
import time
from pathlib import Path

from report import ctest, evidence, files
from report.data import Project, StageRun

TRUSTED = ["The prover, chessboard-prove, with VEX and BuDDy.",
           "That the allocator, the functions that copy memory, and printing do as they should."]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("build", type=Path)
    parser.add_argument("strengths", nargs="+")
    parser.add_argument("--config", default="")
    options = parser.parse_intermixed_args()
    config = ["-C", options.config] if options.config else []

    def selection(strength: str) -> list[str]:
        return [*config, "-R", f"^{re.escape(options.name)}[.]{strength}$"]

    command = ["ctest", "--output-on-failure", "--test-dir", str(options.build),
               *selection("STAGE")]
    project = Project(options.name, options.build / options.name, shlex.join(command),
                      trusted=TRUSTED if "proofs" in options.strengths else [])
    runs: dict[str, StageRun] = {}
    try:
        for strength in options.strengths:
            ledger = project.ledger(strength)
            ledger.unlink(missing_ok=True)
            start = time.monotonic()
            runs[strength] = StageRun([], 0, ended=False)
            tests = ctest.run(str(options.build), selection(strength),
                              {evidence.VARIABLE: str(ledger)}, ledger.with_suffix(".xml"))
            run = runs[strength] = StageRun(tests, time.monotonic() - start)
            ctest.print_failures(tests)
            print(f"{strength}: {run.status} ({run.seconds:.0f} s)", flush=True)
    finally:
        status = files.write(project, runs, os.environ.get("CHESSBOARD_SEED") or "1",
                             len(runs) == len(options.strengths))
    return status


if __name__ == "__main__":
    sys.exit(main())

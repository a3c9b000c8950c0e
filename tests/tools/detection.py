"""./run fuzz --faulty: how soon libFuzzer finds each faulty solver, from an empty corpus."""

import math
import statistics
import subprocess
from concurrent import futures
from dataclasses import dataclass

from tools import evidence, libfuzzer
from tools.jobs import BIN, CORES, Job, build, empty_folder, markdown_table, run

SEEDS = (1, 2, 3)
TARGETS = {"classic": "lines", "constrained": "lines", "cells-to-target": "cells",
           "cells-to-chessboard": "cells", "nearest": "nearest"}
# The most seconds that the median of the seeds may take.
LIMITS = {"plain": 2, "needle": 60}
NEEDLE_CASES = 1_000_000


@dataclass
class Faulty:
    name: str
    family: str
    kind: str

    def fuzzed(self, seed: int) -> tuple[float, float]:
        """The seconds and the inputs until it is found. Shrinking the board is not counted."""
        folder = empty_folder(libfuzzer.WORK / "faulty" / f"{self.name}-{seed}")
        ledger = folder / "evidence.tsv"
        result = run(libfuzzer.fuzz_job(
            TARGETS[self.family], [folder / "corpus"],
            [f"-seed={seed}", f"-max_total_time={2 * LIMITS[self.kind] + 10}",
             f"-artifact_prefix={folder}/"],
            {"CHESSBOARD_FAULTY": self.name, "CHESSBOARD_NO_SHRINK": "1",
             evidence.VARIABLE: str(ledger)}))
        found = evidence.Evidence([ledger])
        return (result.seconds, found.by(1, "fuzzed").total()) if found.by(1, "broken") else (
            math.inf, math.inf)

    def missed_by_rapidcheck(self) -> bool:
        """`plain-solver` sees every wrong answer, so what it misses the other invariants do too."""
        return run(Job(self.name, [BIN / "properties_test", "--gtest_filter=plain-solver"],
                       {"CHESSBOARD_FAULTY": self.name,
                        "RC_PARAMS": f"seed=1 noshrink=1 max_success={NEEDLE_CASES}"})).passed

    def row(self) -> list[str]:
        runs = [self.fuzzed(seed) for seed in SEEDS]
        seconds, inputs = (statistics.median(each[field] for each in runs) for field in (0, 1))
        hidden = self.kind == "needle" and self.missed_by_rapidcheck()
        met = seconds <= LIMITS[self.kind] and hidden == (self.kind == "needle")
        return [self.name, f"{seconds:.1f}", f"{inputs:,.0f}",
                f"missed in {NEEDLE_CASES:,}" if hidden else "", "" if met else "MISSED"]


def main() -> int:
    build("release", ["rapidcheck"], "properties_test")
    build("sanitize", ["clang"], *(f"fuzz_{target}" for target in sorted(set(TARGETS.values()))))
    listing = subprocess.run([BIN / "properties_test", "--faulty"], capture_output=True, text=True,
                             check=True).stdout
    solvers = [Faulty(*line.split("\t")) for line in listing.splitlines()]
    print(f"Fuzzing {len(solvers)} faulty solvers, each with {len(SEEDS)} seeds", flush=True)
    with futures.ThreadPoolExecutor(CORES) as pool:
        rows = list(pool.map(Faulty.row, solvers))
    print("\n" + markdown_table(["faulty solver", "seconds", "inputs", "RapidCheck", ""], rows))
    print(f"\nMedians. A needle should take at most {LIMITS['needle']} s, and any other "
          f"{LIMITS['plain']} s.")
    return 1 if any(row[-1] for row in rows) else 0

"""./run fuzz --faulty: how soon libFuzzer finds each faulty solver, from an empty corpus."""

import math
import statistics
from concurrent import futures

from report import evidence, measured
from report.tables import markdown_table
from tools import libfuzzer
from tools.jobs import BIN, CORES, Job, build, empty_folder, run
from tools.manual.faults import FaultySolver, faulty_solvers

SEEDS = (1, 2, 3)
TARGETS = {"classic": "lines", "constrained": "lines", "cells-to-target": "cells",
           "cells-to-chessboard": "cells", "nearest": "nearest", "listed-pairs": "graphs",
           "adjacent-cells": "graphs", "nearest-on-a-graph": "graphs"}
# The most seconds that the median of the seeds may take.
LIMITS = {"ordinary": 2, "needle": 60}
NEEDLE_CASES = 1_000_000


def fuzzed(faulty: FaultySolver, seed: int) -> tuple[float, float]:
    """The seconds and the inputs until it is found. Shrinking the board is not counted."""
    folder = empty_folder(libfuzzer.WORK / "faulty" / f"{faulty.name}-{seed}")
    ledger = folder / "evidence.tsv"
    result = run(libfuzzer.fuzz_job(
        TARGETS[faulty.family], [folder / "corpus"],
        [f"-seed={seed}", f"-max_total_time={2 * LIMITS[faulty.kind] + 10}",
         f"-artifact_prefix={folder}/"],
        {"CHESSBOARD_FAULTY": faulty.name, "CHESSBOARD_NO_SHRINK": "1",
         evidence.VARIABLE: str(ledger)}))
    found = evidence.Evidence([ledger])
    return (result.seconds, found.by(1, "fuzzed").total()) if found.by(1, "broken") else (
        math.inf, math.inf)


def missed_by_rapidcheck(faulty: FaultySolver) -> bool:
    """`plain-solver` sees every wrong answer, so what it misses the other invariants do too."""
    return run(Job(faulty.name, [BIN / "properties_test", "--gtest_filter=plain-solver"],
                   {"CHESSBOARD_FAULTY": faulty.name,
                    "RC_PARAMS": f"seed=1 noshrink=1 max_success={NEEDLE_CASES}"})).passed


def row(faulty: FaultySolver) -> list[str]:
    runs = [fuzzed(faulty, seed) for seed in SEEDS]
    seconds, inputs = (statistics.median(each[field] for each in runs) for field in (0, 1))
    hidden = faulty.kind == "needle" and missed_by_rapidcheck(faulty)
    met = seconds <= LIMITS[faulty.kind] and hidden == (faulty.kind == "needle")
    return [faulty.name, f"{seconds:.1f}", f"{inputs:,.0f}",
            f"missed in {NEEDLE_CASES:,}" if hidden else "", "" if met else "MISSED"]


def main() -> int:
    build("release", ["rapidcheck"], "properties_test")
    build("sanitize", ["clang"], *(f"fuzz_{target}" for target in sorted(set(TARGETS.values()))))
    solvers = faulty_solvers().values()
    print(f"Fuzzing {len(solvers)} faulty solvers, each with {len(SEEDS)} seeds", flush=True)
    source = measured.commit()
    with futures.ThreadPoolExecutor(CORES) as pool:
        table = measured.Table(
            ["faulty solver", "seconds", "inputs", "RapidCheck", ""], list(pool.map(row, solvers)),
            f"How soon libFuzzer finds each from an empty corpus: medians of {len(SEEDS)} seeds. A "
            f"needle should take at most {LIMITS['needle']} s, and any other "
            f"{LIMITS['ordinary']} s.")
    measured.save("fuzz --faulty", source, table)
    print(f"\n{markdown_table(table.header, table.rows)}\n\n{table.note}")
    return 1 if any(cells[-1] for cells in table.rows) else 0

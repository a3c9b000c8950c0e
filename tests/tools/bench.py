"""./run bench: every speed and memory ratio, from one run. It reports and never fails on a miss."""

import json
import math
import subprocess
import sys
from collections.abc import Iterator

from report.tables import markdown_table
from tools.jobs import BIN

# Work, the baseline's benchmark, what they are, and the least that (its time / ours) should be.
PAIRS = [
    ("small-30", "against",
     "moves_to_chessboard at 30 x 30, against the usual solution", 5),
    ("small-8", "against", "the same at 8 x 8", 1),
    ("small-4", "against", "the same at 4 x 4", 1),
    ("small-30", "read",
     "moves_to_chessboard at 30 x 30, against only reading it", 1 / 1.3),
    ("pair-30", "against", "min_swaps at 30 x 30, against the usual double loop", 2),
    ("huge-lines", "against",
     "line swaps at 65,536 x 65,536, against only reading it", 1 / 1.25),
    ("huge-cells", "against",
     "cell swaps at 32,768 x 32,768, against only reading both", 1 / 1.25),
    ("batch", "against", "a batch of 30 x 30 lines, against nlohmann/json parsing it", 10),
    ("nearest", "against", "nearest, against plain enumeration", 20),
]
# Work, and the most seconds that it should take.
SINGLES = [("nearest-30/random", 0.5), ("nearest-30/zeros", 2), ("nearest-30/identity", 2),
           ("nearest-30/triangle", 2), ("nearest-30/odd-sides", 2), ("nearest-500/flipped", 1),
           ("nearest-20/adjacent", 1)]
# For each kind of flow: what it is, its sizes, and how many times the work of the size before.
# Its time should grow by at most MOST_GROWTH times as much as the work.
FLOWS = {"random": ("adjacent cells, a random square of side", (102, 324, 1024), 10),
         "one_side": ("the same with all ones on one side", (324, 1024), 10),
         "path": ("listed pairs, a path of", (2**16, 2**20), 16),
         "complete": ("every pair listed, of", (1000, 4000), 16)}
LEMON = ("network-simplex", "cost-scaling")
MOST_GROWTH = 3.5
PATIENCE = 60
UNITS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}


def duration(seconds: float) -> str:
    unit = next((unit for unit in reversed(UNITS) if seconds >= UNITS[unit]), "ns")
    return f"{seconds / UNITS[unit]:.3g} {unit}"


def measure() -> dict[str, float]:
    """The least seconds of many repetitions, since other work on the machine only adds time.
    They are interleaved, so that drift hits both sides alike."""
    report = subprocess.run(
        [BIN / "bench", "--benchmark_format=json", "--benchmark_repetitions=21",
         "--benchmark_min_time=0.05", "--benchmark_enable_random_interleaving=true",
         "--benchmark_filter=-^flow/"],
        stdout=subprocess.PIPE, check=True).stdout
    times: dict[str, float] = {}
    for entry in json.loads(report)["benchmarks"]:
        if entry["run_type"] == "iteration":
            if entry.get("error_occurred"):
                sys.exit(f"{entry['name']}: {entry['error_message']}")
            name = "/".join(entry["name"].split("/")[:2])
            clock = "real_time" if name.startswith("nearest") else "cpu_time"  # It has threads.
            seconds = entry[clock] * UNITS[entry["time_unit"]]
            times[name] = min(seconds, times.get(name, seconds))
    return times


def flow(case: str, method: str) -> tuple[float, str]:
    """The seconds and the answer, or infinity if it takes too long."""
    try:
        report = subprocess.run(
            [BIN / "bench", "--benchmark_format=json", f"--benchmark_filter=^flow/{case}/{method}"],
            capture_output=True, check=True, timeout=PATIENCE).stdout
    except subprocess.TimeoutExpired:
        return math.inf, ""
    entry = json.loads(report)["benchmarks"][0]
    return entry["cpu_time"] * UNITS[entry["time_unit"]], entry["label"]


def flow_rows() -> Iterator[list[str]]:
    over = f"over {PATIENCE} s"
    for kind, (title, sizes, step) in FLOWS.items():
        before = dict.fromkeys(("ours", *LEMON), 0.0)
        for size in sizes:
            # What would take too long even if it grew no faster than the work is not started.
            tried = [name for name in LEMON if before[name] * step < PATIENCE]
            runs = dict.fromkeys(LEMON, (math.inf, "")) | {
                method: flow(f"{kind}-{size}", method) for method in ("ours", *tried)}
            if len({answer for _, answer in runs.values() if answer}) > 1:
                sys.exit(f"The flows disagree on {kind}-{size}: {runs}")
            ours, (theirs, best) = runs["ours"][0], min((runs[name][0], name) for name in LEMON)
            growth = ours / before["ours"] if before["ours"] else 0
            yield [f"{title} {size:,}", duration(ours) if ours < math.inf else over,
                   f"{growth:.0f} for {step}" if growth else "",
                   verdict(ours < PATIENCE and growth <= MOST_GROWTH * step),
                   *([duration(theirs), best, f"{theirs / ours:.1f}"] if theirs < math.inf else
                     [over if tried else "not started", "", ""])]
            before = {method: seconds for method, (seconds, _) in runs.items()}


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def main() -> int:
    print("Measuring; this takes a few minutes.\n", flush=True)
    times = measure()
    rows = []
    for work, baseline, title, target in PAIRS:
        ours, theirs = times[f"{work}/ours"], times[f"{work}/{baseline}"]
        rows.append([title, duration(ours), duration(theirs), f"{theirs / ours:.2f}",
                     f"{target:.2g}", verdict(theirs / ours >= target)])
    print(markdown_table(["work", "ours", "baseline", "speed ratio", "at least", ""], rows) + "\n")
    print(markdown_table(["work", "time", "under", ""],
                         [[work, duration(times[work]), duration(most), verdict(times[work] < most)]
                          for work, most in SINGLES]) + "\n")
    print(markdown_table(["flow", "ours", "growth in time, for growth in work", "", "LEMON's best",
                          "", "speed ratio"], list(flow_rows())) + "\n", flush=True)

    return subprocess.run([sys.executable, "tests/bench/files.py", BIN / "chessboard"]).returncode

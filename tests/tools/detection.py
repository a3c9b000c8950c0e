"""./run fuzz --faulty: how many inputs each source of boards needs to expose each faulty solver."""

import math
import statistics
from collections import defaultdict
from concurrent import futures

from tools import libfuzzer
from tools.jobs import BIN, CORES, Job, build, markdown_table, run, run_all

SEEDS = (1, 2, 3)
MOST_EXECUTIONS = 2_000_000


def by_fuzzer(name: str, target: str, seed: int) -> float:
    corpus = libfuzzer.empty_folder(libfuzzer.WORK / "faulty" / f"{name}-{seed}")
    flags = [f"-seed={seed}", f"-runs={MOST_EXECUTIONS}", f"-artifact_prefix={corpus}/"]
    result = run(libfuzzer.fuzz_job(target, [corpus], flags, {"CHESSBOARD_FAULTY": name}))
    return libfuzzer.executions(result) if "=== finding ===" in result.output else math.inf


def median(counts: list[float]) -> str:
    middle = statistics.median(counts)
    return "not found" if middle == math.inf else f"{middle:,.0f}"


def main() -> int:
    build("release", "detection")
    build("sanitize", "fuzz_lines", "fuzz_cells", "fuzz_nearest")
    results = run_all([Job(f"RapidCheck and uniform boards, seed {seed}", [BIN / "detection"],
                           {"CHESSBOARD_SEED": str(seed)}) for seed in SEEDS])
    target_of: dict[str, str] = {}
    rapidcheck: dict[str, list[float]] = defaultdict(list)
    uniform: dict[str, list[float]] = defaultdict(list)
    for result in results:
        if not result.passed:
            print(result.output)
            return 1
        for line in filter(lambda text: "\t" in text, result.output.splitlines()):
            name, target_of[name], generated, random = line.split("\t")
            rapidcheck[name].append(int(generated) or math.inf)
            uniform[name].append(int(random) or math.inf)

    print(f"Fuzzing {len(target_of)} faulty solvers from an empty corpus", flush=True)
    with futures.ThreadPoolExecutor(CORES) as pool:
        fuzzer = dict(zip(target_of, pool.map(
            lambda name: [by_fuzzer(name, target_of[name], seed) for seed in SEEDS], target_of)))
    print(f"\nInputs until found, median of {len(SEEDS)} seeds\n")
    print(markdown_table(["faulty solver", "libFuzzer", "RapidCheck", "uniform"],
                         [[name, *(median(each[name]) for each in (fuzzer, rapidcheck, uniform))]
                          for name in target_of]))
    missed = [name for name, counts in fuzzer.items() if math.inf in counts]
    if missed:
        print(f"\nFor some seed the fuzzer missed: {', '.join(missed)}")
    return 1 if missed else 0

"""./run prove: the Coq and Z3 proofs. `./run verify` reuses a proof whose inputs are unchanged."""

import hashlib
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from tools import evidence
from tools.jobs import BIN, CORES, Job, Result, run_all

RECORDS = Path("build/proved")


def digest(files: Iterable[Path]) -> str:
    state = hashlib.sha256()
    for file in sorted(files):
        state.update(f"{file}\0".encode() + hashlib.sha256(file.read_bytes()).digest())
    return state.hexdigest()


def proofs() -> list[tuple[Job, Path]]:
    """Each proof, and the file that records its output for the present inputs."""
    coq = digest(file for file in Path("proofs/coq").rglob("*") if file.is_file())
    # The kernel is compiled into the prover, so any change to it changes this program.
    z3 = digest([BIN / "prove_kernel"])
    return [(Job("Coq proofs", ["proofs/coq/check.sh", "build/coq"]), RECORDS / f"coq-{coq}"),
            *((Job(f"Z3 proofs {part}/{CORES}",
                   [BIN / "prove_kernel", "--shard", f"{part}/{CORES}"]),
               RECORDS / f"z3-{part}-of-{CORES}-{z3}") for part in range(1, CORES + 1))]


def record(planned: Sequence[tuple[Job, Path]], results: Sequence[Result]) -> None:
    RECORDS.mkdir(parents=True, exist_ok=True)
    for job, file in planned:
        for result in results:
            if result.job is job and result.passed:
                file.write_text(result.output)
            elif result.job is job:
                file.unlink(missing_ok=True)


def main() -> int:
    planned = proofs()
    results = run_all([job for job, _ in planned])
    record(planned, results)
    for result in results:
        if not result.passed:
            print(f"\n{result.job.name} failed:\n{result.output}")
    if not all(result.passed for result in results):
        return 1
    proved = evidence.parse("".join(result.output for result in results))
    print(f"Coq: {len(proved['coq'])} named theorems, no axiom: {', '.join(proved['coq'])}")
    print(f"Z3: {proved['z3'].total():,} queries on the shipped kernel: {', '.join(proved['z3'])}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

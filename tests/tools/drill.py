"""./run drill: breaks `./run verify` in each way, in a copy of the tree, and holds its report to
what happened. Every command that a report gives for a failure must fail in a clean environment."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from tools import scratch
from tools.jobs import empty_folder

COPY = Path("build/drill").resolve()
CLEAN = {name: value for name, value in os.environ.items()
         if name in ("PATH", "HOME", "CHESSBOARD_CLANG")}
Report = dict[str, Any]


def require(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED  {claim}\nThe report is in {COPY}/build/verify.")
    print(f"ok      {claim}", flush=True)


def written(name: str) -> str:
    return (COPY / "build/verify" / name).read_text()


def verify(*stages: str, in_the_sweep: Callable[[int], object] | None = None,
           **settings: str) -> Report:
    """`in_the_sweep` is called with the run's process group, once that stage has begun."""
    with subprocess.Popen(["./run", "verify", *stages], cwd=COPY, env=CLEAN | settings, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, process_group=0) as run:
        for line in run.stdout or ():
            if in_the_sweep and line == "== sweep ==\n":
                time.sleep(3)
                in_the_sweep(run.pid)
    report: Report = json.loads(written("report.json"))
    require(run.returncode == {"held": 0, "failed": 1, "undecided": 3}[report["verdict"]],
            f"{' '.join(['verify', *stages])} exits {run.returncode}: {report['verdict']}")
    return report


def fails(report: Report, words: str) -> None:
    require(any(words in failure["text"] for failure in report["failures"]),
            f"a failure says {words!r}")
    for command in sorted({failure["reproduce"] for failure in report["failures"]}):
        again = subprocess.run(["bash", "-c", command], cwd=COPY, env=CLEAN, capture_output=True,
                               check=False)
        require(again.returncode == 1, f"it fails again: {command}")


@contextlib.contextmanager
def changed(name: str, change: Callable[[str], str]) -> Iterator[None]:
    file = COPY / name
    before = file.read_text()
    file.write_text(change(before))
    yield
    file.write_text(before)


def a_whole_run() -> None:
    start, commit = time.monotonic(), scratch.git(COPY, "rev-parse", "HEAD")
    report = verify(in_the_sweep=lambda _: scratch.commit_all(COPY))
    require(written("summary.md").endswith("All held.\n"),
            f"all holds from a fresh copy, in {time.monotonic() - start:.0f} s: " +
            ", ".join(f"{stage['name']} {stage['seconds']:.0f}" for stage in report["stages"]))
    require(commit.startswith(report["commit"]), "the commit is the one that the run began on")
    require(set(report["provers"]) == {"Coq", "Z3"} and report["compiled"], "each prover is named")


def wrong_answers() -> None:
    with changed("cli/io/certificate/write.cpp", lambda text: text.replace(
            "counts.ones, counts.goal_ones", "counts.goal_ones, counts.ones")):
        fails(verify("sweep"), "broken invariant")
    for stage in ("properties", "fuzz"):
        fails(verify(stage, CHESSBOARD_FAULTY="parity-ignored"), "broken invariant")
    fails(verify("properties", CHESSBOARD_FAULTY="rows-uncounted", RC_PARAMS="seed=5 max_size=6"),
          "broken invariant")


def interruptions() -> None:
    def interrupt(group: int) -> None:
        os.killpg(group, signal.SIGINT)

    require(verify(in_the_sweep=interrupt)["verdict"] == "undecided", "an interrupted run says so")
    report = verify(in_the_sweep=interrupt, CHESSBOARD_FAULTY="parity-ignored")
    require(any(failure["invariant"] == "parity" for failure in report["failures"]),
            "an interrupted run keeps its failures")


def broken_provers() -> None:
    def is_silent_on(prover: str, report: Report) -> None:
        require(prover not in report["provers"] and f"What {prover} proves" not in
                written("report.html") + written("summary.md") and
                not any(prover in each["proved"] for each in report["invariants"]),
                f"nothing is claimed for {prover}")

    with changed("proofs/coq/Examples.v", lambda text: text + "Goal 0 = 1. reflexivity. Qed.\n"):
        report = verify("proofs")
        is_silent_on("Coq", report)
        fails(report, "Unable to unify")
    with changed("proofs/smt/CMakeLists.txt", lambda text: text.replace(
            "--shard ${shard}/4", "--shard ${shard}/$<IF:$<EQUAL:${shard},3>,0,4>")):
        report = verify("proofs")
        is_silent_on("Z3", report)
        require("Coq" in report["provers"], "Coq's proofs still count")
        fails(report, "usage")


def a_broken_build() -> None:
    with changed("lib/src/board.cpp", lambda text: "#include <drilled>\n" + text):
        report = verify("properties", "proofs")
        require(not report["provers"] and not report["compiled"], "nothing is claimed as proved")
        fails(report, "drilled")


def main() -> int:
    # A job in the background ignores SIGINT, and so would the runs that it must interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    scratch.copy_source(Path(), empty_folder(COPY))
    for drill in (a_whole_run, interruptions, wrong_answers, broken_provers, a_broken_build):
        print(f"\n== {drill.__name__.replace('_', ' ')} ==", flush=True)
        drill()
    return 0

"""Running programs side by side, one a core, with progress."""

import argparse
import fcntl
import os
import platform
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent import futures
from dataclasses import dataclass, field
from pathlib import Path

from report.ctest import CORES as CORES

BIN = Path("build/bin")
HAS_ENGINE = (platform.system(), platform.machine()) == ("Linux", "x86_64")
# The version of clang and its tools, which `./run` sets.
CLANG = os.environ.get("CHESSBOARD_CLANG", "19")
STOPPING = threading.Event()


@dataclass
class Job:
    name: str
    command: Sequence[str | Path]
    env: dict[str, str] = field(default_factory=dict)
    timeout: float | None = None


@dataclass
class Result:
    job: Job
    status: int | None  # None if it timed out.
    output: str
    seconds: float

    @property
    def passed(self) -> bool:
        return self.status == 0


def run(job: Job) -> Result:
    if STOPPING.is_set():
        raise KeyboardInterrupt
    start = time.monotonic()
    status: int | None
    try:
        done = subprocess.run(job.command, env=os.environ | job.env, timeout=job.timeout,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, check=False)
        status, output = done.returncode, done.stdout
        if done.returncode < 0:
            output += f"\nended by signal {-done.returncode}\n".encode()
    except subprocess.TimeoutExpired as expired:
        status, output = None, (expired.stdout or b"") + b"\ntimed out\n"
    return Result(job, status, output.decode(errors="replace"), time.monotonic() - start)


def run_all(jobs: Sequence[Job], note: Callable[[Result], None] = lambda _: None) -> list[Result]:
    """Prints a line as each job ends, and calls `note`. In between it prints what is running."""
    live = sys.stdout.isatty()
    start = printed = time.monotonic()
    pool = futures.ThreadPoolExecutor(CORES)
    try:
        tasks = {pool.submit(run, job): job for job in jobs}
        waiting = set(tasks)
        while waiting:
            # A signal that comes just as the wait begins is seen only at its end.
            ended, waiting = futures.wait(waiting, 1, futures.FIRST_COMPLETED)
            if not (live or ended or time.monotonic() > printed + 30):
                continue
            printed = time.monotonic()
            print("\r\033[K" if live else "", end="")
            for count, task in enumerate(ended, len(jobs) - len(waiting) - len(ended) + 1):
                result = task.result()
                note(result)
                print(f"[{count:2}/{len(jobs)}] {'ok    ' if result.passed else 'FAILED'} "
                      f"{result.job.name} ({result.seconds:.0f} s)", flush=True)
            if waiting and (live or not ended):
                running = ", ".join(job.name for task, job in tasks.items() if task.running())
                print(f"        {printed - start:.0f} s: {running}"[:79],
                      end="" if live else "\n", flush=True)
        return [task.result() for task in tasks]
    finally:
        pool.shutdown(cancel_futures=True)


class BuildFailed(SystemExit):
    """Ends the program, unless someone catches it. The tool that failed has said why."""

    def __init__(self, status: int, command: Sequence[str]) -> None:
        super().__init__(status)
        self.command = command


def must(*command: str) -> None:
    if status := subprocess.run(command, check=False).returncode:
        raise BuildFailed(status, command)


def build(preset: str, needs: Sequence[str], *targets: str) -> None:
    """`needs` names groups of packages in `./run`, beside those that every build needs."""
    Path("build").mkdir(exist_ok=True)
    with Path("build", f"{preset}.lock").open("w") as lock:  # Another `./run` may be building.
        fcntl.flock(lock, fcntl.LOCK_EX)
        must("./run", "configure", preset, "--only", *needs)
        must("cmake", "--build", "--preset", preset, "--parallel", str(CORES), "--target", *targets)


def empty_folder(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def positive(text: str) -> int:
    """An argparse type."""
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 2^31 - 1")
    return int(text)


def shard(text: str) -> tuple[int, int]:
    """An argparse type for I/N."""
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N")
    return int(index), int(count)

"""Runs the tool that the first argument names, and stops its work when it is told to stop."""

import contextlib
import importlib
import os
import signal
import sys
from pathlib import Path

from tools import jobs


def terminate(process: int) -> None:
    """With all that it has started. The parent goes first, so that it starts no more."""
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
        children = [int(child) for thread in Path(f"/proc/{process}/task").glob("*/children")
                    for child in thread.read_text().split()]
        if process != os.getpid():
            os.kill(process, signal.SIGTERM)
        for child in children:
            terminate(child)


def stop(*_: object) -> None:
    """Does for SIGTERM what a terminal does for Ctrl-C, which reaches every process."""
    jobs.STOPPING.set()
    terminate(os.getpid())
    raise KeyboardInterrupt


signal.signal(signal.SIGTERM, stop)
try:
    sys.exit(importlib.import_module(f"tools.{sys.argv.pop(1)}").main())
except KeyboardInterrupt:
    print("\nInterrupted.", file=sys.stderr)
    sys.exit(130)

"""Running tests through ctest, which schedules them, and reading its JUnit file."""

import json
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class Test:
    name: str
    failed: bool
    output: str
    seconds: float = 0
    skipped: bool = False


class Interrupted(KeyboardInterrupt):
    """With the tests that had failed by then."""

    def __init__(self, tests: list[Test]) -> None:
        self.tests = tests


def failures_in(log: str) -> list[Test]:
    """ctest writes no JUnit file if it is interrupted, but its log has each test that has ended."""
    ended = re.findall(r"^ *\d+/\d+ Test +#\d+: (\S+) \.*(.*\*\*\*.*)\n"
                       r"((?:(?! *(?:Start +\d+:|\d+/\d+ Test)).*\n)*)", log, re.MULTILINE)
    return [Test(name, True, output) for name, ending, output in ended
            if not re.search("Skipped|Interrupt|terminated", ending)]


def names(folder: str, *selection: str) -> list[str]:
    listing = subprocess.run(["ctest", "--test-dir", folder, "--show-only=json-v1", *selection],
                             capture_output=True, check=True).stdout
    return [test["name"] for test in json.loads(listing)["tests"]]


def run(folder: str, selection: Sequence[str], env: dict[str, str], junit: Path) -> list[Test]:
    log = junit.with_suffix(".log")
    junit.unlink(missing_ok=True)
    try:
        with log.open("w") as output:
            ctest = subprocess.run(
                ["env", *(f"{name}={value}" for name, value in env.items()), "ctest", "--test-dir",
                 folder, *selection, "--parallel", str(CORES), "--no-tests=error", "--output-junit",
                 junit.resolve(), "--test-output-size-failed", "1000000",
                 "--test-output-size-passed", "1000000", "--output-on-failure"],
                stdout=output, stderr=subprocess.STDOUT, check=False)
        if ctest.returncode < 0:  # A signal reached only ctest.
            raise KeyboardInterrupt
    except KeyboardInterrupt:
        raise Interrupted(failures_in(log.read_text(errors="replace"))) from None
    tests = []
    for case in ElementTree.parse(junit).iter("testcase") if junit.exists() else []:
        # ctest also says "skipped" of a program that is not there.
        skipped = case.find("skipped[@message='SKIP_RETURN_CODE=77']") is not None
        tests.append(Test(case.attrib["name"], case.get("status") != "run" and not skipped,
                          case.findtext("system-out", ""), float(case.get("time", 0)), skipped))
    return tests or [Test("ctest", True, f"No test matches {' '.join(selection)} in {folder}.")]


def print_failures(tests: Sequence[Test]) -> None:
    most = 3
    failed = [test for test in tests if test.failed]
    for test in failed[:most]:
        print(f"\n--- {test.name} ---\n{test.output.strip() or 'It crashed or hung.'}")
    if len(failed) > most:
        print(f"\nThese failed too: {', '.join(test.name for test in failed[most:])}")

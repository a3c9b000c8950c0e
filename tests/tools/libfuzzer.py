"""Starting libFuzzer on a target, and turning what it finds into a report."""

import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.jobs import Job, Result, run

WORK = Path("build/fuzzing")
CORPUS = Path("fuzz/corpus")
# libFuzzer's own defaults would wait 20 minutes on a hang.
LIMITS = ["-timeout=10", "-rss_limit_mb=2048", "-malloc_limit_mb=1024"]


def targets() -> list[str]:
    return sorted(source.stem for source in Path("fuzz").glob("*.cpp"))


def program(target: str, preset: str = "sanitize") -> Path:
    return Path(f"build/{preset}/bin/fuzz_{target}")


def empty_folder(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def fuzz_job(target: str, corpora: Sequence[Path], flags: Sequence[str], env: dict[str, str],
             preset: str = "sanitize") -> Job:
    """New inputs go into the first of the corpora."""
    findings = WORK / "findings" / target
    for folder in (findings, corpora[0]):
        folder.mkdir(parents=True, exist_ok=True)
    # Text targets have a dictionary. The others decode a few dozen bytes and ignore the rest.
    dictionary = Path(f"fuzz/{target}.dict")
    inputs = [f"-dict={dictionary}", "-max_len=1024"] if dictionary.exists() else ["-max_len=64"]
    return Job(f"fuzz {target}",
               [program(target, preset), *LIMITS, *inputs, "-print_final_stats=1", "-verbosity=0",
                "-print_funcs=0", f"-artifact_prefix={findings}/", *flags, *corpora], env)


def executions(result: Result) -> int:
    found = re.search(r"stat::number_of_executed_units: *(\d+)", result.output)
    return int(found[1]) if found else 0


def replay(target: str, file: Path) -> Result:
    return run(Job(f"replay {target}", [program(target), *LIMITS, file],
                   {"CHESSBOARD_SHOW": "1", "ASAN_OPTIONS": "malloc_context_size=30"}))


def essence(output: str) -> str:
    """The target's own report if it made one, else the input's board and the sanitizer's words."""
    if finding := re.search(r"=== finding ===\n(.*)\n=== end of finding ===", output, re.DOTALL):
        return finding[1]
    lines = [line for line in output.splitlines() if not line.startswith(("INFO:", "stat::"))]
    return "\n".join(lines[:200])


def report_finding(result: Result, seconds_to_minimise: int) -> str:
    target = result.job.name.removeprefix("fuzz ")
    written = re.search(r"Test unit written to (\S+)", result.output)
    if written is None:
        return essence(result.output)
    file = Path(written[1])
    smaller = file.with_name(file.name + "-minimised")
    run(Job("minimise", [program(target), *LIMITS, "-minimize_crash=1", "-runs=2000",
                         f"-exact_artifact_path={smaller}", file], timeout=seconds_to_minimise))
    if smaller.exists() and not replay(target, smaller).passed:
        file = smaller
    again = replay(target, file)
    quoted = shlex.quote(str(file))
    return (f"{essence(result.output if again.passed else again.output)}\n"
            f"input: {file.read_bytes()[:200]!r}\n"
            f"replay it: ./run fuzz {target} --replay {quoted}\n"
            f"keep it as a regression test: ./run fuzz {target} --keep {quoted}")

"""Starting libFuzzer on a target, and turning what it finds into a report."""

import json
import os
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from report import data, evidence
from tools.jobs import CLANG, HAS_ENGINE, Job, Result, must, run

WORK = Path("build/fuzzing")
CORPUS = Path("fuzz/corpus")
# The targets that belong with the proofs, and the packages that each needs.
OF_PROOFS = {"model": "provers", "interpreter": "engine", "instructions": "engine"}
PARTS = {"solver": "the solver", "transport": "the flow", "vector": "the vector code",
         "checker": "the checker", "nearest": "the nearest search"}


def targets() -> list[str]:
    return sorted(source.stem for source in Path("fuzz").glob("*.cpp")
                  if HAS_ENGINE or OF_PROOFS.get(source.stem) != "engine")


def dictionary(target: str) -> Path:
    """Only a target that reads text has one."""
    return Path(f"fuzz/{target}.dict")


def puzzle_targets() -> list[str]:
    """Those that test the library, and need neither the readers nor a prover."""
    return [target for target in targets()
            if target not in OF_PROOFS and not dictionary(target).exists()]


def needs(chosen: Sequence[str]) -> list[str]:
    """The groups of packages that these targets need."""
    return ["clang", *(OF_PROOFS[target] for target in chosen if target in OF_PROOFS),
            *(["readers"] if any(dictionary(target).exists() for target in chosen) else [])]


def program(target: str, preset: str = "sanitize") -> Path:
    return Path(f"build/{preset}/bin/fuzz_{target}")


def findings(target: str) -> Path:
    return WORK / "findings" / target


def flags(target: str) -> list[str]:
    is_text = dictionary(target).exists()
    lines = Path("fuzz", "text.flags" if is_text else "puzzle.flags").read_text().splitlines()
    return [*(line for line in lines if line.startswith("-")),
            *([f"-dict={dictionary(target)}"] if is_text else [])]


def fuzz_job(target: str, corpora: Sequence[Path], more: Sequence[str], env: dict[str, str],
             preset: str = "sanitize") -> Job:
    """New inputs go into the first of the corpora."""
    for folder in (findings(target), corpora[0]):
        folder.mkdir(parents=True, exist_ok=True)
    return Job(f"fuzz {target}",
               [program(target, preset), *flags(target), "-verbosity=0", "-print_funcs=0",
                f"-artifact_prefix={findings(target)}/", *more, *corpora], env)


def edges_in(output: str) -> dict[str, int]:
    """How many edges a whole run reached, and how many libFuzzer was watching."""
    match = re.search(r"PC tables \((\d+) PCs\).*\sDONE +cov: (\d+)", output, re.DOTALL)
    return {"all": int(match[1]), "reached": int(match[2])} if match else {}


def replay(target: str, file: Path) -> tuple[Result, evidence.Evidence]:
    with tempfile.TemporaryDirectory() as folder:
        ledger = Path(folder, "evidence.tsv")
        result = run(Job(f"replay {target}",
                         [program(target), *flags(target), "-max_len=0", file.resolve()],
                         {"CHESSBOARD_SHOW": "1", "ASAN_OPTIONS": "malloc_context_size=30",
                          evidence.VARIABLE: str(ledger)}))
        return result, evidence.Evidence([ledger])


def essence(result: Result, found: evidence.Evidence) -> str:
    """The target's own report if it made one, else the input's board and the sanitizer's words."""
    return "\n".join(found.by(2, "broken")) or "\n".join(result.output.splitlines()[:200])


def report_finding(target: str, output: str) -> str:
    """Of the input that a run with this output has failed on."""
    files = re.findall(r"Test unit written to ((?!.*/slow-unit).*)", output)
    if not files:
        return output
    file = Path(os.path.relpath(files[-1]))
    again, found = replay(target, file)
    quoted = shlex.quote(str(file))
    before = data.assignments(RC_PARAMS="")
    return (f"{output if again.passed else essence(again, found)}\n"
            f"input: {file.read_bytes()[:200]!r}\n"
            f"replay it: {before}./run fuzz {target} --replay {quoted}\n"
            f"keep it as a regression test: {before}./run fuzz --keep {quoted}")


def lines_reached(chosen: Sequence[str]) -> Counter[tuple[str, str]]:
    """By these targets together in `./run verify`, for each part of the library."""
    merged = WORK / "verify" / "all.profdata"
    must(f"llvm-profdata-{CLANG}", "merge", "-o", str(merged),
         *(str(WORK / "verify" / f"{target}.profraw") for target in chosen))
    summary = subprocess.run(
        [f"llvm-cov-{CLANG}", "export", "--summary-only", f"--instr-profile={merged}",
         *(f"--object={program(target)}" for target in chosen)],
        capture_output=True, check=True).stdout
    counts: Counter[tuple[str, str]] = Counter()
    for file in json.loads(summary)["data"][0]["files"]:
        if part := PARTS.get(Path(file["filename"]).parent.name):
            counts[part, "reached"] += file["summary"]["lines"]["covered"]
            counts[part, "all"] += file["summary"]["lines"]["count"]
    return counts

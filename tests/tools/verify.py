"""./run verify: runs every layer of checks, and ends with what checked each invariant."""

import argparse
import re
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

from tools import evidence, libfuzzer, prove
from tools.jobs import (BIN, CORES, Job, Result, build, markdown_table, run_all, shard,
                        tests_labelled)

OUT = Path("build/verify")
LEDGER = OUT / "evidence.tsv"
ENV = {"CHESSBOARD_EVIDENCE": str(LEDGER)}
FUZZ_SECONDS = 4
HANG_SECONDS = 900


def invariants() -> list[str]:
    """In the manual's order. A test keeps the manual and the catalogue the same."""
    return re.findall(r"^### `([a-z-]+)`", Path("docs/invariants.md").read_text(), re.MULTILINE)


def sweep_jobs(deep: bool, index: int, count: int) -> list[Job]:
    """Task t is in shard t mod N, so a shard splits among cores without regard to other shards."""
    pieces = CORES * (16 if deep else 1)
    return [Job(f"sweep {piece + 1}/{pieces}",
                [BIN / "sweep", *(["--deep"] if deep else []),
                 "--shard", f"{index + count * piece}/{count * pieces}"],
                ENV, None if deep else HANG_SECONDS) for piece in range(pieces)]


def usual_jobs(programs: list[str]) -> list[Job]:
    return [*(Job(name, [BIN / name, "--gtest_brief=1"], ENV, HANG_SECONDS) for name in programs),
            *(libfuzzer.fuzz_job(target,
                                 [libfuzzer.empty_folder(OUT / target), libfuzzer.CORPUS / target],
                                 [f"-max_total_time={FUZZ_SECONDS}", "-seed=1"], ENV)
              for target in libfuzzer.targets())]


def failure_report(result: Result) -> str:
    if result.job.name.startswith("fuzz "):
        return libfuzzer.report_finding(result, 5)
    reports = re.findall(r"^broken invariant: .*?^reproduce: .*?$", result.output, re.M | re.S)
    if reports:
        more = [f"({len(reports) - 3} more in {OUT}/junit.xml)"] if len(reports) > 3 else []
        return "\n\n".join(reports[:3] + more)
    return ("\n".join(result.output.splitlines()[-60:]) +
            f"\nreproduce: {shlex.join(map(str, result.job.command))}")


def table(counts: evidence.Evidence, broken: set[str]) -> str:
    def cases(layer: str, name: str) -> str:
        return f"{counts[layer][name]:,}" if counts[layer][name] else ""

    def proof(name: str) -> str:
        return ", ".join(prover for prover in ("Coq", "Z3") if counts[prover.lower()][name])

    layers = ("rapidcheck", "sweep", "fuzz")
    others = sorted({name for layer in layers for name in counts[layer]} - set(invariants()))
    rows = [[name + (" BROKEN" if name in broken else ""),
             *(cases(layer, name) for layer in layers), proof(name)]
            for name in invariants() + others]
    return markdown_table(["invariant", "RapidCheck", "sweep", "fuzz", "proof"],
                          [row for row in rows if any(row[1:]) or row[0].endswith("BROKEN")])


def write_junit(results: list[Result], problems: list[str]) -> None:
    suite = ElementTree.Element(
        "testsuite", name="verify", tests=str(len(results) + 1),
        failures=str(sum(not result.passed for result in results) + bool(problems)))
    tally = Result(Job("every invariant is reached", []), not problems, "\n".join(problems), 0)
    for result in [*results, tally]:
        case = ElementTree.SubElement(suite, "testcase", classname="verify", name=result.job.name,
                                      time=f"{result.seconds:.2f}")
        if not result.passed:  # XML has no way to write most control characters.
            ElementTree.SubElement(case, "failure").text = re.sub(
                r"[\x00-\x08\x0b-\x1f]", "?", result.output)
    ElementTree.ElementTree(suite).write(OUT / "junit.xml", "utf-8", xml_declaration=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run verify", description=__doc__)
    parser.add_argument("--deep", action="store_true",
                        help="instead, sweep all 6 x 6 boards and all solvable ones up to 12 x 12")
    parser.add_argument("--shard", type=shard, metavar="I/N", help="with --deep: part I of N")
    options = parser.parse_args()
    if options.shard and not options.deep:
        parser.error("--shard goes with --deep")

    libfuzzer.empty_folder(OUT)
    LEDGER.touch()
    build("release", "sweep", "chessboard_cli")
    jobs = sweep_jobs(options.deep, *(options.shard or (1, 1)))
    proofs: list[tuple[Job, Path]] = []
    if not options.deep:
        programs = tests_labelled("build", "^(properties|self-check)$")
        build("release", "prove_kernel", *programs)
        build("sanitize", "fuzz_targets")
        proofs = prove.proofs()
        jobs += usual_jobs(programs)
    reused = [job.name for job, record in proofs if record.exists()]
    results = run_all([job for job, record in proofs if not record.exists()] + jobs)
    prove.record(proofs, results)

    counts = evidence.parse("".join(
        file.read_text() for file in [LEDGER, *(record for _, record in proofs)] if file.exists()))
    failed = [result for result in results if not result.passed]
    broken = {name for result in failed
              for name in re.findall(r"broken invariant: ([a-z-]+)", result.output)}
    problems = [f"Under a quarter of the inputs of fuzz target {target} were solvable."
                for target in evidence.seldom_solvable(counts)]
    if not options.deep and not failed:
        problems += [f"RapidCheck never reached {name}." for name in invariants()
                     if not counts["rapidcheck"][name]]
    for result in failed:
        print(f"\n--- {result.job.name} ---\n{failure_report(result)}")

    notes = [f"- Swept {part}: {boards:,}" for part, boards in sorted(counts["sweep-part"].items())]
    if not options.deep:
        notes.append(f"- Faulty solvers caught: {counts['faulty'].total()}")
        notes.append(f"- Fuzz executions: {sum(map(libfuzzer.executions, results)):,}")
    if reused:
        notes.append(f"- Reused, as their inputs have not changed: {', '.join(reused)}")
    problems_and_failures = problems + [f"{result.job.name} failed." for result in failed]
    verdict = "FAILED. " + " ".join(problems_and_failures) if problems_and_failures else "All held."
    summary = "\n\n".join([*([evidence.split_table(counts)] if evidence.splits(counts) else []),
                           "\n".join(notes), table(counts, broken), verdict])
    print("\n" + summary)
    (OUT / "summary.md").write_text(summary + "\n")
    write_junit(results, problems)
    return 1 if problems_and_failures else 0


if __name__ == "__main__":
    sys.exit(main())

"""./run verify: every layer of checks, a stage at a time, and what checked each invariant."""

import argparse
import dataclasses
import json
import re
import sys
import time
from collections.abc import Callable
from xml.etree import ElementTree

from tools import properties, stages, tables
from tools.ctest import Test
from tools.evidence import Evidence
from tools.jobs import BuildFailed, empty_folder, shard
from tools.report import data, page
from tools.report.data import StageRun
from tools.stages import OUT, STAGES, Stage


def write_junit(results: dict[str, list[Test]]) -> None:
    tests = [test for stage in results.values() for test in stage]
    suite = ElementTree.Element("testsuite", name="verify", tests=str(len(tests)),
                                failures=str(sum(test.failed for test in tests)))
    for name, stage in results.items():
        for test in stage:
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=test.name,
                                          time=f"{test.seconds:.2f}")
            if test.failed:  # XML has no way to write most control characters.
                ElementTree.SubElement(case, "failure").text = re.sub(
                    r"[\x00-\x08\x0b-\x1f]", "?", test.output)
            elif test.skipped:
                ElementTree.SubElement(case, "skipped")
    ElementTree.ElementTree(suite).write(OUT / "junit.xml", "utf-8", xml_declaration=True)


def write_report(runs: dict[str, StageRun], seed: str) -> None:
    report = data.of_run(runs, seed)
    (OUT / "report.json").write_text(json.dumps(dataclasses.asdict(report), indent=1) + "\n")
    (OUT / "report.html").write_text(page.render(report), "utf-8")


def run_stage(stage: Stage, work: Callable[[Stage], list[Test]], arguments: str) -> StageRun:
    print(f"\n== {stage.name} ==", flush=True)
    start = time.monotonic()
    try:
        tests = work(stage)
    except BuildFailed:
        tests = [Test("the build", True, "Installing or building failed.")]
    run = StageRun(tests, time.monotonic() - start, arguments)
    print(f"{stage.name}: {'FAILED' if run.failed else 'ok'} ({run.seconds:.0f} s)", flush=True)
    return run


def summary(results: dict[str, list[Test]], seed: str) -> str:
    found = Evidence(Stage(name, seed).ledger for name in results)
    failed = [test.name for stage in results.values() for test in stage if test.failed]
    broken = found.broken(failed)
    layers = [layer for layer in tables.LAYERS if layer in found.by(1, "held")]
    others = [name for name in failed if name not in broken]
    verdict = " ".join(["FAILED.", *([f"Broken: {', '.join(broken)}."] if broken else []),
                        *([f"Failed: {', '.join(others)}."] if others else [])])
    left_out = [name for name in STAGES if name not in results]
    return "\n\n".join([
        tables.function_table(found, layers),
        tables.invariant_table(found, layers, broken, "proofs" in results),
        f"Seed {seed}." + (f" Not run: {', '.join(left_out)}." if left_out else ""),
        verdict if failed else "All held."])


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run verify", description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE",
                        help=f"{', '.join(STAGES)} (default: all, in that order)")
    parser.add_argument("--deep", action="store_true",
                        help="instead, sweep all 6 x 6 boards and all solvable ones up to 12 x 12")
    parser.add_argument("--shard", type=shard, metavar="I/N", help="with --deep: part I of N")
    options = parser.parse_intermixed_args()
    for name in options.stages:
        if name not in STAGES:
            parser.error(f"no stage is called {name!r}. There are: {', '.join(STAGES)}")
    if options.shard and not options.deep:
        parser.error("--shard goes with --deep")
    if options.deep and set(options.stages) - {"sweep"}:
        parser.error("--deep is a sweep, and goes with no other stage")

    seed = properties.seed_from(None, 1)
    chosen = {name: work for name, work in STAGES.items() if name in (options.stages or STAGES)}
    if options.deep:
        chosen = {"sweep": lambda stage: stages.run_deep_sweep(stage, *(options.shard or (1, 1)))}
    empty_folder(OUT)
    runs: dict[str, StageRun] = {}
    try:
        for name, work in chosen.items():
            runs[name] = run_stage(Stage(name, seed), work,
                                   " ".join(sys.argv[1:]) if options.deep else name)
    finally:  # An interrupted run has a report too, of the stages that ended.
        write_report(runs, seed)

    results = {name: run.tests for name, run in runs.items()}
    text = summary(results, seed)
    print(f"\nThe report is {OUT}/report.html\n\n{text}")
    (OUT / "summary.md").write_text(text + "\n")
    write_junit(results)
    return 1 if any(run.failed for run in runs.values()) else 0


if __name__ == "__main__":
    sys.exit(main())

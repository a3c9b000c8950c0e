"""Writes the five files that a run leaves."""

import dataclasses
import json
import re
from collections.abc import Mapping
from xml.etree import ElementTree

from report import data, page, sarif, tables
from report.data import FAILED, HELD, NOT_RUN, Project, Report, StageRun
from report.evidence import Evidence

EXITS = {HELD: 0, FAILED: 1}
UNDECIDED_EXIT = 3


def junit(runs: Mapping[str, StageRun]) -> ElementTree.ElementTree:
    tests = [test for run in runs.values() for test in run.tests]
    suite = ElementTree.Element("testsuite", name="verify", tests=str(len(tests)),
                                failures=str(sum(test.failed for test in tests)))
    for name, run in runs.items():
        for test in run.tests:
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=test.name,
                                          time=f"{test.seconds:.2f}")
            if test.failed:  # XML has no way to write most control characters.
                ElementTree.SubElement(case, "failure").text = re.sub(
                    r"[\x00-\x08\x0b-\x1f]", "?", test.output)
            elif test.skipped:
                ElementTree.SubElement(case, "skipped")
    return ElementTree.ElementTree(suite)


def verdict_of(report: Report) -> str:
    broken = [each.name for each in report.invariants if each.broken]
    others = list({failure.check: None for failure in report.failures
                   if failure.check not in broken and failure.invariant not in broken})
    if report.verdict == FAILED:
        return " ".join(["FAILED.", *([f"Broken: {', '.join(broken)}."] if broken else []),
                         *([f"Failed: {', '.join(others)}."] if others else [])])
    if report.verdict != HELD:
        return "Undecided: nothing failed, but not all that was asked has run."
    is_whole = all(stage.status == HELD for stage in report.stages)
    return "All held." if is_whole else "All that was run has held."


def summary(report: Report, found: Evidence) -> str:
    layers = [layer for layer in tables.LAYERS if layer in found.by(1, "held")]
    left_out = [stage.name for stage in report.stages if stage.status == NOT_RUN]
    broken = [each.name for each in report.invariants if each.broken]
    return "\n\n".join(filter(None, [
        tables.function_table(found, layers) if report.functions else "",
        tables.invariant_table(found, layers, broken, bool(found.by(1, "proved"))),
        *(f"Proved: `{name}`, on all boards of {text}." for name, text in report.shapes.items()),
        *(f"What {prover} proves is {text}." for prover, text in report.provers.items()),
        *(f"Left out of {stage.name}: {text}"
          for stage in report.stages for text in stage.left_out),
        f"Seed {report.seed}." + (f" Not run: {', '.join(left_out)}." if left_out else ""),
        verdict_of(report)]))


def write(project: Project, runs: Mapping[str, StageRun], seed: str, ended: bool) -> int:
    """Prints the summary too, and returns the run's exit status."""
    report = data.of_run(project, runs, seed, ended)
    found = Evidence(project.ledger(name) for name in runs)
    text = summary(report, found)
    findings = sarif.of_report(report, project, found)
    for name, content in {
            "report.json": json.dumps(dataclasses.asdict(report), indent=1),
            "report.html": page.render(report), "summary.md": text,
            "findings.sarif": json.dumps(findings, indent=1)}.items():
        (project.folder / name).write_text(content + "\n", "utf-8")
    junit(runs).write(project.folder / "junit.xml", "utf-8", xml_declaration=True)
    print(f"\nThe report is {project.folder}/report.html\n\n{text}")
    return EXITS.get(report.verdict, UNDECIDED_EXIT)

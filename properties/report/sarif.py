"""findings.sarif: each failure at its line, in the format from which GitHub annotates a change."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from report import measured
from report.data import Failure, Project, Report
from report.evidence import Evidence

SCHEMA = ("https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
          "sarif-schema-2.1.0.json")


def place_of(failure: Failure, places: dict[str, tuple[Path, int]], top: Path,
             built: Path) -> tuple[Path, int]:
    """The first line of the project's own that a sanitizer or the prover names, or the check's."""
    named = [(built / file, int(line)) for file, line in re.findall(
        r"(?:\| at |\| | )((?:\.\.)?/[^:\n]+):(\d+)", failure.text)]
    name = failure.invariant or failure.check
    declared = [places[key] for key in (name, name.partition(".")[0]) if key in places]
    for file, line in [*named, *declared, *places.values()]:
        file = file.resolve()
        if file.is_relative_to(top) and not file.is_relative_to(built / "_deps"):
            return file.relative_to(top), max(line, 1)
    return Path("CMakeLists.txt").resolve().relative_to(top), 1


def of_report(report: Report, project: Project, found: Evidence) -> dict[str, Any]:
    top = Path(measured.git("rev-parse", "--show-toplevel").decode().strip() or ".").resolve()
    places = project.places | {row[1]: (Path(row[2]), int(row[3].split()[1]))
                               for row in found.rows if row[0] == "located"}
    rules = list({failure.invariant or failure.check: None for failure in report.failures})
    results = []
    for failure in report.failures:
        rule = failure.invariant or failure.check
        file, line = place_of(failure, places, top, project.folder.resolve().parent)
        # In a message, braces would be placeholders and brackets links.
        text = re.sub(r"[][]", r"\\\g<0>", re.sub(r"[{}]", r"\g<0>\g<0>", failure.text[:4000]))
        results.append({
            "ruleId": rule, "ruleIndex": rules.index(rule), "level": "error",
            "message": {"text": f"{failure.stage}: {text}"},
            "locations": [{"physicalLocation": {"artifactLocation": {"uri": quote(file.as_posix())},
                                                "region": {"startLine": line}}}]})
    return {"$schema": SCHEMA, "version": "2.1.0", "runs": [{
        "tool": {"driver": {"name": "chessboard", "rules": [
            {"id": rule, "shortDescription": {"text": f"{rule} must hold"}} for rule in rules]}},
        "results": results}]}

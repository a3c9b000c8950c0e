"""The counts that the checks report as "layer<TAB>name<TAB>cases" lines."""

import re
from collections import Counter, defaultdict

from tools.jobs import markdown_table

Evidence = defaultdict[str, Counter[str]]
OBSTRUCTIONS = ("two-patterns", "balance", "pinned-lines", "cell-count")


def parse(text: str) -> Evidence:
    evidence: Evidence = defaultdict(Counter)
    for layer, name, cases in re.findall(r"^([^\t\n]+)\t([^\t\n]+)\t(\d+)$", text, re.MULTILINE):
        evidence[layer][name] += int(cases)
    return evidence


def splits(evidence: Evidence) -> dict[str, Counter[str]]:
    """For each differential fuzz target, its inputs by verdict."""
    return {layer.removeprefix("split "): counts for layer, counts in sorted(evidence.items())
            if layer.startswith("split ")}


def split_table(evidence: Evidence) -> str:
    kinds = ("solvable", *OBSTRUCTIONS)
    return markdown_table(
        ["fuzz target", "inputs", *kinds],
        [[target, f"{counts.total():,}",
          *(f"{counts[kind] / counts.total():.0%}" if counts[kind] else "" for kind in kinds)]
         for target, counts in splits(evidence).items()])


def seldom_solvable(evidence: Evidence) -> list[str]:
    """The targets that waste their time on obstructions: under a quarter is solvable."""
    return [target for target, counts in splits(evidence).items()
            if 4 * counts["solvable"] < counts.total()]

"""Evidence as tables, which read as well on a terminal as in Markdown."""

from collections.abc import Collection, Sequence

from tools.evidence import Evidence
from tools.jobs import markdown_table

LAYERS = {"properties": "RapidCheck", "sweep": "sweep", "fuzz": "fuzz"}
OBSTRUCTIONS = ("two-patterns", "balance", "pinned-lines", "cell-count")
SIZE, RULES, VERDICT = 3, 4, 5


def number(count: int) -> str:
    return f"{count:,}" if count else ""


def proof_of(evidence: Evidence, name: str, rules: Sequence[str]) -> str:
    """Each prover, with the rules that it covers unless that is all of them."""
    cells = []
    for prover in sorted(evidence.by(1, "proved")):
        covered = [family for family in rules if family in evidence.by(3, "proved", prover, name)]
        if covered:
            whole = len(covered) == len(rules) and prover == "Coq"
            cells.append(prover if whole else f"{prover} ({', '.join(covered)})")
    return ", ".join(cells)


def invariant_table(evidence: Evidence, layers: Sequence[str], broken: Collection[str],
                    with_proofs: bool = False) -> str:
    """Solvable cases stand apart, since most boards of a size are answered -1 at a glance."""
    header = ["invariant", *(title for layer in layers for title in (LAYERS[layer], "solvable"))]
    rows = []
    for name, rules in evidence.invariants().items():
        verdicts = [evidence.by(VERDICT, "held", layer, name) for layer in layers]
        row = [number(count) for each in verdicts for count in (each.total(), each["solvable"])]
        row += [proof_of(evidence, name, rules)] if with_proofs else []
        if name in broken or any(row):
            rows.append([name + (" BROKEN" if name in broken else ""), *row])
    return markdown_table(header + (["proof"] if with_proofs else []), rows)


def function_table(evidence: Evidence, layers: Sequence[str]) -> str:
    def cell(layer: str, function: str) -> str:
        cases = [count for row, count in evidence.rows.items()
                 if row[:2] == ("asked", layer) and row[3] == function]
        return f"{sum(cases):,} in {len(cases):2}" if cases else ""

    return markdown_table(
        ["public function", *(f"{LAYERS[layer]}: cases in invariants" for layer in layers)],
        [[function, *(cell(layer, function) for layer in layers)]
         for function in sorted(evidence.by(1, "function"), key=str.lower)])


def distribution(evidence: Evidence, name: str) -> str:
    """One property's cases by size, by rules and by verdict."""
    lines = [f"{name}:"]
    for field, title in ((SIZE, "size"), (RULES, "rules"), (VERDICT, "verdict")):
        counts = evidence.by(field, "held", "properties", name)
        lines.append(f"  {title + ':':9}" + ", ".join(
            f"{kind} {count / counts.total():.1%}" for kind, count in counts.most_common()))
    return "\n".join(lines)


def fuzz_table(evidence: Evidence) -> str:
    kinds = ("solvable", *OBSTRUCTIONS)
    targets = {target: evidence.by(2, "fuzzed", target) for target in evidence.by(1, "fuzzed")}
    return markdown_table(
        ["fuzz target", "inputs", *kinds],
        [[target, number(counts.total()),
          *(f"{counts[kind] / counts.total():.0%}" if counts[kind] else "" for kind in kinds)]
         for target, counts in sorted(targets.items())])

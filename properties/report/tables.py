"""Evidence as tables, which read as well on a terminal as in Markdown."""

from collections.abc import Collection, Sequence

from report.evidence import Evidence

LAYERS = {"properties": "RapidCheck", "sweep": "sweep", "fuzz": "fuzz"}
OBSTRUCTIONS = ("two-patterns", "balance", "pinned-lines", "cell-count")
SIZE, RULES, VERDICT = 3, 4, 5


def markdown_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Padded so that it reads as well on a terminal. The first column is left-aligned."""
    widths = [max(3, *(len(row[column]) for row in [header, *rows]))
              for column in range(len(header))]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(
        "| " + " | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) + " |"
        for row in [header, rule, *rows])


def number(count: int) -> str:
    return f"{count:,}" if count else ""


def proof_of(evidence: Evidence, name: str, rules: Sequence[str]) -> str:
    """Each prover, with the rules that it covers unless it is Coq and covers them all."""
    cells = []
    for prover, covered in evidence.proved(name, rules).items():
        whole = len(covered) == len(rules) and prover == "Coq"
        cells.append(prover if whole else f"{prover} ({', '.join(covered)})")
    return ", ".join(cells)


def invariant_table(evidence: Evidence, layers: Sequence[str], broken: Collection[str],
                    with_proofs: bool = False) -> str:
    """Solvable cases stand apart, since most boards of a size are answered -1 at a glance."""
    header = ["invariant", *(title for layer in layers for title in (LAYERS[layer], "solvable"))]
    rows = []
    for name, rules in evidence.checks().items():
        verdicts = [evidence.by(VERDICT, "held", layer, name) for layer in layers]
        row = [number(count) for each in verdicts for count in (each.total(), each["solvable"])]
        row += [proof_of(evidence, name, rules)] if with_proofs else []
        if name in broken or any(row):
            kind = " (self-test)" if name in evidence.checks(["self-test"]) else ""
            rows.append([name + kind + (" BROKEN" if name in broken else ""), *row])
    return markdown_table(header + (["proof"] if with_proofs else []), rows)


def function_table(evidence: Evidence, layers: Sequence[str]) -> str:
    def cell(layer: str, function: str) -> str:
        cases = [count for row, count in evidence.rows.items()
                 if row[:2] == ("asked", layer) and row[3] == function]
        return f"{sum(cases):,} in {len(cases):2}" if cases else ""

    return markdown_table(
        ["public function", *(f"{LAYERS[layer]}: cases in invariants" for layer in layers)],
        [[function, *(cell(layer, function) for layer in layers)]
         for function in evidence.functions()])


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
    return markdown_table(
        ["fuzz target", "inputs", *kinds],
        [[target, number(counts.total()),
          *(f"{counts[kind] / counts.total():.0%}" if counts[kind] else "" for kind in kinds)]
         for target, counts in evidence.fuzzed().items()])

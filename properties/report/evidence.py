"""The rows in which programs hand over their results: tab-separated, most with a count last.

    invariant  PLACE NAME RULES                    the catalogue, once for each family of rules
    self-test  PLACE NAME RULES                    the same for a test of the library's insides
    function   NAME                                a public function that the catalogue calls
    held       LAYER INVARIANT SIZE RULES VERDICT  cases that met the precondition and held
    asked      LAYER INVARIANT FUNCTION            those cases again, for each function
    drawn      LAYER ROWS COLUMNS VERDICT          puzzles, each side rounded down to a power of 2
    broken     INVARIANT REPORT JSON               with the puzzle, as fuzz/findings keeps it
    swept      PART
    decoded    JSON                                a fuzzer's input, in the same form
    fuzzed     TARGET KIND                         inputs, by verdict where they are puzzles
    edges      TARGET reached|all                  of the code that guides the fuzzer
    lines      PART reached|all                    of the library, by all fuzz targets together
    threaded   FUNCTION                            puzzles that two threads asked it at once
    proved     PROVER INVARIANT RULES
    scope      PROVER TEXT                         of what, and at which sizes
    compiled   SUBJECT BOARDS SHAPE                a shape at which a function is proved
    shapes     SUBJECT TEXT                        where a user's solver or law is proved
    located    SUBJECT FILE "line N"               where it is declared
    left-out   LAYER TEXT                          what a layer did not cover
    built      HOW                                 the compiler and instruction set of that code
    operation  reached|all NAME                    of the engine, against the processor
"""

import csv
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

VARIABLE = "CHESSBOARD_EVIDENCE"
csv.field_size_limit(2**30)


class Breach(NamedTuple):
    report: str
    finding: str  # Empty if the puzzle is too large, or the input was text.


class Evidence:
    def __init__(self, files: Iterable[Path]) -> None:
        self.rows: Counter[tuple[str, ...]] = Counter()
        for file in filter(Path.exists, files):
            with file.open(newline="", errors="replace") as text:
                for row in filter(None, csv.reader(text, delimiter="\t", escapechar="\\")):
                    count = int(row.pop()) if row[-1].isdecimal() else 1
                    self.rows[tuple(row)] += count

    def by(self, field: int, *start: str) -> Counter[str]:
        """The counts of the rows that begin with `start`, added up by one of their fields."""
        counts: Counter[str] = Counter()
        for row, count in self.rows.items():
            if row[:len(start)] == start:
                counts[row[field]] += count
        return counts

    def checks(self, kinds: Collection[str] = ("invariant", "self-test")) -> dict[str, list[str]]:
        """In the catalogue's order, each with its families of rules."""
        return {name: list(self.by(3, kind, place, name)) for kind in kinds
                for place in sorted(self.by(1, kind), key=int) for name in self.by(2, kind, place)}

    def breaches(self) -> list[Breach]:
        return [Breach(*row[2:]) for row in self.rows if row[0] == "broken"]

    def broken(self, failed: Collection[str]) -> list[str]:
        """The checks that left a report, or whose test is among those that failed."""
        return [name for name in self.checks() if name in failed or name in self.by(1, "broken")]

    def proved(self, name: str, families: Collection[str]) -> dict[str, list[str]]:
        """Each prover of an invariant, with those of its families of rules that it covers."""
        return {prover: covered for prover in sorted(self.by(1, "proved"))
                if (covered := [family for family in families
                                if family in self.by(3, "proved", prover, name)])}

    def functions(self) -> list[str]:
        return sorted(self.by(1, "function"), key=str.lower)

    def fuzzed(self) -> dict[str, Counter[str]]:
        """The inputs of each fuzz target, by kind."""
        return {target: self.by(2, "fuzzed", target) for target in sorted(self.by(1, "fuzzed"))}

    def seldom_solvable(self) -> list[str]:
        """The fuzz targets that waste their time on obstructions: under a quarter is solvable."""
        return [target for target, counts in self.fuzzed().items()
                if not counts["text"] and 4 * counts["solvable"] < counts.total()]

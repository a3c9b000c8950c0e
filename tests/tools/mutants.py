"""The small changes that `./run mutate` makes. They rely on clang-format's spacing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDERS = (Path("lib/src/solver"), Path("lib/src/checker"))

CHANGES = [
    # Operators
    (r" == ", " != "), (r" != ", " == "), (r" && ", " || "), (r" \|\| ", " && "),
    (r" \+ ", " - "), (r" - ", " + "), (r" \* ", " + "), (r" / ", " * "), (r" % ", " / "),
    (r" \+= ", " -= "), (r" \^ ", " | "), (r" & ", " | "), (r" << ", " >> "),
    (r"!(?=[\w(])", ""), (r"~(?=\w)", ""), (r"std::min\(", "std::max("),
    (r"std::max\(", "std::min("),
    # Bounds
    (r" < ", " <= "), (r" <= ", " < "), (r" > ", " >= "), (r" >= ", " > "),
    # Constants
    (r"(?<![\w'.])0(?=U?\b(?!'))", "1"), (r"(?<![\w'.])1(?=U?\b)", "0"),
    (r"(?<![\w'.])2(?=U?\b)", "3"), (r"\btrue\b", "false"), (r"\bfalse\b", "true"),
    (r"Axis::rows", "Axis::columns"),
    # A dropped statement: one that declares nothing and stands on its own line
    (r"^ +(?:\+\+\w+|continue|[\w.:\[\]]+(?:\(.*\)| [-+|]?= .*));$", ";"),
]


@dataclass(frozen=True)
class Mutant:
    file: Path
    line: int
    was: str
    now: str

    @property
    def key(self) -> str:
        """Names it without its line number, which other edits shift."""
        return f"{self.file.parent.name}/{self.file.name}: {self.now.strip()}" + (
            f" (was {self.was.strip()})" if self.now == ";" else "")

    def source(self) -> str:
        lines = self.file.read_text().split("\n")
        lines[self.line - 1] = self.now
        return "\n".join(lines)


def mutants_of(file: Path) -> Iterator[Mutant]:
    for number, line in enumerate(file.read_text().split("\n"), 1):
        if re.match(r"\s*(#|assert\()", line):
            continue
        # Blank out strings and comments, keeping every column.
        code = re.sub(r'"[^"]*"|//.*|/\*.*?\*/', lambda text: "@" * len(text[0]), line)
        for pattern, replacement in CHANGES:
            for match in re.finditer(pattern, code):
                yield Mutant(file, number, line,
                             line[:match.start()] + replacement + line[match.end():])


def all_mutants() -> list[Mutant]:
    return [mutant for folder in FOLDERS for file in sorted(folder.glob("*pp"))
            for mutant in mutants_of(file)]

"""The parts of the code that the manual shows."""

import re
import sys
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

THEOREMS = Path("proofs/coq/Theorems.v")


@dataclass
class Entry:
    """One invariant of the catalogue."""
    file: Path
    statement: str
    law: str
    line: int

    def helpers(self) -> set[str]:
        """The functions that its law calls, but for those of the standard library."""
        return set(re.findall(r"(?<![\w.:>])([a-z_]+)\(", re.sub(r'"[^"]*"', "", self.law)))


def found(pattern: str, text: str, what: str) -> str:
    match = re.search(pattern, text, re.MULTILINE | re.DOTALL)
    return match[1] if match else sys.exit(f"The manual includes {what}, which is not there.")


@cache
def catalogue() -> dict[str, Entry]:
    entries = {}
    for file in [*Path("properties/invariants").glob("*.cpp"), Path("proofs/model/invariant.cpp")]:
        for source in re.findall(r"^    Invariant\{$.*?^    \},$", file.read_text(),
                                 re.MULTILINE | re.DOTALL):
            name = found(r'\.name = "(.*?)"', source, f"a name in {file}")
            pieces = found(r'\.statement =\s*((?:"[^"]*"\s*)+),', source, f"the text of {name}")
            law = found(r"\.law =\n(.*),\n    \},", source, f"the law of {name}")
            entries[name] = Entry(file, "".join(re.findall(r'"([^"]*)"', pieces)),
                                  textwrap.dedent(law),
                                  file.read_text().partition(source)[0].count("\n") + 1)
    return entries


def explained_helpers() -> set[str]:
    """A law is shown only if the reader has met all that it calls."""
    page = Path("docs/invariants.md").read_text()
    return set(re.findall(r"`(\w+)\(", found(r"^\| In a law (.*?)^$", page, "a table of helpers")))


class Theorem(NamedTuple):
    text: str  # Its statement, with the comment above it and without the proof.
    line: int


def theorem(invariant: str) -> Theorem | None:
    before = ""
    for paragraph in THEOREMS.read_text().split("\n\n"):
        if re.search(rf"^Theorem {invariant.replace('-', '_')} ", paragraph, re.MULTILINE):
            return Theorem(paragraph.partition("\nProof.")[0], before.count("\n") + 1)
        before += paragraph + "\n\n"
    return None


def function(file: str, name: str) -> str:
    """The definition of a C++ function that starts in the first column."""
    return found(rf"^(\w[^\n]*\b{name}\(.*?^\}})$", Path(file).read_text(), f"{name} of {file}")


def max_played_side() -> int:
    return int(found(r"max_played_side = (\d+)", Path("cli/web/wasm/calls.cpp").read_text(),
                     "the limit of the board"))

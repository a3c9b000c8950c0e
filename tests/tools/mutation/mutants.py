"""The small changes that `./run mutate` makes. They rely on clang-format's spacing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

LIBRARY = Path("lib")
# What writes, reads and judges certificates.
COMMAND = (Path("cli/io/certificate"), Path("cli/check"))

CHANGES = [
    # Operators
    (r" == ", " != "), (r" != ", " == "), (r" && ", " || "), (r" \|\| ", " && "),
    (r" \+ ", " - "), (r" - ", " + "), (r" \* ", " + "), (r" / ", " * "), (r" % ", " / "),
    (r" \+= ", " -= "), (r" \^ ", " | "), (r" & ", " | "), (r" \| ", " & "), (r" << ", " >> "),
    (r" >> ", " << "), (r"!(?=[\w(])", ""), (r"~(?=\w)", ""), (r"std::min\(", "std::max("),
    (r"std::max\(", "std::min("),
    # The same on vectors
    *((rf"hn::{was}\(", f"hn::{now}(") for was, now in [
        ("Add", "Sub"), ("Sub", "Add"), ("Or", "And"), ("And", "Or"), ("Xor", "Or"),
        ("AndNot", "And"), ("Min", "Max"), ("Max", "Min"), ("Lt", "Gt"), ("Gt", "Lt"),
        ("AllTrue", "AllFalse"), ("AllFalse", "AllTrue")]),
    (r"hn::(?:Abs|Neg)\(", "("),
    # Bounds
    (r" < ", " <= "), (r" <= ", " < "), (r" > ", " >= "), (r" >= ", " > "),
    # Constants
    (r"(?<![\w'.])0(?=U?\b(?!'))", "1"), (r"(?<![\w'.])1(?=U?\b(?!'))", "0"),
    (r"(?<![\w'.])2(?=U?\b)", "3"), (r"\btrue\b", "false"), (r"\bfalse\b", "true"),
    (r"Axis::rows", "Axis::columns"),
    # A dropped statement: one that declares nothing and stands on its own line
    (r"^ +(?:\+\+\w+|continue|[\w.:\[\]]+(?:\(.*\)| [-+|&^]?= .*));$", ";"),
    # A narrower integer, for a variable or a member
    *((rf"\b{was}(?= \w+(?: = |;|\{{))", now) for was, now in [
        ("std::size_t", "std::uint16_t"), ("std::uint64_t", "std::uint16_t"),
        ("std::int64_t", "std::int16_t"), ("Word", "std::uint32_t")]),
    # An accumulation turned into an assignment
    (r" [-+|^]= ", " = "),
    (r"(?<![\w.])([\w.]+) = (?:hn::\w+|std::max|std::min)\(\1, ", r"\1 = ("),
    (r"(?<![\w.])(\w+) = (.*), \1\);", r"\1 = \2);"),
    # Only the first of a list, and only the last
    (r"for \(.*\) \{$", r"if (int turn = 0; true) \g<0> if (turn++ != 0) break;"),
    (r"for \(([^;]*) : (.*)\) \{$", r"if (auto&& list = \2; true) for (std::size_t turn = 0; "
                                    r"\1 : list) { if (++turn != std::size(list)) continue;"),
    (r"for \(.*; (\w+) < (.*); \+\+\1\) \{$", r"\g<0> if (\1 + 1 < \2) continue;"),
]
VARIABLE = re.compile(r"( +)(?!const |return |using )[\w:<>]+ (\w+)(?: = (.*))?;")
PUBLIC_MEMBER = re.compile(r"  (?!static )[\w:<>, ]+ \w+(?: = .*|\{\})?;")


@dataclass(frozen=True)
class Mutant:
    file: Path
    line: int
    was: str
    now: str
    # Which of the lines of its file that read alike.
    occurrence: int = 1

    @property
    def key(self) -> str:
        """Names it without its line number, which other edits shift."""
        return (f"{self.file.parent.name}/{self.file.name}: {self.now.strip()}" +
                (f" (was {self.was.strip()})" if self.now == ";" else "") +
                (f" #{self.occurrence}" if self.occurrence > 1 else ""))

    @property
    def place(self) -> str:
        return f"line {self.line} of {self.key}"

    @property
    def is_in_the_command(self) -> bool:
        return self.file.parent in COMMAND

    def source(self) -> str:
        lines = self.file.read_text().split("\n")
        lines[self.line - 1] = self.now
        return "\n".join(lines)


def block_after(lines: Sequence[str], index: int, indent: str) -> range:
    """The lines after `index`, up to the first that is indented less than `indent`."""
    return range(index + 1, next((end for end in range(index + 1, len(lines))
                                  if lines[end] and not lines[end].startswith(indent)), len(lines)))


def resets(file: Path, lines: Sequence[str]) -> Iterator[Mutant]:
    """A reset moved into a loop: each loop that uses a variable from outside starts it afresh."""
    for index, variable in enumerate(map(VARIABLE.fullmatch, lines)):
        if variable is None or variable[2].endswith("_"):
            continue
        indent, name, start = variable.groups()
        for head in block_after(lines, index, indent):
            loop = re.fullmatch(r"( +)(?:for|while) \(.*\) \{", lines[head])
            if loop and any(re.search(rf"\b{name}\b", lines[body])
                            for body in block_after(lines, head, loop[1] + " ")):
                yield Mutant(file, head + 1, lines[head],
                             f"{lines[head]} {name} = {start or '{}'};")


def changes_of(file: Path) -> Iterator[Mutant]:
    # Assertions are checks themselves, and the members of public types are the API.
    text = re.sub(r"#ifndef NDEBUG.*?#endif", lambda block: "\n" * block[0].count("\n"),
                  file.read_text(), flags=re.DOTALL)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if re.match(r"\s*(#|assert\()", line) or (
                "include" in file.parts and PUBLIC_MEMBER.fullmatch(line)):
            continue
        # Blank out strings and comments, keeping every column.
        code = re.sub(r'"[^"]*"|//.*|/\*.*?\*/', lambda text: "@" * len(text[0]), line)
        for pattern, replacement in CHANGES:
            for match in re.finditer(pattern, code):
                yield Mutant(file, number, line,
                             line[:match.start()] + match.expand(replacement) + line[match.end():])
    yield from resets(file, lines)


def mutants_of(file: Path) -> Iterator[Mutant]:
    """Each has a name of its own, so that a reason for one line spares no other."""
    lines: dict[str, set[int]] = defaultdict(set)
    for mutant in changes_of(file):
        lines[mutant.key].add(mutant.line)
        yield replace(mutant, occurrence=len(lines[mutant.key]))


def all_mutants() -> list[Mutant]:
    return [mutant for folder in (LIBRARY, *COMMAND) for file in sorted(folder.rglob("*.?pp"))
            # Its defaults are compiled into the parser of the command line, which is not rebuilt.
            if file != Path("cli/check/check.hpp") for mutant in mutants_of(file)]

"""./run docs: rewrites the parts of the manual that come from the code. Each stands between
`<!-- include: KIND ARGUMENTS -->` and `<!-- end -->`, so the pages read whole on a code host."""

import argparse
import difflib
import json
import os
import re
import sys
import textwrap
from concurrent import futures
from pathlib import Path

from tools.jobs import CORES
from tools.manual import faults, sources
from tools.mutation import building

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
BLOCK = re.compile(r"^(<!-- include: (.*?) -->\n).*?^(?=<!-- end -->$)", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"echo '(\[.*?\])' \| chessboard solve([^|\n]*)")
MAX_PLAYED_SIDE = 30


def fenced(language: str, text: str) -> str:
    return f"```{language}\n{text}\n```"


def folded(title: str, *paragraphs: str) -> str:
    return "\n\n".join([f'<details markdown="1">\n<summary>{title}</summary>', *paragraphs,
                        "</details>"])


def wrapped(text: str) -> str:
    return textwrap.fill(text, 100, break_long_words=False, break_on_hyphens=False)


def address_of(text: str, faulty: str = "") -> str | None:
    """The board on the site, for the first `echo BOARD | chessboard solve FLAGS` in the text."""
    def spelled(board: str) -> str:
        return "-".join("".join(map(str, row)) for row in json.loads(board))

    command = COMMAND.search(text)
    if not command:
        return None
    rows = json.loads(command[1])
    if max(len(rows), len(rows[0])) > MAX_PLAYED_SIDE:
        return None
    values = {"board": spelled(command[1])}
    for flag, target, value in re.findall(r"--([\w-]+)(?: <\(echo '(.*?)'\)| (\w\S*))?",
                                          command[2]):
        if flag not in ("json", "explain"):
            values[flag] = spelled(target) if target else value or "1"
    values |= {"faulty": faulty} if faulty else {}
    return "play.md#" + "&".join(f"{key}={value}" for key, value in values.items())


class Block:
    """Each public method is a kind of block."""

    def __init__(self, page: Path, before: str) -> None:
        self._root = os.path.relpath(".", page.parent)
        self._section = before.rpartition("\n#")[2]

    def _link(self, text: str, file: str | Path) -> str:
        return f"[{text}]({os.path.normpath(f'{self._root}/{file}')})"

    def statement(self, name: str) -> str:
        return wrapped(f"**{sources.catalogue()[name].statement}**")

    def entry(self, name: str) -> str:
        return fenced("cpp", sources.catalogue()[name].source)

    def law(self, name: str) -> str:
        return fenced("cpp", sources.catalogue()[name].law)

    def theorem(self, name: str) -> str:
        return fenced("coq", sources.theorem(name) or sys.exit(f"{name} has no theorem."))

    def function(self, file: str, name: str) -> str:
        return fenced("cpp", sources.function(file, name))

    def report(self, name: str, faulty: str) -> str:
        return fenced("text", faults.report(name, faulty))

    def faulty_solvers(self) -> str:
        return "\n".join(["| Faulty solver | It | Caught by |", "|---|---|---|", *(
            f"| `{each.name}` | {each.mistake} | `{each.caught_by}` |"
            for each in faults.faulty_solvers().values())])

    def _fault(self, name: str, faulty: str) -> list[str]:
        report = faults.report(name, faulty)
        if faulty:
            intro = [wrapped(f"*A fault that it catches.* The solver `{faulty}` "
                             f"{faults.faulty_solvers()[faulty].mistake}.")]
        else:
            line = faults.wrong_lines()[name]
            intro = [f"*A fault that it catches.* One wrong line in "
                     f"{self._link(Path(line.file).name, line.file)}:",
                     fenced("diff", f"- {line.right}\n+ {line.wrong}")]
        here, *puzzle = [line for line in report.splitlines()[2:]
                         if not line.startswith(("ask the library", "function:"))]
        address = address_of(report, faulty)
        return [*intro, fenced("text", "\n".join([wrapped(here.strip()), *puzzle])),
                *([f"[Open this {'fault' if faulty else 'board'}]({address})."] if address else [])]

    def evidence(self, name: str, faulty: str = "") -> str:
        """The end of an invariant's section. The first command in that section is its example."""
        example = address_of(self._section) or sys.exit(f"{name} has no example to play with.")
        file = sources.catalogue()[name].file
        return "\n\n".join([
            f"[Play with the example]({example}).", *self._fault(name, faulty),
            folded("The law, in C++", self.law(name), f"From {self._link(file.name, file)}."),
            folded("The theorem, in Coq", self.theorem(name),
                   f"From {self._link(sources.THEOREMS.name, sources.THEOREMS)}.")
            if sources.theorem(name) else "It is tested, and not proved."])


def refreshed(page: Path) -> str:
    text = page.read_text()

    def fill(block: re.Match[str]) -> str:
        kind, *arguments = block[2].split()
        return f"{block[1]}\n{getattr(Block(page, text[:block.start()]), kind)(*arguments)}\n\n"

    return BLOCK.sub(fill, text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run docs", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if it would")
    check = parser.parse_args().check
    building.precompile_headers(building.RELEASE)
    with futures.ThreadPoolExecutor(CORES) as pool:
        stale = {page: text for page, text in zip(PAGES, pool.map(refreshed, PAGES))
                 if text != page.read_text()}
    for page, text in stale.items():
        if check:
            print(*difflib.unified_diff(page.read_text().splitlines(), text.splitlines(), str(page),
                                        "the code", lineterm=""), sep="\n")
        else:
            page.write_text(text)
        print(f"{page} is out of date: run ./run docs" if check else f"Rewrote {page}")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())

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
from typing import Any

from tools.jobs import CORES
from tools.manual import faults, sources, standing

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
# A theorem is shown with its law. These two are the argument itself.
SHOWN_THEOREMS = ("descent", "minimal")
BLOCK = re.compile(r"^(<!-- include: (.*?) -->\n).*?^(?=<!-- end -->$)", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"echo '(\[.*?\])' \| chessboard solve([^|\n]*)")


def fenced(language: str, text: str) -> str:
    return f"```{language}\n{text}\n```"


def folded(title: str, *paragraphs: str) -> str:
    return "\n\n".join([f'<details markdown="1">\n<summary>{title}</summary>', *paragraphs,
                        "</details>"])


def wrapped(text: str) -> str:
    return textwrap.fill(text, 100, break_long_words=False, break_on_hyphens=False)


def address(board: list[str], values: dict[str, str]) -> str | None:
    """The board on the site. The keys are the flags of `chessboard solve`."""
    if max(len(board), len(board[0])) > sources.max_played_side():
        return None
    return "play.md#" + "&".join(f"{key}={value}" for key, value in
                                 {"board": "-".join(board), **values}.items())


def address_of_example(text: str) -> str | None:
    """For the first `echo BOARD | chessboard solve FLAGS` in the text."""
    def rows(board: str) -> list[str]:
        return ["".join(map(str, row)) for row in json.loads(board)]

    command = COMMAND.search(text)
    return address(rows(command[1]), {
        flag: "-".join(rows(target)) if target else value or "1" for flag, target, value in
        re.findall(r"--([\w-]+)(?: <\(echo '(.*?)'\)| (\w\S*))?", command[2])
        if flag not in ("json", "explain")}) if command else None


def flags_of(finding: dict[str, Any]) -> dict[str, str]:
    def spelled(value: object) -> str:
        if isinstance(value, list):
            return ",".join("-".join(map(str, item)) if isinstance(item, list) else str(item)
                            for item in value) or "none"
        return "1" if value is True else str(value)

    return {key.replace("_", "-"): spelled(value) for key, value in finding["rules"].items()
            if key.endswith("_pairs") or (value and value != "lines" and key != "target")}


def address_of_fault(finding: dict[str, Any], faulty: str) -> str | None:
    target = {"to": "-".join(finding["to"])} if "to" in finding else {}
    return address(finding["board"], flags_of(finding) | target | {"faulty": faulty})


def rules_in_words(finding: dict[str, Any]) -> str:
    flags = [f"--{key}" if finding["rules"][key.replace("-", "_")] is True else f"--{key} {value}"
             for key, value in flags_of(finding).items()]
    parts = [*([f"`{' '.join(flags)}`"] if flags else []),
             *([f"the target `{'/'.join(finding['to'])}`"] if "to" in finding else [])]
    return f", with {' and '.join(parts)}," if parts else ""


def fault_in_words(name: str, faulty: str) -> str:
    report, finding = faults.caught(name, faulty)
    here = report.splitlines()[2].strip().removeprefix("Here ")
    start = f"It catches `{faulty}`, which {faults.faulty_solvers()[faulty].mistake}."
    if "\nearlier " in report:  # No one board shows it.
        return start
    # A law about several boards may break on one that the solver gets right.
    right = re.escape(report.rpartition("right answer: ")[2])
    if re.match(rf"it (solves|answers {right}[, ])", here):
        report, finding = faults.caught("plain-solver", faulty)
        here = report.splitlines()[2].strip().removeprefix("Here ")
    puzzle = json.loads(finding)
    link = address_of_fault(puzzle, faulty) or sys.exit(f"{faulty} fails on too large a board.")
    return f"{start} On [`{'/'.join(puzzle['board'])}`]({link}){rules_in_words(puzzle)} {here}"


class Block:
    """Each public method is a kind of block."""

    def __init__(self, page: Path, before: str) -> None:
        self._root = os.path.relpath(".", page.parent)
        self._section = before.rpartition("\n#")[2]

    def _link(self, text: str, file: str | Path) -> str:
        return f"[{text}]({os.path.normpath(f'{self._root}/{file}')})"

    def statement(self, name: str) -> str:
        return wrapped(f"**{sources.catalogue()[name].statement}**")

    def theorem(self, name: str) -> str:
        return fenced("coq", (sources.theorem(name) or sys.exit(f"{name} has no theorem.")).text)

    def function(self, file: str, name: str) -> str:
        return fenced("cpp", sources.function(file, name))

    def report(self, name: str, faulty: str) -> str:
        return fenced("text", faults.caught(name, faulty).report)

    def evidence(self, name: str, faulty: str) -> str:
        """The end of an invariant's section. The first command in that section is its example."""
        example = address_of_example(self._section) or sys.exit(f"{name} has no example.")
        entry = sources.catalogue()[name]
        theorem = sources.theorem(name)
        links = [f"[Example]({example})", self._link("law", f"{entry.file}#L{entry.line}")]
        links += [self._link("theorem", f"{sources.THEOREMS}#L{theorem.line}")] if theorem else []
        is_shown = entry.helpers() <= sources.explained_helpers()
        return "\n\n".join([
            wrapped(fault_in_words(name, faulty)), wrapped(standing.of(name)),
            ", ".join(links) + ".",
            *([folded("The law, in C++", fenced("cpp", entry.law))] if is_shown else []),
            *([folded("The theorem, in Coq", fenced("coq", theorem.text))]
              if theorem and (is_shown or name in SHOWN_THEOREMS) else [])])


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
    standing.rows()  # Before the threads, so that Coq runs once.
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

"""What the report says of this project, beside the results of a run."""

import re
from pathlib import Path

from report import measured
from report.data import Project

ROOT = Path(__file__).parents[2]
OUT = Path("build/verify")


def listed_under(heading: str) -> list[str]:
    """A list of the page on proofs, as plain text. It stands there once, for readers of both."""
    section = (ROOT / "docs/proofs.md").read_text().split(f"# {heading}\n")[1].partition("\n#")[0]
    return [re.sub(r"[`*]|\[|\]\(.*?\)", "", " ".join(item.split()))
            for item in re.findall(r"^- (.*(?:\n  .*)*)", section, re.MULTILINE)]


def ours() -> Project:
    places = {match[1]: (file, number) for folder in ("invariants", "self_tests")
              for file in sorted((ROOT / "properties" / folder).glob("*.cpp"))
              for number, line in enumerate(file.read_text().splitlines(), 1)
              if (match := re.search(r'\.name = "([\w-]+)"', line))}
    return Project("chessboard", OUT, "./run verify STAGE", trusted=listed_under("Trusted"),
                   only_tested=listed_under("Only tested"), measures=list(measured.TITLES),
                   places=places)

"""What the report says of this project, beside the results of a run."""

import re
from pathlib import Path

from report import measured
from report.data import Project

ROOT = Path(__file__).parents[2]
OUT = Path("build/verify")
MANUAL = "../../docs/"


def listed_under(heading: str) -> list[str]:
    """A list of the page on soundness, as plain text. It stands there once, for readers of both."""
    page = (ROOT / "docs/soundness.md").read_text()
    section = page.split(f"# {heading}\n")[1].partition("\n#")[0]
    return [re.sub(r"[`*]|\[|\]\(.*?\)", "", " ".join(item.split()))
            for item in re.findall(r"^- (.*(?:\n  .*)*)", section, re.MULTILINE)]


def first_sentence(source: Path) -> str:
    comment = source.read_text().partition("\n\n")[0].replace("//", "")
    return re.split(r"(?<=\.) ", " ".join(comment.split()))[0]


def ours() -> Project:
    places = {match[1]: (file, number) for folder in ("invariants", "self_tests")
              for file in sorted((ROOT / "properties" / folder).glob("*.cpp"))
              for number, line in enumerate(file.read_text().splitlines(), 1)
              if (match := re.search(r'\.name = "([\w-]+)"', line))}
    return Project("chessboard", OUT, "./run verify STAGE", trusted=listed_under("Trusted"),
                   only_tested=listed_under("Only tested"), measures=list(measured.TITLES),
                   places=places, manual=MANUAL,
                   targets={file.stem: first_sentence(file) for file in ROOT.glob("fuzz/*.cpp")})

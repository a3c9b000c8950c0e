"""Tables from the slow commands. The report shows one only for the source that it measured."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

FOLDER = Path("build/measured")
UNKNOWN = "unknown"
# By the command that measures it.
TITLES = {"coverage": "Coverage", "mutate": "Mutation", "fuzz --faulty": "Finding faulty solvers"}


@dataclass
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str


def git(*arguments: str) -> bytes:
    if not shutil.which("git"):
        return b""
    return subprocess.run(["git", *arguments], capture_output=True, check=False).stdout


def commit() -> str:
    """With a digest of any changes since, so that two states of the source never share a name."""
    head = git("rev-parse", "--short=12", "--verify", "HEAD").decode().strip()
    if not head or not git("ls-files"):  # Or a copy that lies in another project's folder.
        return UNKNOWN
    new_files = git("ls-files", "-z", "--others", "--exclude-standard").decode().split("\0")
    changes = git("diff", "--binary", "HEAD") + b"".join(
        name.encode() + Path(name).read_bytes() for name in new_files if Path(name).is_file())
    return f"{head} with changes {hashlib.sha256(changes).hexdigest()[:8]}" if changes else head


def file_of(command: str) -> Path:
    return FOLDER / f"{command.replace(' --', '-')}.json"


def save(command: str, source: str, table: Table) -> None:
    """`source` is what `commit` said before the measuring began."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    file_of(command).write_text(json.dumps({"commit": source, "table": asdict(table)}, indent=1))


def load(command: str, source: str) -> Table | None:
    if source == UNKNOWN or not file_of(command).exists():
        return None
    saved = json.loads(file_of(command).read_text())
    return Table(**saved["table"]) if saved["commit"] == source else None

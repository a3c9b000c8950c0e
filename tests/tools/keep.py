"""./run fuzz --keep: from what a fuzzer left, here or in CI, to a test that stays."""

import hashlib
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools import libfuzzer
from tools.jobs import build

FINDINGS = Path("fuzz/findings")
KEPT = "regression-"
# libFuzzer's names for its findings. ClusterFuzzLite puts a .summary beside each.
FINDING = re.compile(r"(crash|timeout|oom|leak)-[0-9a-f]+")


def inputs_in(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each with its whole path. A folder or a zip file may hold many, and other files too."""
    if path.is_dir():
        yield from ((str(file), file.read_bytes()) for file in sorted(path.rglob("*"))
                    if FINDING.fullmatch(file.name))
    elif path.suffix == ".zip":
        try:
            with zipfile.ZipFile(path) as archive:
                yield from [(f"{path}/{name}", archive.read(name)) for name in archive.namelist()
                            if FINDING.fullmatch(Path(name).name)]
        except zipfile.BadZipFile as error:
            refuse(f"{path}: {error}")
    else:
        yield str(path), path.read_bytes()


def refuse(message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(2)


def target_in(path: str) -> str:
    """The last folder or archive named after one, as findings/lines or crashes-fuzz_lines."""
    named = [target for part in Path(path).parent.parts for target in libfuzzer.targets()
             if re.fullmatch(rf"(crashes-)?(fuzz_)?{target}( ?\(\d+\))?(\.zip)?", part)]
    if not named:
        refuse(f"{path}: its path names no target. Say which: ./run fuzz TARGET --keep FILE")
    return named[-1]


def keep_one(target: str, data: bytes) -> None:
    """Bytes mean a puzzle only to today's decoder, so the puzzle itself is kept beside them."""
    name = hashlib.sha1(data).hexdigest()[:12]
    kept = [libfuzzer.CORPUS / target / (KEPT + name)]
    kept[0].write_bytes(data)
    if libfuzzer.OF_PROOFS.get(target) != "engine" and not libfuzzer.dictionary(target).exists():
        build("sanitize", libfuzzer.needs([target]), f"fuzz_{target}")
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(data)
            _, found = libfuzzer.replay(target, Path(file.name))
        for puzzle in [*filter(None, found.by(3, "broken")), *found.by(1, "decoded")][:1]:
            kept.append(FINDINGS / f"{target}-{name}.json")
            kept[-1].write_text(puzzle)
    print(f"Kept as {' and '.join(map(str, reversed(kept)))}. Commit that; "
          "`./run test` replays it.")


def main(target: str | None, path: Path) -> int:
    inputs = [(target or target_in(name), data) for name, data in inputs_in(path)]
    if not inputs:
        refuse(f"{path} holds no finding: no file is named crash-, timeout-, oom- or leak-")
    for each in inputs:
        keep_one(*each)
    return 0

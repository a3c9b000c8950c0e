"""Time and memory of `chessboard solve` on large files, as Markdown tables.

Usage: python3 tests/bench/files.py PATH_TO_CHESSBOARD

Every board is solvable, so all of it is read and scanned. Files are read from the page cache. A
time is the least CPU time, user plus system, of several runs.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

MIB = 2**20
SHAPES = {"square": (16_000, 16_000), "tall": (2**24, 2), "wide": (2, 2**24)}


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mib: float


@dataclass(frozen=True)
class Form:
    """How to write 8 cells; what ends a row in place of its last `trim` bytes; the header."""

    eight: Callable[[str], bytes]
    trim: int = 0
    row_end: bytes = b"\n"
    header: str = ""


COMPACT = Form(str.encode)
CSV = Form(lambda cells: ",".join(cells).encode() + b",", trim=1)
P4 = Form(lambda cells: bytes([int(cells, 2)]), row_end=b"", header="P4\n{columns} {rows}\n")


def repeat(file: BinaryIO, unit: bytes, times: int) -> None:
    """Writes in small blocks: a child's peak memory starts from the size of this process."""
    block = max(1, 2**16 // len(unit))
    for done in range(0, times, block):
        file.write(unit * min(block, times - done))


def write_board(path: Path, form: Form, rows: int, columns: int) -> None:
    """Lines of both axes run 0, 1, 1, 0, ... A side is 2 or a multiple of 8."""
    units = [form.eight(cells[:columns]) for cells in ("01100110", "10011001")]
    with path.open("wb") as file:
        file.write(form.header.format(rows=rows, columns=columns).encode())
        ends = [unit[: len(unit) - form.trim] + form.row_end for unit in units]
        if columns == 2:
            repeat(file, ends[0] + ends[1] + ends[1] + ends[0], rows // 4)
            return
        for row in range(rows):
            colour = (row + 1) // 2 % 2
            repeat(file, units[colour], columns // 8 - 1)
            file.write(ends[colour])


def run(command: list[str]) -> Cost:
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if child.returncode != 0 or output.read(1) == b"-":
            sys.exit(f"{' '.join(command)} failed, or found no solution")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(command: list[str], runs: int) -> Cost:
    costs = [run(command) for _ in range(runs)]
    return Cost(min(cost.seconds for cost in costs), max(cost.peak_mib for cost in costs))


def judged(figure: float, limit: float) -> str:
    return f"{figure:.1f} | {limit:.1f}{'' if figure <= limit else ' MISSED'}"


def memory(cost: Cost, rows: int, columns: int) -> str:
    packed_mib = rows * ((columns + 63) // 64) * 8 / MIB
    return judged(cost.peak_mib, 1.25 * packed_mib + 32)


def heading(*names: str) -> None:
    print(f"\n| {' | '.join(names)} |\n{'|---' * len(names)}|")


def against_wc(chessboard: str, path: Path) -> None:
    heading("File", "MB", "`solve` ms", "`wc -l` ms", "Ratio", "Target", "Peak MiB", "Limit")
    for name, form, side, target in (
        ("Compact grid", COMPACT, 16_432, 4),
        ("CSV", CSV, 12_248, 6),
        ("P4", P4, 49_000, 8),
    ):
        write_board(path, form, side, side)
        counting = measure(["wc", "-l", str(path)], runs=5)
        solving = measure([chessboard, "solve", str(path)], runs=5)
        print(
            f"| {name}, {side:,} a side | {path.stat().st_size / 1e6:.0f} "
            f"| {solving.seconds * 1e3:.0f} | {counting.seconds * 1e3:.0f} "
            f"| {judged(solving.seconds / counting.seconds, target)} "
            f"| {memory(solving, side, side)} |",
            flush=True,
        )


def growth(chessboard: str, path: Path) -> None:
    heading("Compact grid", "Cells", "Size", "ms", "ns a cell", "Peak MiB", "Limit")
    for name, largest in SHAPES.items():
        for times in (1, 10, 100):
            scale = (times / 100) ** (0.5 if name == "square" else 1)
            rows, columns = (max(2, int(side * scale) // 8 * 8) for side in largest)
            write_board(path, COMPACT, rows, columns)
            cost = measure([chessboard, "solve", str(path)], runs=1 if times == 100 else 3)
            print(
                f"| {name} | {times}× | {rows:,} × {columns:,} | {cost.seconds * 1e3:.0f} "
                f"| {cost.seconds * 1e9 / (rows * columns):.2f} | {memory(cost, rows, columns)} |",
                flush=True,
            )


def batches(chessboard: str, path: Path) -> None:
    heading("Batch of 30 × 30", "MB", "µs a line", "Peak MiB")
    board = [[(row // 15 + column // 15) % 2 for column in range(30)] for row in range(30)]
    for lines in (10_000, 100_000):
        with path.open("wb") as file:
            repeat(file, f"{board}\n".replace(" ", "").encode(), lines)
        cost = measure([chessboard, "solve", "--batch", str(path)], runs=2)
        print(
            f"| {lines:,} lines | {path.stat().st_size / 1e6:.0f} "
            f"| {cost.seconds * 1e6 / lines:.1f} | {cost.peak_mib:.1f} |"
        )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        for table in (against_wc, growth, batches):
            table(os.path.abspath(sys.argv[1]), Path(folder) / "board")
    print(f"\nPeaks include what a child inherits: `true` shows {run(['true']).peak_mib:.1f} MiB.")


if __name__ == "__main__":
    main()

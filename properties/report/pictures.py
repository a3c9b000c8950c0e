"""The drawings of report.html, as inline SVG."""

import math
from collections.abc import Sequence

from report.data import Drawn

STEP = 15
MARGIN = 52
OCTAVES = 19  # Sides are drawn up to 2^18.


def board(rows: Sequence[str]) -> str:
    """From rows of 0 and 1. Small cells have no room for their digit."""
    size = max(4, min(40, 640 // max(len(rows), len(rows[0]))))
    parts = []
    for top, row in enumerate(rows):
        for left, cell in enumerate(row):
            digit = (f'<text x="{(left + 0.5) * size}" y="{(top + 0.5) * size + 4}">{cell}</text>'
                     if size >= 14 else "")
            parts.append(f'<g class="cell-{cell}"><rect x="{left * size}" y="{top * size}" '
                         f'width="{size}" height="{size}"/>{digit}</g>')
    width, height = len(rows[0]) * size, len(rows) * size
    return (f'<svg class="board" role="img" aria-label="the board" width="{width}" '
            f'viewBox="0 0 {width} {height}">{"".join(parts)}</svg>')


def sizes(drawn: Sequence[Drawn], most: int) -> str:
    """A dot for each range of rows and columns. It grows with the logarithm of its count."""
    def at(side: int) -> float:
        return (math.log2(side) + 0.5) * STEP

    length = OCTAVES * STEP
    parts = []
    for side in (8 ** power for power in range(7)):
        label = f"{side // 1024}K" if side >= 1024 else str(side)
        x, y = MARGIN + at(side), length - at(side)
        parts.append(f'<path d="M{x} 0v{length}M{MARGIN} {y}h{length}"/>'
                     f'<text x="{x}" y="{length + 14}">{label}</text>'
                     f'<text class="left" x="{MARGIN - 4}" y="{y + 4}">{label}</text>')
    parts += [f'<text x="{MARGIN + length / 2}" y="{length + 32}">columns</text>',
              f'<text transform="translate(10 {length / 2}) rotate(-90)">rows</text>']
    for each in drawn:
        radius = 1.5 + (STEP / 2 - 1.5) * math.log(each.count) / math.log(max(most, 2))
        parts.append(f'<circle class="{each.verdict}" cx="{MARGIN + at(each.columns)}" '
                     f'cy="{length - at(each.rows)}" r="{radius:.1f}"><title>{each.count:,} with '
                     f'{each.rows:,} to {2 * each.rows - 1:,} rows and {each.columns:,} to '
                     f'{2 * each.columns - 1:,} columns</title></circle>')
    return (f'<svg class="plot" role="img" aria-label="puzzles by rows and columns" '
            f'viewBox="0 0 {MARGIN + length + 12} {length + 38}">{"".join(parts)}</svg>')

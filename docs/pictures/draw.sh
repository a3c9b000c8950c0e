#!/usr/bin/env bash
# Draws the manual's pictures into a folder (by default this one), with `chessboard` from the PATH.
set -euo pipefail
cd "${1:-$(dirname "$0")}"

draw() { chessboard solve --svg "$1.svg" "${@:3}" <<<"$2" >/dev/null; }

draw two-swaps '["0110","0110","1001","1001"]'
draw odd-rectangle '["011","100","110"]'
draw unbalanced '["011","011","011"]'
draw nearest '["1110","0110","1001","1001"]' --nearest
draw detour '["0011"]' --column-pairs 0-1,0-2

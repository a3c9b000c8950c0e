#!/usr/bin/env bash
# Checks every Coq proof from scratch, in a temporary folder under BUILD_DIR.
# Prints `coq<TAB>invariant<TAB>1` for each proved invariant, and progress on standard error.
set -euo pipefail

# Each is the theorem of that name in Theorems.v, with underscores for hyphens.
invariants=(two-patterns even-rectangles balance solvable parity axes-add verdict-kept zero one-step
  descent minimal symmetry diameter restriction pinned-lines cell-count cell-distance nearest-zero
  nearest-kept)
# Every other file must be imported by this one, directly or not, or coqchk would never see it.
root=Examples

say() { echo "coq: $*" >&2; }
fail() { say "$@"; exit 1; }

if (($# != 1)); then
  echo "usage: $0 BUILD_DIR" >&2
  exit 2
fi
mkdir -p -- "$1"
work=$(mktemp -d "$(realpath -- "$1")/coq.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$(dirname -- "${BASH_SOURCE[0]}")"
find . -name '*.v' -exec cp --parents -t "$work" {} +
cd "$work"

coqdep -R . Chessboard -sort "$root.v" | xargs realpath --relative-to=. > imported
if stray=$(find . -name '*.v' -printf '%P\n' | grep -vxFf imported); then
  fail "not imported by $root.v: $stray"
fi

while read -r file; do
  say "compiling $file"
  coqc -q -R . Chessboard "$file" >&2
done < imported

for name in "${invariants[@]}"; do
  echo "Check ltac:(let t := type of Chessboard.Theorems.${name//-/_} in exact t) : Prop."
done | cat <(echo "Require Chessboard.Theorems.") - > Named.v
coqc -q -R . Chessboard Named.v > /dev/null || fail "an invariant has no theorem of its name"

say "rechecking with coqchk, the standard library included"
coqchk -silent -o -R . Chessboard "Chessboard.$root" > summary 2>&1 ||
  fail "coqchk refused: $(cat summary)"
# An Admitted proof shows here as an axiom. The other three lines are ways to switch checks off.
for heading in 'Axioms' 'relying on type-in-type' 'relying on unsafe (co)fixpoints' \
  'whose positivity is assumed'; do
  grep -qF "$heading: <none>" summary || fail "the proofs assume something: $(cat summary)"
done

printf 'coq\t%s\t1\n' "${invariants[@]}"

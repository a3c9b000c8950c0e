#!/usr/bin/env bash
# Checks the Coq proofs under BUILD_DIR, redoing only what a change calls for.
# Prints `proved<TAB>Coq<TAB>INVARIANT<TAB>FAMILY` for each row of Coverage.v, and progress on
# standard error.
set -euo pipefail

# Every other file must be imported by one of these, directly or not, or coqchk would never see it.
roots=(Coverage Examples)
library=(-R . Chessboard)

say() { echo "coq: $*" >&2; }
fail() { say "$@"; exit 1; }

# Runs in the source folder, and writes nothing.
check_file_lists() {
  local present imported odd
  present=$(find . -name '*.v' -printf '%P\n' | sort)
  odd=$(grep '\.v$' _CoqProject | sort | comm -23 - <(echo "$present"))
  [[ -z $odd ]] || fail "in _CoqProject, but missing: $odd"
  imported=$(coqdep "${library[@]}" -sort "${roots[@]/%/.v}" | xargs realpath --relative-to=.)
  odd=$(sort -u <<< "$imported" | comm -13 - <(echo "$present"))
  [[ -z $odd ]] || fail "not imported by any of ${roots[*]/%/.v}: $odd"
  odd=$(grep '\.v$' _CoqProject | sort | comm -13 - <(echo "$present"))
  [[ -z $odd ]] || fail "not in _CoqProject: $odd"
}

# Coq writes beside its input, so it works on copies. A copy is renewed when its content differs,
# whatever its date. Another list of files, or another Coq, starts afresh: no stale .vo survives.
copy_sources() {
  local setup file
  setup=$(coqc --version && cat _CoqProject)
  if [[ ! -f $work/setup || $(< "$work/setup") != "$setup" ]]; then
    rm -rf -- "$work"
    mkdir -- "$work"
    echo "$setup" > "$work/setup"
  fi
  { echo _CoqProject; grep '\.v$' _CoqProject; } | while read -r file; do
    cmp -s "$file" "$work/$file" || install -D -m 644 "$file" "$work/$file"
  done
}

compile() {
  [[ -f Makefile ]] || coq_makefile -f _CoqProject -o Makefile >&2
  make --no-print-directory -j "$(nproc)" | sed -u '/Nothing to be done/d' >&2 ||
    fail "a file does not compile"
}

# Coverage.v holds a theorem to its claim only if it uses it. Coq lists each use in the .glob file.
check_theorems_are_used() {
  local unused
  unused=$(comm -23 <(awk '$1 == "prf" || $1 == "thm" { print $4 }' Theorems.glob | sort -u) \
    <(awk '$2 == "Chessboard.Theorems" { print $4 }' Coverage.glob | sort -u))
  [[ -z $unused ]] || fail "not used by Coverage.v: $unused"
}

print_rows() {
  local invariant family
  printf '%s\n' 'From Coq Require Import String.' 'From Chessboard Require Import Coverage.' \
    'Open Scope string_scope.' 'Goal True. print_rows. Abort.' > Rows.v
  coqc -q "${library[@]}" Rows.v | tr -d '"' | while read -r invariant family; do
    grep -qE "^(prf|thm) \S+ <> ${invariant//-/_}$" Theorems.glob ||
      fail "no theorem has the name of $invariant"
    printf 'proved\tCoq\t%s\t%s\n' "$invariant" "$family"
  done
}

recheck() {
  local heading
  say "rechecking with coqchk, the standard library included"
  coqchk -silent -o "${library[@]}" "${roots[@]/#/Chessboard.}" > summary 2>&1 ||
    fail "coqchk refused: $(cat summary)"
  # An Admitted proof shows here as an axiom. The other three lines are ways to switch checks off.
  for heading in 'Axioms' 'relying on type-in-type' 'relying on unsafe (co)fixpoints' \
    'whose positivity is assumed'; do
    grep -qF "$heading: <none>" summary || fail "the proofs assume something: $(cat summary)"
  done
}

if (($# != 1)); then
  echo "usage: $0 BUILD_DIR" >&2
  exit 2
fi
mkdir -p -- "$1"
work=$(realpath -- "$1")/project
script=$(realpath -- "${BASH_SOURCE[0]}")
exec 9> "$work.lock"
flock 9

cd "$(dirname -- "$script")"
check_file_lists
copy_sources
cd "$work"
compile

# The file `passed` names what last passed all that follows, and `rows` is what that proves.
compiled=$(sha256sum < "$script" && sed -n 's/\.v$/.vo/p' _CoqProject | xargs sha256sum)
if [[ ! -s rows || ! -f passed || $(< passed) != "$compiled" ]]; then
  rm -f passed
  check_theorems_are_used
  print_rows > rows
  [[ -s rows ]] || fail "Coverage.v has no rows"
  recheck
  echo "$compiled" > passed
fi
cat rows
printf 'scope\tCoq\tof the model, for every size, with no axiom\n'

#!/usr/bin/env bash
# Shows that check.sh can fail. Each control spoils a copy of the proofs in one way, and check.sh
# must refuse it for the right reason. The copies start from what is compiled under BUILD_DIR.
set -euo pipefail

fail() { echo "controls: $*" >&2; exit 1; }

if (($# != 1)); then
  echo "usage: $0 BUILD_DIR" >&2
  exit 2
fi
proofs=$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")
"$proofs/check.sh" "$1" > /dev/null || fail "the proofs fail as they stand"
build=$(realpath -- "$1")
scratch=$(mktemp -d "$build/controls.XXXXXX")
trap 'rm -rf -- "$scratch"' EXIT

# refused NAME MESSAGE COMMAND...: once COMMAND has run in a copy, check.sh fails with MESSAGE.
refused() {
  local name=$1 message=$2 copy rows
  shift 2
  copy=$(mktemp -d "$scratch/XXXXXX")
  cp -R -- "$proofs" "$copy/source"
  flock "$build/project.lock" cp -a -- "$build/project" "$copy/project"
  (cd "$copy/source" && "$@")
  if rows=$("$copy/source/check.sh" "$copy" 2> "$copy/log") || [[ -n $rows ]]; then
    fail "ACCEPTED: $name"
  fi
  grep -qF -- "$message" "$copy/log" ||
    fail "$name is refused, but not with '$message': $(cat "$copy/log")"
  echo "refused: $name"
}

append() { echo "$2" >> "$1"; }

# restate THEOREM STATEMENT PROOF. The new theorem is true, so only Coverage.v can object.
restate() {
  sed -i "/^Theorem $1 /,/Qed\.\$/d" Theorems.v
  append Theorems.v "Theorem $1 : $2. Proof. $3. Qed."
}

add_stray_file() {
  append lemmas/Stray.v 'Axiom unseen : False.'
  append _CoqProject lemmas/Stray.v
}

delete_lemmas() {
  rm "lemmas/$1.v"
  sed -i "/^lemmas\/$1\.v\$/d" _CoqProject
}

# How make names the file that failed.
in_coverage='Coverage.vo]'

refused 'an emptied theorem' "$in_coverage" restate parity True 'exact I'
refused 'a false premise' "$in_coverage" restate zero \
  'forall m n r b, False -> 0 < m -> 0 < n -> (solve m n r b = Some 0 <-> goal m n r b)' \
  'intros m n r b []'
refused 'a theorem narrowed to line swaps' "$in_coverage" restate zero \
  'forall m n r b, swaps_lines r -> 0 < m -> 0 < n -> (solve m n r b = Some 0 <-> goal m n r b)' \
  'intros m n r b _ Hm Hn; apply (solve_measures Hm Hn)'
refused 'a family that is claimed and not proved' "$in_coverage" \
  sed -i 's/^Definition line_rules := \[/&Nearest; /' Coverage.v
refused 'a theorem that Coverage.v does not use' 'not used by Coverage.v: extra' \
  append Theorems.v 'Theorem extra : True. Proof. exact I. Qed.'
refused 'a row with no theorem of its name' 'no theorem has the name of census' \
  sed -i 's/Entry "zero"/Entry "census"/' Coverage.v
refused 'a stray file' 'not imported by' add_stray_file
refused 'a deleted file whose .vo is still there' 'Distance.vo]' delete_lemmas Counting
refused 'an Admitted' 'the proofs assume something' \
  append Examples.v 'Lemma unproved : False. Admitted.'

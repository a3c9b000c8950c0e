"""./run properties: the invariants as RapidCheck properties."""

import argparse
import difflib
import os
import random
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from report import ctest, data, evidence, tables
from tools.jobs import build, positive

# The one invariant that needs Coq and OCaml. It runs only when it is named, and with the proofs.
MODEL = "coq-model"


def invariants() -> list[str]:
    return ctest.names("build", "-L", "^properties$")


def seed_from(option: str | None, default: int) -> str:
    """The first that is given: --seed, a seed in RC_PARAMS, CHESSBOARD_SEED."""
    in_parameters = re.findall(r"\bseed\s*=\s*[\"']?([^\s\"']*)", os.environ.get("RC_PARAMS", ""))
    seed = (option or "".join(in_parameters[-1:]) or os.environ.get("CHESSBOARD_SEED") or
            str(default))
    if not (seed.isascii() and seed.isdecimal() and int(seed) < 2**64):
        print(f"The seed must be a whole number from 0 to 2^64 - 1, not {seed!r}.", file=sys.stderr)
        sys.exit(2)
    return seed


def run(names: Sequence[str], seed: str, cases: int | None, ledger: Path,
        *limits: str) -> list[ctest.Test]:
    """What is chosen here goes after the caller's RC_PARAMS, and so wins."""
    parameters = os.environ.get("RC_PARAMS", "")
    parameters += f" seed={seed}" if "seed" in parameters else ""
    parameters += f" max_success={cases}" if cases else ""
    env = {"RC_PARAMS": parameters.strip(), "CHESSBOARD_SEED": seed,
           evidence.VARIABLE: str(ledger.resolve())}
    tests = ctest.run("build", ["-R", f"^({'|'.join(names)})$", *limits], env,
                      ledger.with_suffix(".xml"))
    for test in tests:
        if test.failed and "\nreproduce: " not in test.output:  # It died before it could say so.
            before = data.assignments(RC_PARAMS=env["RC_PARAMS"])
            test.output += (f"\nIt crashed or hung.\n"
                            f"reproduce: {before}./run properties {test.name} --seed {seed}")
    return tests


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="./run properties", description=__doc__,
        epilog="RapidCheck's own RC_PARAMS is obeyed. CHESSBOARD_FAULTY=NAME tests a solver that "
               "is wrong on purpose. docs/properties.md has examples.")
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="an invariant as the manual spells it (default: all but coq-model)")
    parser.add_argument("--cases", type=positive, metavar="N", help="for each (default 1000)")
    parser.add_argument("--seed", metavar="N", help="default: a new one")
    parser.add_argument("--distribution", action="store_true",
                        help="show each property's cases by size, rules and verdict")
    options = parser.parse_intermixed_args()
    seed = seed_from(options.seed, random.randrange(2**32))

    build("release", ["rapidcheck"], "properties_test")
    known = [*invariants(), MODEL]
    for name in options.names:
        if name not in known:
            close = difflib.get_close_matches(name, known, 1)
            parser.error(f"no invariant is called {name!r}. " + (
                f"Did you mean {close[0]}?" if close else f"There are: {', '.join(known)}"))
    if MODEL in options.names:
        build("release", ["rapidcheck", "provers"], "model_test")

    print(f"seed {seed}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        ledger = Path(folder, "evidence.tsv")
        tests = run(options.names or invariants(), seed, options.cases, ledger)
        found = evidence.Evidence([ledger])
    if not found.checks():  # The program refused its settings, and said why.
        print(tests[0].output.strip(), file=sys.stderr)
        return 2
    ctest.print_failures(tests)
    broken = [test.name for test in tests if test.failed]
    if not broken and not found.by(2, "held"):
        print("No case ran: the invariants do not apply to this solver, or RC_PARAMS asks for "
              "none.", file=sys.stderr)
        return 2
    print("\n" + tables.invariant_table(found, ["properties"], broken))
    for name in found.checks() if options.distribution else []:
        if name in found.by(2, "held"):
            print("\n" + tables.distribution(found, name))
    verdict = f"FAILED: {', '.join(broken)}." if broken else "All held."
    print(f"\n{verdict} The seed was {seed}.")
    return 1 if broken else 0

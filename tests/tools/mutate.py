"""./run mutate: changes the library, the certificate's code or `check` in one place at a time, and
reports whether the first three stages of `./run verify` notice. Example tests count only for the
command."""

import argparse
import itertools
import json
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Sequence
from concurrent import futures
from pathlib import Path

from report import measured
from report.tables import markdown_table
from tools.jobs import CORES, build, empty_folder, shard
from tools.mutation import building, examining, schemata
from tools.mutation.building import NATIVE, RELEASE, SANITIZED, WORK, DoesNotCompile, Flavour
from tools.mutation.examining import FIRST_CASES, Check, Examiner
from tools.mutation.mutants import Mutant, all_mutants

RESULTS = WORK / "results.json"
REASONS = Path("tests/tools/mutation/equivalent_mutants.toml")
LAYERS = ("properties", "sweep", "corpus", "examples")
FATES = (*LAYERS, "hung", "equivalent", "speed", "untestable", "avx512", "survived",
         "does not compile")


def programs_of(checks: Sequence[Check]) -> list[str]:
    return sorted({check.program for check in checks})


class Trial:
    """Takes a mutant through the checks, from the cheapest to the dearest."""

    def __init__(self, mutants: Sequence[Mutant], quick: bool) -> None:
        self.first: list[Check] = []
        self.rest: list[Check] = []
        self.corpus: list[Check] = []
        self.command: list[Check] = []
        if any(mutant.is_in_the_command for mutant in mutants):
            build("release", ["rapidcheck", "readers", "command"], "command_laws",
                  "certificate_test", "chessboard_cli")
            self.command = examining.command_checks()
        if not all(mutant.is_in_the_command for mutant in mutants):
            build("release", ["rapidcheck"], "properties_test", "sweep")
            self.first = examining.property_checks(FIRST_CASES)
            if not quick:
                self.rest = [*examining.property_checks(1000), *examining.sweep_checks()]
                self.corpus = examining.corpus_checks()
        if self.corpus:
            build("sanitize", ["clang"], *programs_of(self.corpus))
        for flavour in (NATIVE, RELEASE, SANITIZED) if self.corpus else (NATIVE,):
            building.precompile_headers(flavour)
        self.examiner = Examiner(self.first + self.rest + self.corpus + self.command)
        self.schemata = empty_folder(WORK / "schemata")
        self.numbers: dict[Mutant, int] = {}

    def build_schema(self, mutants: Sequence[Mutant]) -> None:
        """For mutants of one file. Those that it cannot hold are later built one by one."""
        file = mutants[0].file
        first, rest = ((self.command, []) if mutants[0].is_in_the_command else
                       (self.first, self.rest))
        numbered = dict(enumerate(mutants, 1))
        while (schema := schemata.schema(file.read_text(), numbered))[1]:
            try:
                building.build_programs(file, schema[0], NATIVE, programs_of(first + rest),
                                        self.schemata / file)
            except DoesNotCompile as errors:
                for number in schemata.blamed(str(errors)) or list(numbered):
                    del numbered[number]
                continue
            if self.examiner.killer(mutants[0], first, self.schemata / file):
                sys.exit(f"With no mutant chosen, {self.schemata / file} fails its checks.")
            self.numbers |= {numbered[number]: number for number in schema[1]}
            break
        print(f"Built the mutants of {file}", flush=True)

    def killer(self, mutant: Mutant, flavour: Flavour, *rounds: Sequence[Check]) -> str | None:
        with tempfile.TemporaryDirectory(dir=WORK) as name:
            number = self.numbers.get(mutant, 0) if flavour is NATIVE else 0
            folder = self.schemata / mutant.file if number else Path(name)
            if not number and any(rounds):
                building.build_programs(mutant.file, mutant.source(), flavour,
                                        programs_of([*itertools.chain(*rounds)]), folder)
            return next(filter(None, (self.examiner.killer(mutant, checks, folder, number)
                                      for checks in rounds)), None)

    def fate_of(self, mutant: Mutant) -> str:
        first = [check for check in self.first if check.is_about(mutant)]
        on_every_set = [check for check in self.rest if "vector" in check.name
                        and "foreach_target" in mutant.file.read_text()]
        try:
            if mutant.is_in_the_command:
                return self.killer(mutant, NATIVE, self.command) or "survived"
            return (self.killer(mutant, NATIVE, first, self.rest) or
                    self.killer(mutant, RELEASE, on_every_set) or
                    self.killer(mutant, SANITIZED, self.corpus) or "survived")
        except DoesNotCompile:
            return "does not compile"


def listed_kinds(has_avx512: bool) -> dict[str, str]:
    """For each mutant that has a reason to survive on such a processor, the kind of reason."""
    return {key: kind for kind, entries in tomllib.loads(REASONS.read_text()).items()
            if not (kind == "avx512" and has_avx512)
            for entry in entries for key in entry["mutants"]}


def refuted(mutants: Sequence[Mutant], kinds: dict[str, str], results: dict[str, str]) -> list[str]:
    """Those that have a reason, and fail a check. One that hangs may be right, and only slow."""
    return [mutant.key for mutant in mutants
            if mutant.key in kinds and results[mutant.place] in LAYERS]


def summarise(fates: Counter[str], survivors: Sequence[Mutant], source: str) -> None:
    titles = {"properties": "killed by the properties", "sweep": "killed by the sweep",
              "corpus": "killed by the fuzz corpus", "hung": "made a check hang",
              "examples": "killed by the command's example tests",
              "speed": "changes only speed", "untestable": "needs too large a board to test",
              "avx512": "needs a processor with AVX-512 to test"}
    table = measured.Table(["fate", "mutants"],
                           [[titles.get(fate, fate), str(fates[fate])] for fate in FATES],
                           "A mutant is the code with one small change. These are from "
                           f"{' '.join(['./run mutate', *sys.argv[1:]])}.")
    measured.save("mutate", source, table)
    print("\n" + markdown_table(table.header, table.rows))
    for mutant in survivors:
        print(f"\nSurvived at {mutant.file}:{mutant.line}; add a check, or a reason to "
              f"{REASONS}:\n  {mutant.key}\n  was: {mutant.was.strip()}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run mutate", description=__doc__)
    parser.add_argument("--shard", type=shard, default=(1, 1), metavar="I/N")
    parser.add_argument("--file", action="append",
                        help="only these files, such as solver/axis.cpp or 'check/*'")
    parser.add_argument("--survivors", action="store_true",
                        help="run only the mutants that no earlier run has killed")
    parser.add_argument("--listed", action="store_true",
                        help="also run the mutants that have a reason to survive, and fail if one "
                             "is killed")
    parser.add_argument("--quick", action="store_true",
                        help=f"try only the first {FIRST_CASES} cases of each property")
    options = parser.parse_args()
    mutants = [mutant for mutant in all_mutants()[options.shard[0] - 1::options.shard[1]]
               if not options.file or any(map(mutant.file.match, options.file))]
    if not mutants:
        parser.error("that leaves no mutant")
    results: dict[str, str] = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    kinds = listed_kinds(has_avx512="avx512bw" in Path("/proc/cpuinfo").read_text())
    results |= {mutant.place: "survived" for mutant in mutants
                if not options.survivors or mutant.place not in results}
    to_run = [mutant for mutant in mutants if results[mutant.place] == "survived"
              and (options.listed or mutant.key not in kinds)]

    source = measured.commit()
    trial = Trial(to_run, options.quick)
    pool = futures.ThreadPoolExecutor(CORES)
    try:
        list(pool.map(trial.build_schema, ([*group] for _, group in
                                           itertools.groupby(to_run, lambda mutant: mutant.file))))
        for count, (mutant, fate) in enumerate(zip(to_run, pool.map(trial.fate_of, to_run)), 1):
            results[mutant.place] = fate
            RESULTS.write_text(json.dumps(results, indent=1))
            print(f"[{count:4}/{len(to_run)}] {fate:16} {mutant.place}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    fates = [kinds.get(mutant.key, "survived") if results[mutant.place] == "survived"
             else results[mutant.place] for mutant in mutants]
    summarise(Counter(fates),
              [mutant for mutant, fate in zip(mutants, fates) if fate == "survived"], source)
    wrongly_listed = refuted(mutants, kinds, results)
    for key in wrongly_listed:
        print(f"\nKilled, though it has a reason to survive; take it out of {REASONS}:\n  {key}")
    return 1 if "survived" in fates or wrongly_listed else 0

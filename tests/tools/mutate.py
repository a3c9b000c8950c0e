"""./run mutate: changes the solver or the checker in one place at a time, in a copy of the source,
and reports the first layer of checks that notices."""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from concurrent import futures
from pathlib import Path

from tools.jobs import CORES, Job, build, markdown_table, run, shard
from tools.mutants import Mutant, all_mutants

WORK = Path("build/mutate").resolve()
RESULTS = WORK / "results.json"
EQUIVALENT = Path("tests/tools/equivalent_mutants.toml")
# Each layer's programs with their arguments, and the seconds after which a mutant has hung.
LAYERS = {
    "examples": ([["library_test", "--gtest_fail_fast"]], 20),
    "properties": ([["properties_test", "--gtest_fail_fast"]], 120),
    "oracle": ([["sweep"]], 900),
    "corpus": ([[f"fuzz_{name}", f"fuzz/corpus/{name}"] for name in ("lines", "cells", "tamper")],
               120),
}
PROGRAMS = [command[0] for commands, _ in LAYERS.values() for command in commands]
# Assertions are on, as in the sanitized tests, so that a stray index fails the same way each time.
COMPILE = ["g++", "-std=c++20", "-O1", "-D_GLIBCXX_ASSERTIONS", "-w", "-Ilib/include"]


def link_command(program: str) -> list[str]:
    """The release build's own link line, without its output."""
    line = subprocess.run(["ninja", "-C", "build", "-t", "commands", "-s", f"bin/{program}"],
                          capture_output=True, text=True, check=True).stdout
    words = [word for word in shlex.split(line) if word not in (":", "&&")]
    return words[:words.index("-o")] + words[words.index("-o") + 2:]


def first_to_notice(mutant: Mutant, links: dict[str, list[str]]) -> str:
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        folder = Path(name)
        shutil.copytree("lib/src", folder / "src")
        changed = folder / mutant.file.relative_to("lib")
        changed.write_text(mutant.source())
        # One object: the file itself, or for a header all the files beside it.
        sources = [changed] if changed.suffix == ".cpp" else sorted(changed.parent.glob("*.cpp"))
        (folder / "one.cpp").write_text("".join(f'#include "{file}"\n' for file in sources))
        if not run(Job("compile", [*COMPILE, "-include", WORK / "common.hpp", f"-I{folder}/src",
                                   "-c", folder / "one.cpp", "-o", folder / "one.o"])).passed:
            return "does not compile"
        for layer, (commands, seconds) in LAYERS.items():
            for program, *arguments in commands:
                # The object comes before the library, so the linker never fetches the original.
                compiler, *rest = links[program]
                subprocess.run([compiler, folder / "one.o", *rest, "-s", "-o", folder / program],
                               cwd="build", check=True)
                if not run(Job(layer, ["prlimit", "--as=4000000000", "--core=0", folder / program,
                                       *arguments], timeout=seconds)).passed:
                    return layer
    return "survived"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run mutate", description=__doc__)
    parser.add_argument("--shard", type=shard, default=(1, 1), metavar="I/N")
    parser.add_argument("--file", help="only this file, such as solver/axis.cpp")
    parser.add_argument("--survivors", action="store_true", help="only those of earlier runs")
    options = parser.parse_args()
    earlier: dict[str, str] = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    everything = all_mutants()
    mutants = [mutant for mutant in everything[options.shard[0] - 1::options.shard[1]]
               if (not options.file or mutant.file.match(options.file))
               and (not options.survivors
                    or earlier.get(f"{mutant.line} {mutant.key}") == "survived")]
    if not mutants:
        parser.error("that leaves no mutant")
    reasons = {key: entry["reason"] for entry in tomllib.loads(EQUIVALENT.read_text())["equivalent"]
               for key in entry["mutants"]}

    build("release", *PROGRAMS)
    WORK.mkdir(exist_ok=True)
    (WORK / "common.hpp").write_text("#include <algorithm>\n#include <numeric>\n"
                                     "#include <stdexcept>\n#include <chessboard/chessboard.hpp>\n")
    subprocess.run([*COMPILE, WORK / "common.hpp"], check=True)  # A precompiled header.
    links = {program: link_command(program) for program in PROGRAMS}
    header = next(mutant for mutant in everything if mutant.file.name == "kernel.hpp")
    unchanged = Mutant(header.file, header.line, header.was, header.was)
    if first_to_notice(unchanged, links) != "survived":
        sys.exit("The unchanged source fails its checks, so no kill would mean anything.")

    fates: Counter[str] = Counter()
    unexplained = []
    pool = futures.ThreadPoolExecutor(CORES)
    try:
        for count, (mutant, fate) in enumerate(
                zip(mutants, pool.map(lambda each: first_to_notice(each, links), mutants)), 1):
            earlier[f"{mutant.line} {mutant.key}"] = fate
            RESULTS.write_text(json.dumps(earlier, indent=1))
            if fate == "survived" and mutant.key in reasons:
                fate = "equivalent"
            elif fate == "survived":
                unexplained.append(mutant)
            fates[fate] += 1
            print(f"[{count:3}/{len(mutants)}] {fate:16} line {mutant.line} of {mutant.key}",
                  flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    print("\n" + markdown_table(
        ["fate", "mutants"], [*([f"killed by {layer}", str(fates[layer])] for layer in LAYERS),
                              *([fate, str(fates[fate])]
                                for fate in ("equivalent", "survived", "does not compile"))]))
    for mutant in unexplained:
        print(f"\nSurvived at {mutant.file}:{mutant.line}; add a check, or a reason to "
              f"{EQUIVALENT}:\n  {mutant.key}\n  was: {mutant.was.strip()}")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())

"""./run fuzz --clusterfuzzlite: as much of ClusterFuzzLite as can be tried without Docker."""

import os
import subprocess
import zipfile
from pathlib import Path

from tools import libfuzzer
from tools.jobs import CLANG, Job, build, empty_folder, run, run_all


def decoded(program: Path, target: str) -> str:
    """The puzzles that a target makes of its corpus, without libFuzzer's own words."""
    inputs = sorted((libfuzzer.CORPUS / target).iterdir())
    # To look for a leak, libFuzzer would run some inputs twice.
    output = run(Job(target, [program, "-detect_leaks=0", *inputs],
                     {"CHESSBOARD_SHOW": "1"})).output
    return "\n".join(line for line in output.splitlines()
                     if not line.startswith(("INFO", "Executed", str(program))))


def main() -> int:
    build("sanitize", ["clang", "readers", "clusterfuzzlite"],
          *(f"fuzz_{target}" for target in libfuzzer.puzzle_targets()))
    out = empty_folder(libfuzzer.WORK / "clusterfuzzlite").resolve()
    # Debian's libFuzzer was itself built with libstdc++.
    variables = {"CXX": f"clang++-{CLANG}", "OUT": str(out),
                 "CXXFLAGS": "-O1 -fsanitize=address,fuzzer-no-link -stdlib=libc++",
                 "LIB_FUZZING_ENGINE": "-fsanitize=fuzzer -l:libstdc++.so.6"}
    subprocess.run([".clusterfuzzlite/build.sh"], env=os.environ | variables, check=True)
    jobs = []
    for target in sorted(set(libfuzzer.targets()) - set(libfuzzer.OF_PROOFS)):
        program = out / f"fuzz_{target}"
        with zipfile.ZipFile(f"{program}_seed_corpus.zip") as seeds:
            seeds.extractall(out / target)
        dictionary = [f"-dict={file}" for file in out.glob(f"{program.name}.dict")]
        jobs.append(Job(program.name, [program, *libfuzzer.flags(target), *dictionary, "-seed=1",
                                       "-runs=5000", f"-artifact_prefix={out}/", out / target]))
    failed = [result for result in run_all(jobs) if not result.passed]
    for result in failed:
        print(result.output)
    changed = [target for target in libfuzzer.puzzle_targets()
               if decoded(out / f"fuzz_{target}", target) !=
               decoded(libfuzzer.program(target), target)]
    for target in changed:
        print(f"With libc++, the inputs of {target} are other puzzles than with libstdc++.")
    return 1 if failed or changed else 0

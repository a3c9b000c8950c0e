"""./run fuzz --clusterfuzzlite: as much of ClusterFuzzLite as can be tried without Docker."""

import os
import subprocess
import zipfile

from tools import libfuzzer
from tools.jobs import Job, empty_folder, run_all


def main() -> int:
    subprocess.run(["./run", "configure", "sanitize"], check=True)  # Installs clang.
    out = empty_folder(libfuzzer.WORK / "clusterfuzzlite").resolve()
    variables = {"CXX": "clang++-19", "CXXFLAGS": "-O1 -fsanitize=address,fuzzer-no-link",
                 "LIB_FUZZING_ENGINE": "-fsanitize=fuzzer", "OUT": str(out)}
    subprocess.run([".clusterfuzzlite/build.sh"], env=os.environ | variables, check=True)
    jobs = []
    for target in sorted(set(libfuzzer.targets()) - {"model"}):
        program = out / f"fuzz_{target}"
        with zipfile.ZipFile(f"{program}_seed_corpus.zip") as seeds:
            seeds.extractall(out / target)
        dictionary = [f"-dict={file}" for file in out.glob(f"{program.name}.dict")]
        jobs.append(Job(program.name, [program, *libfuzzer.flags(target), *dictionary, "-seed=1",
                                       "-runs=5000", f"-artifact_prefix={out}/", out / target]))
    failed = [result for result in run_all(jobs) if not result.passed]
    for result in failed:
        print(result.output)
    return 1 if failed else 0

"""./run workflows: runs the GitHub workflows here, under `act`, with no network and no Docker.

Every outside action but the checkout is a stand-in that logs its inputs, and so are apt-get and
sysctl. The example's workflow is otherwise real. In our own, the jobs leave their containers, and
`./run` and `.ci/run` only log their arguments and write an empty report."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import scratch

ACTION = "OWNER/chessboard@main"
LOGGER = """name: Stand-in
runs:
  using: composite
  steps:
    - shell: bash
      env: {INPUTS: "${{ toJSON(inputs) }}"}
      run: echo "NAME" $INPUTS >>"$STAND_IN_LOG"
"""
RUN = """#!/bin/sh
echo "$0 $*" >>"$STAND_IN_LOG"
mkdir -p build/verify && PYTHONPATH=tests:properties exec python3 -B -c "
from report import files
from tools.project import ours
files.write(ours(), {}, '1', True)"
"""


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.log = folder / "log"
        self.ours = scratch.copy_source(Path(), folder / "chessboard")
        self.options = ["--local-repository", f"{ACTION}={self.ours}"]
        texts = "".join(file.read_text() for file in Path(".github").rglob("*.yml"))
        for owner, path, version in set(re.findall(r"uses: ([\w-]+/[\w-]+)(\S*)@(\S+)", texts)):
            if owner != "actions/checkout":
                write(folder / f"{owner}{path}/action.yml", LOGGER.replace("NAME", owner + path))
                self.options += ["--local-repository", f"{owner}@{version}={folder / owner}"]
        for program in ("apt-get", "sysctl"):
            write(folder / "bin" / program, f'#!/bin/sh\necho {program} "$@" >>"$STAND_IN_LOG"\n')

    def act(self, project: Path, event: str, workflow: str, passes: bool, *logged: str) -> None:
        self.log.write_text("")
        scratch.commit_all(project)
        result = subprocess.run(
            ["unshare", "--map-root-user", "--net", "act", event, "-W",
             f".github/workflows/{workflow}", "-P", "ubuntu-24.04=-self-hosted",
             "--no-cache-server", "--action-offline-mode", "--container-daemon-socket", "-",
             *self.options],
            cwd=project, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False,
            env=os.environ | {"ACT_DISABLE_VERSION_CHECK": "1", "STAND_IN_LOG": str(self.log),
                              "HOME": str(self.folder), "XDG_CACHE_HOME": f"{self.folder}/cache",
                              "CACHE_KEPT": str(self.folder / "kept"),
                              "PATH": f"{self.folder}/bin:{os.environ['PATH']}"})
        missing = [text for text in logged if text not in self.log.read_text() + result.stdout]
        if (result.returncode == 0) != passes or missing:
            sys.exit(f"{result.stdout}\n{workflow} on {event}: exit {result.returncode}, "
                     f"and not seen: {json.dumps(missing)}")
        print(f"{project.name}: {workflow} {'passes' if passes else 'fails'}, as it should")


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    file.chmod(0o755)


def try_the_example(bench: Bench) -> None:
    # These two keep the cache between the runs.
    for step, copy in (("restore", 'cp -a "$CACHE_KEPT" .chessboard-cache || true'),
                       ("save", 'cp -aT .chessboard-cache "$CACHE_KEPT"')):
        file = bench.folder / f"actions/cache/{step}/action.yml"
        write(file, f"{file.read_text()}    - {{shell: bash, run: '{copy}'}}\n")
    example = shutil.copytree("properties/example", bench.folder / "example")
    write(example / ".github/workflows/checks.yml",
          (example / "workflow.yml").read_text().replace("seconds: 60", "seconds: 5"))
    always = ("actions/cache/save", "upload-artifact", "upload-sarif")
    bench.act(example, "push", "checks.yml", True, "All held.", *always)
    if not any((bench.folder / "kept/corpus").iterdir()):
        sys.exit("The corpus is not in the cache.")
    solver = example / "own_solver.hpp"
    solver.write_text(solver.read_text().replace("excess < -1 || ", ""))
    bench.act(example, "push", "checks.yml", False, "Broken: own_solver.balance", *always)


def try_our_own(bench: Bench) -> None:
    for script in ("run", ".ci/run"):
        write(bench.ours / script, RUN)
    for file in (bench.ours / ".github/workflows").iterdir():
        file.write_text(re.sub(r"(?m)^    container:.*\n(      .*\n)*", "", file.read_text()))
    bench.act(bench.ours, "pull_request", "change.yml", True, ".ci/run", "sysctl", "upload-sarif",
              "run_fuzzers")
    bench.act(bench.ours, "schedule", "nightly.yml", True, "./run prove --deep", "./run test")
    bench.act(bench.ours, "schedule", "prune.yml", True, "run_fuzzers")
    bench.act(bench.ours, "push", "site.yml", True, "./run site", "deploy-pages")
    write(bench.ours / ".ci/run", RUN.replace("exec ", "") + "exit 1\n")
    bench.act(bench.ours, "push", "change.yml", False, "upload-sarif")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        try_our_own(bench)
        try_the_example(bench)
    return 0

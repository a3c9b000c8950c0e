"""./run coverage: branch and MC/DC coverage of lib/ and the readers, without assertions."""

import json
import subprocess
from collections import Counter
from pathlib import Path

from report import ctest, measured
from report.tables import markdown_table
from tools.jobs import CLANG, CORES, build, empty_folder

FOLDER = "build/coverage"
LABELS = "^(examples|properties|corpus)$"
# Part, measure, and the share that must be covered.
FLOORS = [("solver", "branches", 1.0), ("solver", "mcdc", 1.0), ("checker", "branches", 1.0),
          ("checker", "mcdc", 1.0), ("rest of lib", "branches", 0.95),
          ("readers", "branches", 0.95)]


def part_of(file: str) -> str:
    folder = Path(file).parent.name
    if Path(file).is_relative_to(Path("cli").resolve()):
        return "readers"
    return folder if folder in ("solver", "checker") else "rest of lib"


def main() -> int:
    source = measured.commit()
    programs = ["properties_test", *(name.replace("corpus_", "fuzz_")
                                     for name in ctest.names(FOLDER, "-L", "^(examples|corpus)$"))]
    build("coverage", ["clang"], *programs)
    profiles = empty_folder(Path(FOLDER, "profiles")).resolve()
    if subprocess.run(["env", f"LLVM_PROFILE_FILE={profiles}/%p.profraw", "ctest", "--test-dir",
                       FOLDER, "-L", LABELS, "--output-on-failure", "-j", str(CORES)]).returncode:
        return 1
    merged = Path(FOLDER, "merged.profdata")
    subprocess.run([f"llvm-profdata-{CLANG}", "merge", "-sparse", "-o", merged,
                    *profiles.iterdir()], check=True)
    inputs = [f"-instr-profile={merged}", *(f"-object={FOLDER}/bin/{name}" for name in programs),
              "-sources", "lib", "cli/io"]
    subprocess.run([f"llvm-cov-{CLANG}", "show", "-format=html", f"-output-dir={FOLDER}/html",
                    "-show-branches=count", "-show-mcdc", "-show-mcdc-summary", *inputs],
                   check=True)
    export = subprocess.run([f"llvm-cov-{CLANG}", "export", "-summary-only", *inputs],
                            stdout=subprocess.PIPE, check=True).stdout

    covered: Counter[tuple[str, str]] = Counter()
    total: Counter[tuple[str, str]] = Counter()
    for file in json.loads(export)["data"][0]["files"]:
        for measure in ("branches", "mcdc"):
            covered[part_of(file["filename"]), measure] += file["summary"][measure]["covered"]
            total[part_of(file["filename"]), measure] += file["summary"][measure]["count"]
    shares = {key: covered[key] / count for key, count in total.items() if count}
    table = measured.Table(
        ["part", "measure", "covered", "share", "floor"],
        [[part, "MC/DC" if measure == "mcdc" else measure,
          f"{covered[part, measure]} of {total[part, measure]}",
          f"{shares[part, measure]:.1%}", f"{floor:.0%}"] for part, measure, floor in FLOORS],
        "How much of the code the examples, the properties and the fuzz corpus run.")
    measured.save("coverage", source, table)
    print(markdown_table(table.header, table.rows))
    print(f"\nLine by line: {FOLDER}/html/index.html")
    return 0 if all(shares[part, measure] >= floor for part, measure, floor in FLOORS) else 1

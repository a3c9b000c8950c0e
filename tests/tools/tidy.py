"""clang-tidy, a top folder at a time. Reading the standard headers once a folder, not once a
file, is several times faster. So a name in an unnamed namespace must be unique in its top
folder."""

import json
import re
import shlex
import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tools.jobs import Job, Result, empty_folder, run_all

WORK = Path("build/lint")
# The analyzer's default of 225,000 steps in each function would double the time of all CI.
# Highway would have the same text read again for each instruction set.
EXTRA = ("-Xclang -analyzer-config -Xclang max-nodes=15000 -DHWY_COMPILE_ONLY_STATIC "
         "-Wno-unknown-warning-option -UNDEBUG")
# Earlier versions also search the system's headers, which more than doubles the time.
TIDY = ["clang-tidy-22", "--quiet", *(f"--extra-arg={word}" for word in EXTRA.split())]
FLAG = r"-std=\S+|-I\S+|-isystem \S+|-D\S+"


def group_of(file: str) -> str:
    """Its top folder, its prover, or a folder that has checks of its own. A main stands alone."""
    if re.search(r"^int main\(", Path(file).read_text(), re.MULTILINE):
        return file
    return str(next(folder for folder in Path(file).parents
                    if folder.parent in (Path(), Path("proofs"))
                    or (folder / ".clang-tidy").exists()))


def sources_in(unit: Path) -> list[Path]:
    """The file itself, or those that a unity build has gathered in it."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text())]


def job(name: str, unit: Path, files: Sequence[str], commands: dict[Path, str]) -> Job:
    flags = {flag: None for file in files
             for flag in re.findall(rf"(?<!\S)(?:{FLAG})", commands[Path(file).resolve()])}
    return Job(f"clang-tidy {name}", [*TIDY, unit, "--", *shlex.split(" ".join(flags))])


def together(folder: str, files: Sequence[str], commands: dict[Path, str]) -> Job:
    # The static analyzer looks into included .cpp files only under this name.
    unit = WORK / folder / "UnifiedSource.cpp"
    unit.parent.mkdir(parents=True, exist_ok=True)
    unit.write_text("".join(
        f"#undef LLVMFuzzerTestOneInput\n#define LLVMFuzzerTestOneInput target_{number}\n"
        f"#undef LLVMFuzzerCustomMutator\n#define LLVMFuzzerCustomMutator mutator_{number}\n"
        f"#undef puzzle_target\n#define puzzle_target puzzle_target_{number}\n"
        f'#include "{Path(file).resolve()}"  // NOLINT(bugprone-suspicious-include)\n'
        for number, file in enumerate(files)))
    return job(folder, unit, files, commands)


def run(files: Sequence[str], configurations: Sequence[str]) -> list[Result]:
    empty_folder(WORK)
    for file in configurations:
        (WORK / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, WORK / file)
    commands = {source.resolve(): entry["command"]
                for entry in json.loads(Path("build/compile_commands.json").read_text())
                for source in sources_in(Path(entry["file"]))}
    groups = defaultdict(list)
    for file in files:
        groups[group_of(file)].append(file)
    return run_all([together(name, group, commands) if len(group) > 1 else
                    job(group[0], Path(group[0]), group, commands)
                    for name, group in groups.items()])

"""Builds the checking programs around one mutant, in a copy of the library's source."""

import re
import shlex
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.jobs import Job, run
from tools.mutants import LIBRARY, Mutant

WORK = Path("build/mutate").resolve()
HEADERS = ("algorithm array atomic bit cassert chrono cmath cstdint functional future limits "
           "numeric optional random span sstream stdexcept string unordered_map utility variant "
           "vector").split()


@dataclass(frozen=True)
class Flavour:
    """How to compile, and the build whose programs to link against."""
    name: str
    build: str
    flags: tuple[str, ...]

    def command(self) -> list[str]:
        return [*self.flags, "-std=c++20", "-O1", "-w"]

    @property
    def header(self) -> Path:
        return WORK / f"{self.name}.hpp"


# Highway takes seconds to compile a file for every instruction set, so the first try has only one.
NATIVE = Flavour("native", "build", ("g++", "-DNDEBUG", "-march=native", "-DHWY_COMPILE_ONLY_STATIC"))
RELEASE = Flavour("release", "build", ("g++", "-DNDEBUG"))
SANITIZED = Flavour("sanitized", "build/sanitize",
                    ("clang++-19", "-D_GLIBCXX_ASSERTIONS", "-Wno-c++11-narrowing",
                     "-fsanitize=address,undefined", "-fno-sanitize-recover=all"))


def precompile_headers(flavour: Flavour) -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    flavour.header.write_text("".join(f"#include <{name}>\n" for name in HEADERS))
    subprocess.run([*flavour.command(), "-x", "c++-header", flavour.header, "-o",
                    f"{flavour.header}.gch"], check=True)


@cache
def included_by(file: Path) -> frozenset[Path]:
    """The file, and the library's headers that it includes, directly or not."""
    names = re.findall(r'^#include ["<](.*\.hpp)[">]', file.read_text(), re.MULTILINE)
    headers = [header for name in names for folder in (LIBRARY / "src", LIBRARY / "include")
               if (header := folder / name).exists()]
    return frozenset({file}).union(*map(included_by, headers))


def units_for(changed: Path) -> list[list[Path]]:
    """What to compile again, a folder as one unit. A Highway file must stand alone."""
    laws = Path("properties/invariants").glob("*.cpp")  # Some include the library's own headers.
    units = defaultdict(list)
    for source in sorted([*LIBRARY.rglob("*.cpp"), *laws]):
        if changed in included_by(source):
            alone = "foreach_target" in source.read_text() or LIBRARY not in source.parents
            units[source if alone else source.parent].append(source)
    return list(units.values())


@cache
def link_command(build: str, program: str) -> list[str]:
    """The build's own link line, without its output."""
    line = subprocess.run(["ninja", "-C", build, "-t", "commands", "-s", f"bin/{program}"],
                          capture_output=True, text=True, check=True).stdout
    words = [word for word in shlex.split(line) if word not in (":", "&&")]
    return words[:words.index("-o")] + words[words.index("-o") + 2:]


def compile_objects(mutant: Mutant, flavour: Flavour, folder: Path) -> list[Path] | None:
    """None if the mutant does not compile."""
    shutil.copytree(LIBRARY, folder / LIBRARY, dirs_exist_ok=True)
    (folder / mutant.file).write_text(mutant.source())
    objects = []
    for number, sources in enumerate(units_for(mutant.file)):
        unit = folder / f"{flavour.name}-{number}.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for source in sources))
        objects.append(unit.with_suffix(".o"))
        if not run(Job("compile", [*flavour.command(), "-include", flavour.header,
                                   f"-I{folder}/lib/src", f"-I{folder}/lib/include", "-I.",
                                   "-Iproperties/include", "-c", unit, "-o", objects[-1]])).passed:
            return None
    return objects


def link(objects: Sequence[Path], flavour: Flavour, program: str, folder: Path) -> Path:
    # The objects come before the libraries, so the linker never fetches the originals.
    compiler, *rest = link_command(flavour.build, program)
    subprocess.run([compiler, *objects, *rest, "-s", "-o", folder / program], cwd=flavour.build,
                   check=True)
    return folder / program

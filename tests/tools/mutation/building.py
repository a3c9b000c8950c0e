"""Builds the checking programs around one changed file, in a copy of the source."""

import re
import shlex
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.jobs import CLANG, Job, run
from tools.mutation import schemata
from tools.mutation.mutants import COMMAND, LIBRARY

WORK = Path("build/mutate").resolve()
INCLUDES = (LIBRARY / "src", LIBRARY / "include", Path("cli"))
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
        return [*self.flags, "-std=c++20", "-O1", "-w", "-ffunction-sections"]

    @property
    def header(self) -> Path:
        return WORK / f"{self.name}.hpp"


# Highway takes seconds to compile a file for every instruction set, so the first try has only one.
NATIVE = Flavour("native", "build",
                 ("g++", "-DNDEBUG", "-march=native", "-DHWY_COMPILE_ONLY_STATIC"))
RELEASE = Flavour("release", "build", ("g++", "-DNDEBUG"))
SANITIZED = Flavour("sanitized", "build/sanitize",
                    (f"clang++-{CLANG}", "-D_GLIBCXX_ASSERTIONS", "-Wno-c++11-narrowing",
                     "-fsanitize=address,undefined", "-fno-sanitize-recover=all"))


def precompile_headers(flavour: Flavour) -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    flavour.header.write_text("".join(f"#include <{name}>\n" for name in HEADERS) +
                              (schemata.PRELUDE if flavour is NATIVE else ""))
    subprocess.run([*flavour.command(), "-x", "c++-header", flavour.header, "-o",
                    f"{flavour.header}.gch"], check=True)


@cache
def included_by(file: Path) -> frozenset[Path]:
    """The file, and the headers of the library and the command that it brings in."""
    names = re.findall(r'^#include ["<](.*\.hpp)[">]', file.read_text(), re.MULTILINE)
    headers = [header for name in names for folder in (*INCLUDES, file.parent)
               if (header := folder / name).exists()]
    return frozenset({file}).union(*map(included_by, headers))


def units_for(changed: Path) -> list[list[Path]]:
    """What to compile again. These are the build's own units, since a unit that stayed would have
    inlined the unchanged code: each folder is one, and a Highway file stands alone."""
    # Some self-tests include the library's own headers.
    folders = COMMAND if changed.parent in COMMAND else (LIBRARY, Path("properties/self_tests"))
    units = defaultdict(list)
    for source in sorted(source for folder in folders for source in folder.rglob("*.cpp")):
        units[source if "foreach_target" in source.read_text() else source.parent].append(source)
    return [unit for unit in units.values() if any(changed in included_by(each) for each in unit)]


@cache
def link_command(build: str, program: str) -> list[str]:
    """The build's own link line, without its output."""
    line = subprocess.run(["ninja", "-C", build, "-t", "commands", "-s", f"bin/{program}"],
                          capture_output=True, text=True, check=True).stdout
    words = shlex.split(line.split(" && ")[1])  # Steps before and after it stand on that line too.
    return words[:words.index("-o")] + words[words.index("-o") + 2:]


class DoesNotCompile(Exception):
    """Its text is the compiler's output."""


def compile_or_raise(*command: str | Path) -> None:
    result = run(Job("compile", command))
    if not result.passed:
        raise DoesNotCompile(result.output)


def compile_objects(file: Path, text: str, flavour: Flavour, folder: Path) -> list[Path]:
    for part in (LIBRARY, *COMMAND):
        shutil.copytree(part, folder / part, dirs_exist_ok=True)
    (folder / file).write_text(text)
    objects = []
    for number, sources in enumerate(units_for(file)):
        unit = folder / f"{flavour.name}-{number}.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for source in sources))
        objects.append(unit.with_suffix(".o"))
        compile_or_raise(*flavour.command(), "-include", flavour.header,
                         *(f"-I{folder / each}" for each in INCLUDES), "-I.", "-Icli",
                         "-Iproperties/include", "-c", unit, "-o", objects[-1])
    return objects


def build_programs(file: Path, text: str, flavour: Flavour, programs: Sequence[str],
                   folder: Path) -> None:
    objects = compile_objects(file, text, flavour, folder)
    for program in programs:
        # Of two definitions the linker keeps the first, and the originals come last. It drops
        # what a program never calls, which may need libraries that the program lacks.
        compiler, *rest = link_command(flavour.build, program)
        compile_or_raise("env", "-C", flavour.build, compiler, *objects, *rest,
                         "-Wl,--allow-multiple-definition,--gc-sections", "-s", "-o",
                         folder / program)

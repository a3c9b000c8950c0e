"""./run lint: formatters, linters and static analysers, over every file that git knows."""

import os
import shutil
import subprocess

from tools import tidy
from tools.jobs import CLANG, Job, run_all

NODE_TOOLS = "tests/site/node_modules/.bin"


def files(*patterns: str) -> list[str]:
    listing = subprocess.run(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns],
        capture_output=True, text=True, check=True).stdout
    return [file for file in listing.split("\0") if os.path.isfile(file)]


def main() -> int:
    typed_python = files("cli/*.py", "properties/*.py", "tests/tools/*.py", "tests/bench/*.py")
    jobs = [
        Job("clang-format", [f"clang-format-{CLANG}", "--dry-run", "--Werror",
                             *files("*.cpp", "*.hpp")]),
        Job("shellcheck", ["shellcheck", "run", ".ci/run", *files("*.sh")]),
        Job("flake8", ["flake8", *files("*.py")]),
        Job("mypy", ["mypy", "--strict", "--cache-dir=build/mypy", *typed_python]),
        Job("cppcheck", ["cppcheck", "--quiet", "--error-exitcode=1", "--std=c++20",
                         "--enable=warning,performance,portability", "--inline-suppr",
                         "--library=googletest", "-DRC_GTEST_PROP(suite,name,args)=void name args",
                         "--suppress=syntaxError:properties/example/*",  # It lacks __VA_OPT__.
                         "-DHWY_ONCE=1", "-DHWY_ATTR=", "-DHWY_INLINE=inline", "-I.",
                         "-Ilib/include", "-Ilib/src", "-Iproperties/include", "-Icli", "-Ifuzz",
                         *files("*.cpp")]),
        Job("eslint", [f"{NODE_TOOLS}/eslint", "--config", "tests/site/eslint.config.js",
                       *files("*.js")]),
        Job("tsc", [f"{NODE_TOOLS}/tsc", "--project", "tests/site"]),
    ]
    if shutil.which("actionlint"):
        jobs.append(Job("actionlint", ["actionlint", *files("*workflow*.yml")]))
    else:
        print("The workflows are NOT checked: install actionlint, or micromamba to fetch it.")
    results = run_all(jobs) + tidy.run(files("*.cpp"), files("*.clang-tidy"))
    failed = [result for result in results if not result.passed]
    for result in failed:
        print(f"\n--- {result.job.name} ---\n{result.output}")
    return 1 if failed else 0

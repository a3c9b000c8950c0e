"""./run lint: formatters, linters and static analysers, over every file that git knows."""

import os
import shutil
import subprocess
import sys

from tools.jobs import Job, run_all


def files(*patterns: str) -> list[str]:
    listing = subprocess.run(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns],
        capture_output=True, text=True, check=True).stdout
    # The audit's samples are written as badly as the solutions that they stand for.
    return [file for file in listing.split("\0")
            if os.path.isfile(file) and not file.startswith("tests/audit/samples/")]


def main() -> int:
    typed_python = [file for file in files("*.py")
                    if not file.startswith("tests/") or file.startswith(("tests/tools", "tests/bench"))]
    jobs = [
        Job("clang-format", ["clang-format-19", "--dry-run", "--Werror", *files("*.cpp", "*.hpp")]),
        Job("shellcheck", ["shellcheck", "run", ".ci/run", *files("*.sh")]),
        Job("flake8", ["flake8", *files("*.py")]),
        Job("mypy", ["mypy", "--strict", "--cache-dir=build/mypy", *typed_python]),
        Job("cppcheck", ["cppcheck", "--quiet", "--error-exitcode=1", "--std=c++20",
                         "--enable=warning,performance,portability", "--inline-suppr",
                         "--library=googletest", "--suppressions-list=.cppcheck-suppressions",
                         "-DHWY_ONCE=1", "-DHWY_ATTR=", "-DHWY_INLINE=inline", "-I.", "-Ilib",
                         "-Ilib/include", "-Ilib/src", "-Iproperties/include", "-Icli", "-Ifuzz",
                         *files("*.cpp")]),
    ]
    if shutil.which("actionlint"):
        jobs.append(Job("actionlint", ["actionlint", *files(".github/workflows/*.yml")]))
    else:
        print("The workflows are NOT checked: install actionlint, or micromamba to fetch it.")
    jobs += [Job(f"clang-tidy {file}", ["clang-tidy-19", "--quiet", "-p", "build", file])
             for file in files("*.cpp")]
    failed = [result for result in run_all(jobs) if not result.passed]
    for result in failed:
        print(f"\n--- {result.job.name} ---\n{result.output}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

"""Each way of taking the project in, from outside the checkout."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support.command import COMMAND, ROOT, CommandTest

BUILD = Path(COMMAND).parents[1]
CONSUMER_OUTPUT = "2\npinned-lines\nno flaw\n2\n"
# Runs a command with empty folders in place of the source and build trees.
WITHOUT_TREES = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", BUILD, "--tmpfs", ROOT]


class Installation(CommandTest):
    def call(self, *command, status=0, stdin=""):
        result = subprocess.run(command, cwd=self.folder, input=stdin, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, status, f"{command}\n{result.stdout}")
        return result.stdout

    def build(self, source, *options, wrapper=()):
        copy = shutil.copytree(ROOT / source, self.folder / Path(source).name)
        self.call(*wrapper, "cmake", "-G", "Ninja", "-S", copy, "-B", copy / "out", *options)
        self.call(*wrapper, "cmake", "--build", copy / "out", "--parallel", "2")
        return copy / "out"

    def found_packages(self, build):
        cache = (build / "CMakeCache.txt").read_text()
        return set(re.findall(r"^(\w+)_DIR:PATH=", cache, re.M)) - {"FETCHCONTENT_BASE"}

    def test_an_installed_copy_needs_neither_tree(self):
        self.call("cmake", "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        command = [*WITHOUT_TREES, prefix / "bin/chessboard"]
        self.assertEqual(self.call(*command, "solve", stdin="0110\n0110\n1001\n1001\n"), "2\n")
        wrong = self.file("wrong.py", "def movesToChessboard(board):\n    return -1\n")
        verdict = self.call(*command, "audit", "--json", wrong, status=1).splitlines()[-1]
        self.assertEqual(json.loads(verdict)["verdict"], "wrong-answer")

        found = f"-DCMAKE_PREFIX_PATH={prefix}"
        consumer = self.build("tests/project/consumer", found, wrapper=WITHOUT_TREES)
        self.assertEqual(self.call(consumer / "consumer"), CONSUMER_OUTPUT)
        example = self.build("properties/example", found, wrapper=WITHOUT_TREES)
        self.assertIn("[  PASSED  ] 1 test", self.call(example / "own_solver_test"))

    def test_fetch_content_builds_the_library_alone(self):
        repository = self.folder / "repository"
        shutil.copytree(ROOT, repository, ignore=shutil.ignore_patterns("build", ".git", "corpus"))
        git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@localhost",
               "-c", "commit.gpgsign=false"]
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]):
            self.call(*git, *step)
        build = self.build("tests/project/consumer", f"-DREPOSITORY={repository.as_uri()}",
                           "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        self.assertEqual(self.call(build / "consumer"), CONSUMER_OUTPUT)
        self.assertEqual(self.found_packages(build), {"hwy"})
        for entry in json.loads((build / "compile_commands.json").read_text()):
            if "/lib/src/" not in entry["file"]:
                self.assertTrue(entry["file"].endswith("consumer/main.cpp"), entry["file"])
                self.assertNotRegex(entry["command"], r" -(W|O|f|D|m)")

    def test_without_testing_no_prover_or_test_library_is_looked_for(self):
        self.call("cmake", "-G", "Ninja", "-S", ROOT, "-B", "plain", "-DBUILD_TESTING=OFF",
                  "-DCMAKE_CXX_COMPILER=g++")
        build = self.folder / "plain"
        self.assertLessEqual(self.found_packages(build),
                             {"hwy", "Boost", "boost_headers", "CLI11", "fmt", "nlohmann_json"})
        steps = self.call("ninja", "-C", build, "-t", "commands")
        self.assertIn("bin/chessboard", steps)
        self.assertNotRegex(steps.replace(str(self.folder), "").replace(str(ROOT), ""),
                            r"clang|coq|ocaml|z3")

    def test_the_debian_package_declares_its_dependencies(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("chessboard_*.deb")
        depends = self.call("dpkg-deb", "--field", package, "Depends")
        for needed in ("libc6", "libstdc++6", "libfmt", "libhwy-dev"):
            self.assertIn(needed, depends)
        self.call("dpkg-deb", "--extract", package, "root")
        self.assertEqual(self.call("root/usr/bin/chessboard", "solve", stdin="[[0,1,1,0]]"), "1\n")
        self.assertTrue((self.folder / "root/usr/include/chessboard/chessboard.hpp").exists())


if __name__ == "__main__":
    unittest.main()

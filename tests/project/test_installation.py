"""Each way of taking the project in, from outside the checkout."""

import json
import platform
import re
import shutil
import unittest
from pathlib import Path

from support.command import BUILD, HAS_PROVER, ROOT
from support.outside import OutsideTest
from support.sandbox import needs_sandbox
from tools import scratch
from tools.jobs import CLANG

CONSUMER_OUTPUT = "2\npinned-lines\nno flaw\n2\n"
# Runs a command with empty folders in place of the source and build trees.
WITHOUT_TREES = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", BUILD, "--tmpfs", ROOT]
NO_VEX = "-DCHESSBOARD_VEX="
SEEDED = ["env", "RC_PARAMS=seed=1"]


def without(*packages):
    """Options under which CMake acts as if these were not installed."""
    return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]


class Installation(OutsideTest):
    def build(self, source, *options, wrapper=()):
        copy = shutil.copytree(ROOT / source, self.folder / Path(source).name)
        self.call(*wrapper, "cmake", "-G", "Ninja", "-S", copy, "-B", copy / "out", *options)
        self.call(*wrapper, "cmake", "--build", copy / "out", "--parallel", "2")
        return copy / "out"

    def check_example(self, build):
        output = self.call(*SEEDED, build / "own_solver_test")
        for test in ("OwnSolver.two_patterns", "OwnSolver.minimal", "OwnProperties.OneFlip"):
            self.assertIn(f"[       OK ] {test}", output)
        self.assertNotRegex(output, "SKIPPED|replay|nearest|cell_count")
        if HAS_PROVER:
            self.assertIn("proved  own_solver, on all boards of every shape from 1 x 1 to 8 x 8",
                          self.call(build / "own_checks", "proofs"))

    def repository(self):
        return scratch.copy_source(ROOT, self.folder / "repository").as_uri()

    @needs_sandbox()
    def test_an_installed_copy_needs_neither_tree(self):
        self.call("cmake", "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        command = [*WITHOUT_TREES, prefix / "bin/chessboard"]
        self.assertEqual(self.call(*command, "solve", stdin="0110\n0110\n1001\n1001\n"), "2\n")
        wrong = self.file("wrong.py", "def movesToChessboard(board):\n    return -1\n")
        verdict = self.call(*command, "audit", "--json", wrong, status=1).splitlines()[-1]
        self.assertEqual(json.loads(verdict)["verdict"], "wrong-answer")
        self.assertEqual((prefix / "bin/chessboard-prove").exists(),
                         (BUILD / "bin/chessboard-prove").exists())

        found = f"-DCMAKE_PREFIX_PATH={prefix}"
        consumer = self.build("tests/project/consumer", found, *without("GTest", "rapidcheck"),
                              wrapper=WITHOUT_TREES)
        self.assertEqual(self.call(consumer / "consumer"), CONSUMER_OUTPUT)
        self.check_example(self.build("properties/example", found, wrapper=WITHOUT_TREES))

    def test_a_bug_in_the_example_is_found_by_its_properties_and_by_its_fuzzer(self):
        self.call("cmake", "--install", BUILD, "--prefix", "prefix")
        build = self.build("properties/example", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix",
                           f"-DCMAKE_CXX_COMPILER=clang++-{CLANG}")
        fuzz = [build / "own_solver_fuzz", "-seed=1", "-max_len=96", "-len_control=0",
                "-use_cmp=0"]  # Compared values include addresses, which differ from run to run.
        self.call(*fuzz, "-runs=300")
        solver = build.parent / "own_solver.hpp"
        solver.write_text(solver.read_text().replace("excess < -1 || ", ""))
        self.call("cmake", "--build", build, "--parallel", "2")
        report = r"broken invariant: {}\n(.*\n){{2}}board, 2 x 2:"
        self.assertRegex(self.call(*SEEDED, build / "own_solver_test", status=1),
                         report.format("balance"))
        # The fault breaks several invariants, and the fuzzer stops at the first that it meets.
        self.assertRegex(self.call(*fuzz, "-runs=100000", status=77), report.format("[a-z-]+"))

    def test_a_project_may_bring_its_own_googletest_after_finding_ours(self):
        self.call("cmake", "--install", BUILD, "--prefix", "prefix")
        self.file("CMakeLists.txt", """
            cmake_minimum_required(VERSION 3.25)
            project(mine LANGUAGES CXX)
            find_package(chessboard CONFIG REQUIRED)
            add_library(gtest_main INTERFACE)
            add_library(GTest::gtest_main ALIAS gtest_main)""")
        self.call("cmake", "-G", "Ninja", "-B", "out", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")

    def test_fetch_content_builds_the_library_alone(self):
        build = self.build("tests/project/consumer", f"-DREPOSITORY={self.repository()}",
                           "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                           *without("Boost", "GTest", "rapidcheck", "CLI11", "fmt",
                                    "nlohmann_json"))
        self.assertEqual(self.call(build / "consumer"), CONSUMER_OUTPUT)
        # That ran unoptimised. With a shared copy of this, it would crash only under AVX-512.
        self.assertNotIn("ChosenTarget::GetIndex()",
                         self.call("nm", "-C", *build.rglob("small_board.cpp.o")))
        for entry in json.loads((build / "compile_commands.json").read_text()):
            if not re.search(r"chessboard-(src|build)/lib/", entry["file"]):
                self.assertTrue(entry["file"].endswith("consumer/main.cpp"), entry["file"])
                self.assertNotRegex(entry["command"], r" -(W|O|f|D|m)")
        self.call("cmake", build, "-UCMAKE_DISABLE_FIND_PACKAGE_*")
        self.assertNotIn("/properties/", self.call("ninja", "-C", build, "-t", "commands", "all"))

    def test_fetch_content_brings_the_properties_and_their_kit(self):
        self.check_example(
            self.build("properties/example", f"-DCHESSBOARD_REPOSITORY={self.repository()}"))

    def steps(self, *options):
        self.call("cmake", "-G", "Ninja", "-S", ROOT, "-B", "plain", "-DCMAKE_CXX_COMPILER=g++",
                  *options)
        steps = self.call("ninja", "-C", "plain", "-t", "commands", "all")
        # A checkout at /chessboard is not the end of bin/chessboard.
        return re.sub(rf"(?<![a-z]){re.escape(str(ROOT))}", "", steps.replace(str(self.folder), ""))

    def test_without_testing_no_prover_or_test_library_is_needed(self):
        steps = self.steps("-DBUILD_TESTING=OFF", NO_VEX,
                           *without("GTest", "rapidcheck", "benchmark"))
        self.assertIn("bin/chessboard", steps)
        self.assertNotRegex(steps, r"clang|coq|ocaml|z3")

    def test_the_tests_need_no_prover(self):
        steps = self.steps("-Dcoqc_PROGRAM=", "-Docamlopt_PROGRAM=", NO_VEX, *without("PkgConfig"))
        for program in ("chessboard", "properties_test", "sweep", "library_test", "fuzz_lines"):
            self.assertIn(f"bin/{program} ", steps)
        self.assertNotRegex(steps, r"clang|coq|ocaml|z3")

    def test_the_properties_need_nothing_of_the_command(self):
        steps = self.steps(*without("CLI11", "fmt", "nlohmann_json", "benchmark"))
        self.assertIn("bin/properties_test ", steps)
        self.assertNotIn("/cli/", steps)

    def test_off_linux_the_command_is_built_without_audit(self):
        steps = self.steps("-DCMAKE_SYSTEM_NAME=FreeBSD", "-DCMAKE_LIBRARY_ARCHITECTURE=" +
                           self.call("g++", "-print-multiarch").strip(), "-DBUILD_TESTING=OFF")
        self.assertIn("cli/libchessboard_command.a", steps)
        self.assertNotIn("/cli/audit/", steps)

    @unittest.skipUnless(platform.machine() == "x86_64", "the flag is for x86")
    def test_the_library_compiles_for_the_newest_processors(self):
        self.steps("-DBUILD_TESTING=OFF", NO_VEX, "-DCMAKE_CXX_FLAGS=-march=sapphirerapids")
        self.call("ninja", "-C", "plain", "lib/CMakeFiles/chessboard.dir/src/vector/scan.cpp.o")

    def test_the_debian_package_declares_its_dependencies(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("chessboard_*.deb")
        depends = self.call("dpkg-deb", "--field", package, "Depends")
        for needed in ("libc6", "libstdc++6", "libfmt", "libhwy-dev"):
            self.assertIn(needed, depends)
        self.assertNotIn("llvm", depends)
        self.call("dpkg-deb", "--extract", package, "root")
        for program in ("chessboard-prove", "chessboard-prove-host"):
            self.assertEqual((self.folder / "root/usr/bin" / program).exists(),
                             (BUILD / "bin" / program).exists())
        self.assertEqual(self.call("root/usr/bin/chessboard", "solve", stdin="[[0,1,1,0]]"), "1\n")
        for file in ("include/chessboard/chessboard.hpp", "share/man/man1/chessboard.1",
                     "share/bash-completion/completions/chessboard",
                     "share/zsh/vendor-completions/_chessboard"):
            self.assertTrue((self.folder / "root/usr" / file).exists(), file)


if __name__ == "__main__":
    unittest.main()

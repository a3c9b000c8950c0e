"""With a wrong operation planted in the engine, the fuzzer and the cross-examination object."""

import json
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

from support.command import BUILD, ROOT, CommandTest

OPERATIONS = ROOT / "proofs/compiled/engine/integer_operations.cpp"
# It fails on [[1]], unless XOR is taken for OR.
LAW = """
long law(long rows, long columns, const char* cells) {
  volatile long one = 1, other = 1;
  return cells[0] ? one ^ other : 1;
}"""


class WrongOperation(CommandTest):
    def call(self, *command):
        return subprocess.run(command, cwd=BUILD, capture_output=True, text=True)

    def planted_object(self):
        """That of the unity build which has the operations, compiled again."""
        [entry] = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text())
                   if "chessboard_prover.dir" in entry["file"]
                   and str(OPERATIONS) in Path(entry["file"]).read_text()]
        wrong = self.file("wrong.cpp", OPERATIONS.read_text().replace("a ^ b;", "a | b;"))
        unit = self.file("unit.cpp",
                         Path(entry["file"]).read_text().replace(str(OPERATIONS), str(wrong)))
        flags = [word for word in shlex.split(entry["command"]) if word.startswith(("-I", "-std"))]
        subprocess.run(["g++", *flags, "-I/usr/include/valgrind", "-c", unit, "-o",
                        self.folder / "unit.o"], check=True)
        return self.folder / "unit.o"

    def relinked(self, program, planted):
        link = self.call("ninja", "-t", "commands", "-s", f"bin/{program}").stdout
        link = link.replace(f" -o bin/{program} ", f" {planted} -o {self.folder / program} ")
        subprocess.run(link, shell=True, cwd=BUILD, check=True)
        return self.folder / program

    def test_both_catch_it(self):
        planted = self.planted_object()
        shutil.copy(BUILD / "bin/chessboard-prove-host", self.folder)
        for target in ("instructions", "interpreter"):
            result = self.call(self.relinked(f"fuzz_{target}", planted),
                               ROOT / "fuzz/corpus" / target)
            self.assertRegex(result.stderr, r"=== finding ===\nOn the engine it ", target)

        library = self.folder / "law.so"
        subprocess.run(["gcc", "-shared", "-fPIC", self.file("law.c", LAW), "-o", library],
                       check=True)
        result = self.call(self.relinked("chessboard-prove", planted), "--entry=law", "--claim=law",
                           "--max-side=1", library)
        self.assertEqual(result.returncode, 1)
        self.assertIn("it answers 0, though the prover found no fault\tboard=1", result.stdout)


if __name__ == "__main__":
    unittest.main()

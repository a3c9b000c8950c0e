"""A user's project, outside the checkout, with chessboard installed beside it."""

import json
import subprocess

from support.command import BUILD, CommandTest


class OutsideTest(CommandTest):
    def call(self, *command, status=0, stdin=""):
        """A status of None takes any but 0."""
        result = subprocess.run(command, cwd=self.folder, input=stdin, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertTrue(result.returncode != 0 if status is None else result.returncode == status,
                        f"{command}: exit {result.returncode}\n{result.stdout}")
        return result.stdout

    def configure(self, *options):
        self.call("cmake", "--install", BUILD, "--prefix", "prefix")
        self.call("cmake", "-G", "Ninja", "-B", "out", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix",
                  *options)

    def make(self, *targets, status=0, settings=()):
        return self.call("env", *settings, "cmake", "--build", "out", "--parallel", "2", "--target",
                         *targets, status=status)

    def written(self, name):
        return json.loads((self.folder / "out" / name).read_text())

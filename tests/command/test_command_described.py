"""The man page and the completions, in the programs that read them."""

import re
import subprocess
import unittest

from support.command import CommandTest

# zsh completes only on a terminal. This types into one, and prints the line that results.
TYPE_IN_ZSH = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath+=$PWD; autoload compinit; compinit -u -D; chessboard() { print "<$*>" }'
zpty -w shell "chessboard $1"$'\t'
zpty -w shell exit
zpty -r shell
"""


class Described(CommandTest):
    def call(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True,
                                timeout=60)
        self.assertEqual(result.stderr, "")
        return result.stdout

    def options(self):
        option = re.compile(r"^ +(?:-\w, ?)?(--[\w-]+)", re.M)
        return {name: set(option.findall(self.output(name, "--help")))
                for name in ("solve", "check", "audit", "generate")}

    def in_bash(self, *words):
        return self.call("bash", "-c",
                         'source ./script; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                         '_chessboard "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"',
                         "bash", "chessboard", *words).split()

    def test_the_man_page_has_every_option_and_no_warning(self):
        page = self.file("page", self.output("--describe", "man"))
        text = self.call("groff", "-man", "-ww", "-Tascii", "-P-cbou", page)
        for name, options in self.options().items():
            section = re.search(rf"^chessboard {name}\n((?: .*\n|\n)*)", text, re.M)[1]
            self.assertGreater(len(options), 2)
            self.assertLessEqual(options, set(section.split()))

    def test_bash(self):
        self.file("script", self.output("--describe", "bash"))
        self.assertEqual(self.in_bash("so"), ["solve"])
        self.assertEqual(self.in_bash("solve", "--moves", "c"), ["columns", "cells"])
        self.assertEqual(self.in_bash("solve", ""), [], "files are left to bash")
        for name, options in self.options().items():
            self.assertEqual(set(self.in_bash(name, "--")), options)

    def test_zsh(self):
        self.file("_chessboard", self.output("--describe", "zsh"))
        self.file("board.txt", "")
        for typed, line in {"so": "solve", "solve --adj": "solve --adjacent",
                            "solve --moves ce": "solve --moves cells",
                            "check --opt": "check --optimal",
                            "audit bo": "audit board.txt"}.items():
            self.assertIn(f"<{line}>", self.call("zsh", "-f", "-c", TYPE_IN_ZSH, "zsh", typed))


if __name__ == "__main__":
    unittest.main()

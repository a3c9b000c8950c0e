"""When the machine is in the way: no room, no memory, no reader, no file."""

import os
import resource
import signal
import subprocess
import unittest

from boards import TWO_SWAPS, sorted_row
from support.command import CommandTest, is_sanitized, run


def memory_limit(megabytes):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))


class System(CommandTest):
    def test_a_full_disk(self):
        board = self.file("board", sorted_row(100))
        with open("/dev/full", "w") as full:
            for arguments in (["solve", board], ["solve", "--batch", board], ["--help"],
                              ["solve", "--adjacent", "--json", board]):
                self.assert_refused("standard output: No space left", *arguments, stdout=full)

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "w") as pipe:
            result = run("solve", stdin=TWO_SWAPS, stdout=pipe)
            self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, ""))
            # Python ignores SIGPIPE, and here the command inherits that.
            self.assert_refused("Broken pipe", "solve", stdin=TWO_SWAPS, stdout=pipe,
                                restore_signals=False)

    def test_a_folder_or_nothing_in_place_of_a_file(self):
        board = self.file("board", TWO_SWAPS)
        certificate = self.file("certificate", self.output("solve", "--json", board))
        for path, reason in (self.folder, "(folder|directory)"), (self.folder / "no", "No such"):
            for arguments in (["solve", path], ["solve", "--batch", path],
                              ["solve", "--moves", "cells", "--to", path, board],
                              ["check", path, certificate], ["check", board, path]):
                self.assert_refused(f"{path}: .*{reason}", *arguments)

    @unittest.skipIf(is_sanitized(), "sanitizers need an unlimited address space")
    def test_counting_takes_no_list_and_a_list_can_run_out_of_memory(self):
        solve = ["solve", "--adjacent", self.file("board", sorted_row(4000))]
        self.assertEqual(self.output(*solve, preexec_fn=memory_limit(64)), "7998000\n")
        self.assert_refused("out of memory", *solve, "--json", preexec_fn=memory_limit(64))

    @unittest.skipIf(is_sanitized(), "sanitizers need an unlimited address space")
    def test_an_endless_certificate_meets_a_limit(self):
        board = self.file("board", TWO_SWAPS)
        for start, line, reason in (("", "y", "not JSON"), ("", " ", "next 16 MiB"),
                                    ("[", f'"{"x" * 999}",', "more than 16 MiB"),
                                    ('{"moves":[', "1,", "more than 10000000 moves")):
            with subprocess.Popen(["sh", "-c", 'printf %s "$0"; exec yes "$1"', start, line],
                                  stdout=subprocess.PIPE) as text:
                descriptor = text.stdout.fileno()
                self.assert_refused(reason, "check", board, f"/dev/fd/{descriptor}",
                                    pass_fds=[descriptor], preexec_fn=memory_limit(200))

    def test_control_characters_in_a_name_do_not_reach_the_terminal(self):
        board = self.file("board", TWO_SWAPS)
        name = "\u00c2\u009b2J\u0085\u011b"
        for arguments in (["solve", self.folder / name], ["check", board, self.folder / name],
                          ["generate", "--out", board / name]):
            self.assert_refused("\u00c2[?]2J[?]\u011b: ", *arguments)
        batch = run("solve", "--batch", "--json", self.file(name, "[[2]]\n"))
        self.assertIn(r"\u009b2J\u0085", batch.stdout)


if __name__ == "__main__":
    unittest.main()

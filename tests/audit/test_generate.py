import hashlib
import json
import resource
import subprocess
import unittest

from support.command import COMMAND, CommandTest, run


class Generate(CommandTest):
    def cases(self, *arguments):
        return [json.loads(line) for line in self.output("generate", *arguments).splitlines()]

    def test_same_bytes_under_every_compiler(self):
        self.assertEqual(hashlib.sha256(self.output("generate").encode()).hexdigest(),
                         "fd12cf58e68fa3d6d58228cf0b79ba06b7565566c262cfbd7c3796214a90844c")

    def test_same_bytes_for_other_seeds_and_counts(self):
        for seed, digest in (
                (7, "072dacb2ed4be0dea3f125738b3db41bb7f9ef403e9bf97de988a03a7ab407bf"),
                (123456789012, "1f667073e097be24ac3e02bf8f46e5669cd2248adee89761cf1706179f470d48")):
            text = self.output("generate", "--seed", seed, "--count", 3000)
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest(), digest)

    def test_default_set(self):
        cases = self.cases()
        self.assertEqual(len(cases), 100)
        self.assertEqual({len(case["board"]) for case in cases}, set(range(2, 31)))
        self.assertEqual(max(case["expected"] for case in cases), 28)
        boards = "".join(json.dumps(case["board"]) + "\n" for case in cases)
        self.assertEqual(self.output("solve", "--batch", stdin=boards).split(),
                         [str(case["expected"]) for case in cases])
        self.assertNotEqual(cases, self.cases("--seed", 2))

    def test_any_count_without_duplicates(self):
        smaller = set()
        for count in (1, 7, 2000):
            boards = {str(case["board"]) for case in self.cases("--count", count)}
            self.assertEqual(len(boards), count)
            self.assertLess(smaller, boards)
            smaller = boards
        for count in (0, -1, 100_001, "many"):
            self.assert_refused("--count", "generate", "--count", count)

    def test_files(self):
        out = self.folder / "new" / "data"
        self.assertEqual(self.output("generate", "--count", 3, "--out", out), "")
        for number, case in enumerate(self.cases("--count", 3), 1):
            rows = [" ".join(map(str, row)) for row in case["board"]]
            self.assertEqual((out / f"00{number}.in").read_text(),
                             "\n".join([str(len(rows)), *rows, ""]))
            self.assertEqual((out / f"00{number}.ans").read_text(), f"{case['expected']}\n")
        before = {path: path.read_bytes() for path in out.iterdir()}
        self.assertEqual(len(before), 6)
        self.assert_refused("already", "generate", "--out", out)
        self.assertEqual({path: path.read_bytes() for path in out.iterdir()}, before)
        self.assert_refused("cannot use as a folder", "generate", "--out", out / "001.in")

    def test_a_failed_write_leaves_no_part_of_the_set(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.assertEqual(run("generate", "--out", self.folder, preexec_fn=limit).returncode, 2)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_killed_run_does_not_block_the_next(self):
        arguments = ["generate", "--count", "5000", "--out", self.folder]
        with subprocess.Popen([COMMAND, *arguments]) as process:
            while process.poll() is None and not any(self.folder.rglob("*.ans")):
                pass
            process.kill()
        # Unless it was quick enough to finish, no file of the set is there.
        if process.returncode != 0:
            self.assertEqual(self.output("generate", "--count", 1, "--out", self.folder), "")


if __name__ == "__main__":
    unittest.main()

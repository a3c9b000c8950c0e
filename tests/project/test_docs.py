"""The manual's examples run, its links lead somewhere, and its pictures are the command's own."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from support.command import COMMAND, ROOT, CommandTest, sandbox_flags

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ENV = {**os.environ, "PATH": f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"}
SEPARATOR = "\x1e"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


def examples(page):
    """Each `$ ` command of the page's console blocks, with the output shown after it."""
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            # A command goes on through a here-document, and past a backslash.
            yield re.fullmatch(r"([^\n]*<< ?'EOF'[^\n]*\n.*?^EOF\n|.*?(?<!\\)\n)(.*)", example,
                               re.M | re.S).groups()


def links(page):
    prose = re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.M | re.S)
    return [(text, target) for text, target in re.findall(r"\[([^\[\]]*)\]\(([^)\s]+)\)", prose)
            if "://" not in target]


def anchors(page):
    return {re.sub(r"[^\w\- ]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


class Docs(CommandTest):
    def test_examples_print_what_the_page_shows(self):
        self.assertGreater(sum(len(list(examples(page))) for page in PAGES), 40)
        for page in PAGES:
            folder = self.folder / page.stem
            folder.mkdir()
            (folder / "tests").symlink_to(ROOT / "tests")
            shown = list(examples(page))
            # The status is handed on, for an `echo $?` in the next example.
            mark = f"status=$?; printf '{SEPARATOR}'; (exit $status)\n"
            script = "".join(command + mark for command, _ in shown).replace(
                "chessboard audit", " ".join(["chessboard audit", *sandbox_flags()]))
            result = subprocess.run(["bash", "-c", script], cwd=folder, env=ENV, text=True,
                                    stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                    stderr=subprocess.STDOUT)
            printed = result.stdout.split(SEPARATOR)[:-1]
            self.assertEqual(len(printed), len(shown), f"{page.name}: {result.stdout}")
            for (command, expected), actual in zip(shown, printed):
                with self.subTest(page=page.name, command=command):
                    self.assertEqual(actual, expected)

    def test_cpp_examples_are_files_that_the_tests_compile(self):
        compiled = [file.read_text() for folder in ("fuzz", "properties", "tests/project")
                    for file in (ROOT / folder).rglob("*.[ch]pp")]
        programs = [block for page in PAGES for block in blocks(page, "cpp")]
        self.assertTrue(programs)
        for program in programs:
            # It may be a part of a file, indented as the page likes.
            self.assertTrue(any("".join(program.split()) in "".join(text.split())
                                for text in compiled), program)

    def test_links_lead_to_what_they_name(self):
        for page in PAGES:
            for text, target in links(page):
                with self.subTest(page=page.name, link=target, text=text):
                    path, _, anchor = target.partition("#")
                    file = page.parent / path if path else page
                    self.assertTrue(file.exists())
                    if anchor and file.suffix == ".md" and not anchor.startswith("board="):
                        self.assertIn(anchor, anchors(file))
                    name = re.fullmatch(r"`([\w-]+)`", text)
                    if name and file.suffix in (".cpp", ".hpp", ".v"):
                        kind = "(Theorem|Definition|Lemma) " if file.suffix == ".v" else r"\b"
                        self.assertTrue(re.search(rf"{kind}{name[1]}\b", file.read_text()))

    def test_each_invariant_has_its_statement_a_reason_and_its_evidence(self):
        entries = [entry for page in PAGES for entry in re.findall(
            r"^### `([\w-]+)`\n(.*?)(?=^##|\Z)", page.read_text(), re.M | re.S)]
        self.assertGreater(len(entries), 25)
        for name, entry in entries:
            self.assertRegex(entry, rf"(?s)include: statement {name} .*\n\*Why.*"
                                    rf"include: evidence {name} ")

    def test_the_readme_lists_every_page(self):
        listed = {target.partition("#")[0] for _, target in links(PAGES[0])}
        self.assertLessEqual({f"docs/{page.name}" for page in PAGES[1:]}, listed)

    def test_pictures_are_what_the_command_draws(self):
        pictures = ROOT / "docs/pictures"
        subprocess.run([pictures / "draw.sh", self.folder], env=ENV, check=True)
        self.assertEqual({file.name: file.read_text() for file in pictures.glob("*.svg")
                          if file.name != "xor.svg"},  # That one is a diagram.
                         {file.name: file.read_text() for file in self.folder.glob("*.svg")},
                         "run docs/pictures/draw.sh")


if __name__ == "__main__":
    unittest.main()

"""What --svg draws, and how it treats the file."""

import json
import os
import re
import resource
import unittest
from xml.etree import ElementTree

from boards import ODD_RECTANGLE, ONE_WRONG, TWO_SWAPS, sorted_row
from support.command import CommandTest

CELL = 32  # Pixels, on a small board.


def parts(picture, kind):
    return ElementTree.fromstring(picture).findall(f".//*[@class='{kind}']")


def marks(picture, kind):
    """For each scene, its marks as (top, left, rows, columns)."""
    return [[tuple(round(int(mark.get(key)) / CELL) for key in ("y", "x", "height", "width"))
             for mark in scene] for scene in parts(picture, kind) if len(scene)]


def ones(picture):
    """For each scene, the (row, column) of its dark squares."""
    corners = [re.findall(r"M(\d+) (\d+)", path.get("d")) for path in parts(picture, "ones")]
    return [[(int(y) // CELL, int(x) // CELL) for x, y in scene] for scene in corners]


class Svg(CommandTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out.svg"

    def draw(self, board, *flags):
        printed = self.output("solve", "--svg", self.out, *flags, stdin=board)
        self.assertEqual(printed, self.output("solve", *flags, stdin=board))
        return self.out.read_text()

    def test_move_by_move(self):
        picture = self.draw("[[0,0,1],[0,0,1],[1,1,0]]", "--json")
        self.assertEqual(ones(picture), [[(0, 2), (1, 2), (2, 0), (2, 1)],
                                         [(0, 2), (1, 0), (1, 1), (2, 2)],
                                         [(0, 1), (1, 0), (1, 2), (2, 1)]])
        self.assertEqual(marks(picture, "moved"),
                         [[(1, 0, 1, 3), (2, 0, 1, 3)], [(0, 1, 3, 1), (0, 2, 3, 1)]])

    def test_an_obstruction(self):
        picture = self.draw("[[0,1,0],[1,0,0]]")
        self.assertEqual(marks(picture, "wrong"),
                         [[(0, 0, 1, 1), (0, 2, 1, 1), (1, 0, 1, 1), (1, 2, 1, 1)]])
        self.assertIn("two-patterns", picture)

    def test_wrong_cells(self):
        self.assertEqual(marks(self.draw("[[0,1,0],[1,0,0]]", "--nearest"), "wrong"),
                         [[(1, 2, 1, 1)]])
        self.assertEqual(len(ones(self.draw(ONE_WRONG, "--nearest"))), 4)

    def test_too_much_is_refused_with_the_limit(self):
        draw = ["solve", "--svg", self.out]
        self.assert_refused("65 x 1, .* limit is 64 x 64", *draw, stdin=json.dumps([[0]] * 65))
        self.assert_refused("276 swaps, .* limit is 256", *draw, "--adjacent", stdin=sorted_row(24))
        self.assertFalse(self.out.exists())
        self.assertEqual(len(ones(self.draw(sorted_row(32)))), 17)

    def test_a_failed_write_leaves_the_old_file_and_no_other(self):
        self.out.write_text("<svg/>")
        self.assert_refused(
            "out.svg: cannot write: File too large", "solve", "--svg", self.out, stdin=TWO_SWAPS,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual((self.out.read_text(), os.listdir(self.folder)), ("<svg/>", ["out.svg"]))

    def test_places_that_cannot_be_written(self):
        for out, reason in (self.folder, "directory"), (self.folder / "no/out.svg", "No such"):
            self.assert_refused(f"{out}: .*{reason}", "solve", "--svg", out, stdin=TWO_SWAPS)

    def test_only_a_picture_is_replaced(self):
        board = self.file("board", TWO_SWAPS)
        self.assert_refused("board: it is no SVG", "solve", "--svg", board, board)
        for text in TWO_SWAPS, "<html><svg/></html>", "<!-- <svg> -->notes", "<?xml", "P4\n1 1\n\0":
            self.out.write_text(text)
            self.assert_refused("out.svg: it is no SVG", "solve", "--svg", self.out, board)
            self.assertEqual(self.out.read_text(), text)
        for text in "", '\ufeff<?xml version="1.0"?>\n<!-- a > b -->\n<!DOCTYPE svg>\n<svg/>':
            self.out.write_text(text)
            self.assertEqual(len(ones(self.draw(TWO_SWAPS))), 3)

    def test_a_link_and_a_mode_are_kept(self):
        self.out.symlink_to("real.svg")
        self.draw(ODD_RECTANGLE)
        self.out.chmod(0o640)
        self.assertEqual(len(ones(self.draw(TWO_SWAPS))), 3)
        self.assertTrue(self.out.is_symlink())
        self.assertEqual(self.out.stat().st_mode & 0o777, 0o640)

    def test_streams_are_written_in_place(self):
        picture = self.draw(ODD_RECTANGLE)
        self.assertEqual(self.output("solve", "--svg", "-", stdin=ODD_RECTANGLE), "-1\n" + picture)
        with open(self.folder / "log", "w+") as log:
            self.output("solve", "--svg", "/dev/stdout", stdin=ODD_RECTANGLE, stdout=log)
            self.output("solve", "--svg", f"/dev/fd/{log.fileno()}", stdin=ODD_RECTANGLE,
                        pass_fds=[log.fileno()])
            log.seek(0)
            self.assertEqual(log.read(), "-1\n" + picture + picture)
        os.mkfifo(pipe := self.folder / "pipe")
        with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
            self.output("solve", "--svg", pipe, stdin=ODD_RECTANGLE)
            self.assertEqual(reader.read(), picture)


if __name__ == "__main__":
    unittest.main()

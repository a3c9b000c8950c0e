"""Boards that several tests of the command use, as text."""

import json
import random

TWO_SWAPS = "[[0,1,1,0],[0,1,1,0],[1,0,0,1],[1,0,0,1]]"
ODD_RECTANGLE = "[[0,1],[1,1]]"
UNBALANCED = "[[1,0],[1,0]]"
ONE_WRONG = "[[0,1,1,0],[0,1,1,0],[1,0,0,1],[1,0,0,0]]"


def sorted_row(pairs):
    """Zeros, then as many ones: pairs * (pairs - 1) / 2 adjacent swaps from a chessboard."""
    return json.dumps([[0] * pairs + [1] * pairs])


def noise(side):
    """With a side well over 30, no search for its nearest chessboard can finish."""
    choices = random.Random(side)
    return json.dumps([[choices.getrandbits(1) for _ in range(side)] for _ in range(side)])

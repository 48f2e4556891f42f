"""Exact shortest routes for chess pieces.

>>> import chessroute
>>> answer = chessroute.route(["a1", "h8"], count=True)
>>> answer.time, answer.count
(6, 108)

A square is a name such as "a1", or (row, col) from 0 at the top left. Bad input raises `Error`.
"""

from ._board import Board
from ._core import Error, __version__
from ._judges import gen, problems, solve
from ._puzzles import Puzzle, Worksheet, compose
from ._queries import best_routes, distances, route, verify
from ._results import Answer, Distances, Step, Verdict

__all__ = [
    "Answer",
    "Board",
    "Distances",
    "Error",
    "Puzzle",
    "Step",
    "Verdict",
    "Worksheet",
    "__version__",
    "best_routes",
    "compose",
    "distances",
    "gen",
    "problems",
    "route",
    "solve",
    "verify",
]

"""The judge problems."""

import os
from typing import Literal

from . import _core
from ._board import read_file

ProblemLike = str | os.PathLike[str]


def problems() -> list[str]:
    """The ids of the built-in problems, such as "boj-7562"."""
    return _core.Problem.ids()


def solve(problem: ProblemLike, text: str | bytes, *, strict: bool = False) -> str:
    """The judge's output for an input. `problem` is an id, or the path of a .toml file.

    `strict` enforces the judge's own limits, and plain ASCII.
    """
    return _find(problem).solve(text, bool(strict))


def gen(
    problem: ProblemLike, *, seed: int = 1, scale: Literal["min", "small", "max"] = "small"
) -> str:
    """A valid input for the problem. A seed gives the same input on every machine."""
    return _find(problem).generate(seed, scale)


def _find(problem: ProblemLike) -> _core.Problem:
    if isinstance(problem, os.PathLike) or (
        isinstance(problem, str) and problem.lower().endswith(".toml")
    ):
        return _core.Problem.from_toml(*read_file(problem))
    return _core.Problem.named(problem)

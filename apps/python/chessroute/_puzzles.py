"""Chess mazes that have one solution."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from . import _core
from ._queries import route
from ._results import Answer
from ._types import Language


@dataclass(frozen=True)
class Puzzle:
    """A maze. `route(**puzzle.query)` solves it."""

    query: dict[str, Any]

    @cached_property
    def answer(self) -> Answer:
        """Its one best route."""
        return route(**self.query)

    def to_svg(self, title: str = "", lang: Language = "en") -> str:
        """The diagram, without the solution."""
        unsolved: dict[str, Any] = {**self.query, "route": False, "count": False}
        return route(**unsolved).to_svg(title, lang)

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Worksheet(list[Puzzle]):
    """The puzzles that `compose` made."""

    def __init__(self, puzzles: _core.Puzzles) -> None:
        lines = puzzles.json_lines().splitlines()
        super().__init__(Puzzle(json.loads(line)["query"]) for line in lines)
        self._puzzles = puzzles

    def to_html(self, title: str = "", lang: Language = "en") -> str:
        """A page to print, with all the puzzles as they were composed, and their solutions."""
        return self._puzzles.html(title, lang)

    def __str__(self) -> str:
        return self._puzzles.text().rstrip("\n")

    def _repr_svg_(self) -> str | None:
        return self[0].to_svg() if len(self) == 1 else None

    def _repr_html_(self) -> str:
        return "".join(puzzle.to_svg() for puzzle in self)


def compose(
    kind: Literal["reach", "stars", "check", "capture-all"],
    *,
    piece: str,
    moves: int,
    number: int = 1,
    seed: int = 1,
    size: int = 8,
) -> Worksheet:
    """Mazes for an orthodox piece or a pawn, each with exactly one best route, of that many moves.

    A seed gives the same puzzles on every machine.
    """
    return Worksheet(_core.Puzzles(kind, piece, moves, number, seed, size))

"""The questions. Each passes its keywords to the library, as the fields of a JSON query."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from numbers import Number
from typing import TYPE_CHECKING, Any

from ._board import BoardLike, core_of
from ._results import Answer, Distances, Verdict
from ._types import DistanceRules, RouteRules, Square, VerifyRules

if TYPE_CHECKING:
    from typing_extensions import Unpack


def route(
    visit: Iterable[Square], *, board: BoardLike = None, **rules: Unpack[RouteRules]
) -> Answer:
    """The best route from the first square of `visit` through the others.

    board     A `Board`, a dict of its keywords, a FEN, or a board of python-chess. Default: 8 by 8.
    pieces    Names, leaps such as "2:3", or Betza strings. Default: the knight, or in a position
              the man on the start square. A switch between pieces takes one unit of time.
    order     "given"; "any"; or "nearest", to end on any one of the squares after the first
    count     Whether to count the best routes
    route     Whether to list one of them. Default: True.
    prices    The price of a move by each piece, such as {"knight": 3}
    budgets   The most moves as each piece, such as {"knight": 2}
    mix       Whether each move may be made as any of the pieces, with no switch
    captures  In a position, whether the mover may take enemy men
    goal      "check" or "capture-all". `visit` then holds only the start.
    """
    return Answer(core_of(board).route({"visit": visit, **rules}))


def best_routes(
    visit: Iterable[Square], *, board: BoardLike = None, **rules: Unpack[RouteRules]
) -> Iterator[Answer]:
    """An answer for each best route, made as it is asked for. The arguments are as in `route`."""
    return map(Answer, core_of(board).best_routes({"visit": visit, **rules}))


def distances(
    start: Square | Iterable[Square], *, board: BoardLike = None, **rules: Unpack[DistanceRules]
) -> Distances:
    """The distance to every square from `start`, which is a square or several.

    within    Stop at this distance. The board may then be of any size.
    summary   Keep only the histogram

    `board`, `pieces`, `prices`, `budgets` and `mix` are as in `route`.
    """
    starts = [start] if _is_one_square(start) else start
    return Distances(core_of(board).distances({"from": starts, **rules}))


def verify(
    route: Iterable[Square], *, board: BoardLike = None, **rules: Unpack[VerifyRules]
) -> Verdict:
    """Whether a route is legal, and a best one from its first square to its last.

    In a position, the moves after the start square may be in SAN. `visit` lists squares that the
    route must stop on, and the other keywords are as in `route`.
    """
    return Verdict(core_of(board).verify({"verify": route, **rules}))


def _is_one_square(value: Any) -> bool:
    try:
        return isinstance(value, str) or isinstance(value[0], Number)
    except (TypeError, LookupError):
        return False

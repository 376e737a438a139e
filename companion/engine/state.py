"""The plain data of a game in progress, and the steps that change it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Generic, TypeVar

from companion.engine.names import MAX_SEATS
from companion.engine.phrases import WON, Happening, Phrase

FACES = (1, 2, 3, 4, 5, 6)
WHITE = tuple(f"white {face}" for face in FACES)
RED = tuple(f"red {face}" for face in FACES)
ROLLS = {"red": RED, "white": WHITE}
SEAT = {seat: f"seat {seat}" for seat in range(1, MAX_SEATS + 1)}  # the move that picks one
FACE_OF = dict(zip(WHITE + RED, FACES * 2, strict=True))


def white_die(_: object) -> Sequence[str]:
    """The options of a phase that only ever asks for that die. The lab throws it with no policy."""
    return WHITE


@lru_cache(maxsize=2048)
def happening(
    what: Phrase, seat: int = 0, number: int = 0, others: tuple[int, ...] = ()
) -> Happening:
    """Made once and shared. A step of every turn logs this, at under half the cost of a `note`."""
    return Happening(what, seat, number, others, {})


@dataclass(slots=True, kw_only=True)
class GameState:
    turn: int | None = None
    winners: list[int] = field(default_factory=list)
    log: list[Happening] = field(default_factory=list)
    turns: int = 0  # or rounds, begun so far. A lost turn is not one
    last_lap: bool = False  # somebody has called it a night
    seconds: float | None = None  # the time on the move being played, in a timed game

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        assert self.turn is not None
        return self.turn

    def begin_turn(self, seat: int) -> None:
        self.turn = seat
        self.turns += 1

    def note(
        self,
        what: Phrase,
        seat: int = 0,
        number: int = 0,
        others: tuple[int, ...] = (),
        **values: object,
    ) -> None:
        # The named tuple's own constructor is Python code, and the lab would feel it.
        self.log.append(tuple.__new__(Happening, (what, seat, number, others, values)))

    def win(self, seats: list[int]) -> None:
        self.winners = seats
        self.turn = None
        self.log.append(happening(WON, 0, 0, tuple(seats)))


S = TypeVar("S", bound=GameState)


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """What one phase does.

    Without `options` it asks nothing and acts at once, on an empty move. A `choice` with one
    answer is made by the box, and one with none gets an empty move. `admits` is for moves that are
    too many to list, and refuses one that is nearly right.
    """

    act: Callable[[S, str], Enum]
    options: Callable[[S], Sequence[str]] | None = None
    choice: bool = False
    admits: Callable[[S, str], bool] | None = None


@lru_cache(maxsize=512)
def number_in(move: str) -> int:
    """The 4 of `white 4`, or the 2 of `seat 2`."""
    return int(move[move.rindex(" ") :])

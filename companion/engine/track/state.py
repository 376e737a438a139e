"""Where the tokens are, and what the mover's space has still to do."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, TypeVar

from companion.engine.boards import Mend
from companion.engine.messages import Text
from companion.engine.phrases import Happening
from companion.engine.spaces.course import Course
from companion.engine.spaces.invented import is_invented, name_in
from companion.engine.spaces.space import START, UNKNOWN, Effects, Space
from companion.engine.state import GameState
from companion.engine.track import phrases
from companion.engine.track.outcomes import LANDED, Outcome


@dataclass(slots=True, kw_only=True)
class Token:
    seat: int
    position: int | None = 0  # None off the board's spaces, or if the box has no board
    space: str = START  # its kind
    alive: bool = True
    left: bool = False  # went to bed, and counts as dead
    misses: int = 0  # turns
    left_to_miss: int = 0  # for when they come back

    def follow(self, mend: Mend) -> None:
        if self.position is not None:
            self.position = mend.renumbered(self.position)

    def report(self) -> dict[str, Any]:
        own = {"alive": self.alive, "space": name_in(self.space), "position": self.position}
        return own | ({"left": True} if self.left else {})


T = TypeVar("T", bound=Token)


@dataclass(slots=True, kw_only=True)
class Journey(GameState, Generic[T]):
    course: Course
    board: tuple[str, ...]  # as learnt and corrected so far; empty with called spaces
    players: list[T]
    mover: T
    first: int  # the seat that begins each lap
    fallen: list[int] = field(default_factory=list)  # seats, in the order that they went out
    first_out: int = 0  # for the lab: the first turn that ended with somebody out
    opens_lap: bool = True  # nobody has moved yet in this lap
    visited: list[str] = field(default_factory=list)  # by the latest token to land, in its turn
    # The rest is about this turn.
    moved: bool = False  # the mover has made a move
    mid_turn: bool = False  # and has landed somewhere
    acted: set[int] = field(default_factory=set)  # the positions whose invented spaces have
    lost: int = 0  # the turns that it has cost
    again: bool = False  # it has earned another
    before_space: tuple[int, bool] = (0, False)  # those two, for if this space is corrected
    mends: tuple[Mend, ...] = ()  # made since landing, which a `go to` must follow
    learning: bool = False  # the table is being asked to name an unknown space
    heading_for: int = 0  # that space
    onward: bool = False  # the token has counted its way forwards to it
    pending: Effects = ()  # what the space has still to do
    question: Any = None  # the effect that is waiting for a roll or a choice
    rolled: dict[str, int] = field(default_factory=dict)  # its dice so far

    @property
    def last_space(self) -> str:
        return self.visited[-1]

    def living(self) -> list[T]:
        return [player for player in self.players if player.alive]

    def rivals(self) -> list[T]:
        mover = self.mover
        return [player for player in self.players if player.alive and player is not mover]

    def is_sheltered(self, player: Token) -> bool:
        return bool((space := self.course.find(player.space)) and space.shelters)

    def is_on_a_space(self, player: Token) -> bool:
        return player.space == UNKNOWN or bool(self.course.find(player.space))

    def land_on(self, position: int, onward: bool = False) -> Outcome:
        if (kind := self.board[position]) != UNKNOWN:
            return self.arrive(kind, position)
        self.heading_for, self.learning, self.onward = position, True, onward
        return Outcome.MET_UNKNOWN

    def arrive(self, kind: str, position: int | None) -> Outcome:
        mover = self.mover
        space, landed = _landing(self.course, self.called, mover.seat, kind, position or 0)
        mover.space, mover.position = kind, position
        self.visited = [*self.visited, kind] if self.mid_turn else [kind]
        self.mid_turn, self.learning = True, False
        self.pending, self.before_space, self.mends = space.effect, (self.lost, self.again), ()
        self.log.append(landed)
        if not space.plays_as and position is not None:
            if position in self.acted:
                self.pending = ()
                self.note(phrases.ACTED_ALREADY)
            self.acted.add(position)
        return LANDED

    @staticmethod
    def called(space: Space, position: int) -> Text:
        """As a token lands on it."""
        return space.name

    def then(self, effects: Effects) -> None:
        """These come before whatever else the space has to do."""
        self.pending = (*effects, *self.pending) if self.pending else effects

    def take_out(self, player: T, left: bool = False) -> None:
        self.course.let_go(self, player)
        player.left_to_miss = player.misses
        player.alive, player.misses, player.left = False, 0, left
        self.fallen.append(player.seat)

    def bring_back(self, player: T) -> None:
        player.alive, player.left = True, False
        self.fallen.remove(player.seat)

    def rejoin(self, seat: int) -> None:
        self.bring_back(player := self.players[seat - 1])
        player.misses = player.left_to_miss

    def losers(self) -> list[int]:
        """The first out did worst, and then the lowest in the standing."""
        living = sorted(self.living(), key=self.course.standing)
        return [*self.fallen, *(player.seat for player in living)]


@lru_cache(maxsize=1024)
def _landing(
    course: Course, called: Callable[[Space, int], Text], seat: int, kind: str, position: int
) -> tuple[Space, Happening]:
    space = course.space(kind)
    values = {"space": called(space, position), "kind": kind}
    return space, Happening(phrases.LANDED, seat, position, (), values)


def inventions(kinds: Iterable[str]) -> list[str]:
    """The commonest first."""
    return [kind for kind, _ in Counter(filter(is_invented, kinds)).most_common()]

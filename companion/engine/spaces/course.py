"""The boards of one game whose tokens move from space to space."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from companion.engine.errors import Refusal
from companion.engine.messages import Joined, Keyword, Text, msg, plural
from companion.engine.names import folded, listed_name
from companion.engine.spaces import meaning
from companion.engine.spaces.invented import Invented, Step, Steps, is_invented, parse
from companion.engine.spaces.pictures import picture_called
from companion.engine.spaces.space import END, START, UNKNOWN, Effects, Space
from companion.engine.spaces.verbs import GO_TO, NOT_HELD, VERBS

Board = Sequence[str]  # of kinds, from START
RESERVED = (END, "island", "on-bridge", UNKNOWN)  # a state's `space` may be any of these
NAME_TAKEN = msg("{name} already means something to the box. This space needs a name of its own")


class Course:
    """A game subclasses this, to say how its tokens move and what its boards must have."""

    spaces: Mapping[str, Space]  # those that come with the game, by kind
    lengths: range
    sample: tuple[str, ...]
    names: Mapping[str, Text] = MappingProxyType({})  # of the sample's own spaces, to translate
    verbs: Collection[str]  # that its invented spaces may use
    aliases: tuple[str, ...] = ()  # the kinds that may go by other names
    ends: bool = False  # it is a track to END, and not a loop
    hopeless: Text  # why nobody can win, if what ends the game is out of reach

    def __init__(self) -> None:
        names = (*RESERVED, *self.spaces, *(str(each.name) for each in self.spaces.values()))
        self._taken = set(map(_plain, names))
        # The spaces that may stand anywhere between the ends.
        self.kinds = tuple(kind for kind in self.spaces if kind not in (START, END))
        self.space: Callable[[str], Space] = lru_cache(maxsize=1024)(self._space)
        # The lab checks one board for each of its thousands of games.
        self.check: Callable[[tuple[str, ...]], None] = lru_cache(maxsize=8)(self._check)

    def effect(self, invented: Invented) -> Effects:
        raise NotImplementedError

    def destination(self, rules: Any, length: int, at: int, distance: int) -> int | None:
        """None if the move is not made."""
        raise NotImplementedError

    def goal(self, rules: Any, length: int, at: int, step: Step) -> int | None:
        """Where a step sends a token. None if it sends it to no fixed place."""
        verb, n = step
        if verb in ("forward", "back"):
            return self.destination(rules, length, at, n if verb == "forward" else -n)
        return n if verb == GO_TO else None

    def move(self, state: Any, distance: int) -> Enum | None:
        """The mover goes that far, or back if it is below 0. With no outcome, they stay."""
        raise NotImplementedError

    def go_to(self, state: Any, position: int) -> Enum:
        outcome: Enum = state.land_on(position)
        return outcome

    def standing(self, player: Any) -> int:
        """On an early night, the highest wins."""
        raise NotImplementedError

    def let_go(self, state: Any, player: Any) -> None:
        """Of whatever a player holds, as they go out."""

    def lacks(self, board: Board) -> list[Text]:
        """What the board must still turn out to have, among its unknown spaces."""
        return []

    def ways(self, rules: Any, board: Board, kind: str) -> Sequence[Steps]:
        """What a built-in kind may do to a token, as steps, for a survey."""
        return [()]

    def _space(self, kind: str) -> Space:
        """Refuses what this game cannot play."""
        if not is_invented(kind):
            if kind not in self.spaces:
                cause = msg("{typed} is not one of: {known}. Nor is it invented, like Web: miss 1")
                raise Refusal(cause.given(typed=repr(kind[:40]), known=", ".join(self.spaces)))
            return self.spaces[kind]
        invented = parse(kind)
        if _plain(invented.name) in self._taken:
            raise Refusal(NAME_TAKEN.given(name=repr(invented.name)))
        if invented.alias:
            return self._alias(kind, invented)
        if foreign := [step for step in invented.steps() if step.verb not in self.verbs]:
            verb = foreign[0].verb
            raise Refusal(NOT_HELD.given(step=Keyword(verb, VERBS[verb].label)))
        return Space(
            kind=kind,
            name=self.names.get(invented.name) or listed_name(invented.name),
            effect=self.effect(invented),
            explanation=meaning.explanation(invented),
            printed=meaning.printed(invented),
            picture=picture_called(meaning.drawing(invented)),
            invented=invented,
        )

    def _alias(self, kind: str, invented: Invented) -> Space:
        if invented.alias not in self.aliases:
            cause = msg("{typed} is no alias. After as, write one of: {known}")
            if not self.aliases:
                cause = msg("{typed} is an alias, and this game has none. Write its steps")
            typed = repr(invented.rule[:40])
            raise Refusal(cause.given(typed=typed, known=self.keywords(self.aliases)))
        own = self.spaces[invented.alias]
        parts = {field: getattr(own, field) for field in Space.__struct_fields__}
        picture = picture_called(invented.picture) if invented.picture else own.picture
        parts |= {
            "kind": kind,
            "name": listed_name(invented.name),
            "picture": picture,
            "invented": invented,
        }
        return Space(**parts)

    def find(self, kind: str) -> Space | None:
        """None for an unknown space, or a place that is not a space."""
        return self.spaces.get(kind) or (self.space(kind) if is_invented(kind) else None)

    def plays_as(self, kind: str) -> str:
        return self.space(kind).plays_as if is_invented(kind) else kind

    def lists(self, kind: str) -> Sequence[Steps]:
        """An invented space's own steps."""
        return invented.lists if (invented := self.space(kind).invented) else ()

    def name_of(self, kind: str) -> Text:
        return space.name if (space := self.find(kind)) else msg("Not known yet")

    def names_of(self, kind: str) -> Sequence[Text]:
        """All that the box calls it."""
        return [self.name_of(kind)]

    def keyword(self, kind: str) -> Text:
        """What to type for a kind that is not invented."""
        return Keyword(kind, self.name_of(kind))

    def keywords(self, kinds: Iterable[str]) -> Text:
        return Joined(*map(self.keyword, kinds), by=", ")

    def numbered(self, position: int, kind: str) -> Text:
        return msg("{n}. {space}", n=position, space=self.name_of(kind))

    def describe(self, board: Board) -> Text:
        size = plural("{n} space", "{n} spaces", n=len(board))
        unknown = plural("{size}, {n} not known yet", "{size}, {n} not known yet", size=size)
        return unknown.given(n=board.count(UNKNOWN)) if UNKNOWN in board else size

    def blank(self, length: int) -> tuple[str, ...]:
        """For learning as it is played."""
        return (START, *[UNKNOWN] * (length - 1 - self.ends), *[END] * self.ends)

    def inside(self, board: Board) -> range:
        """The positions whose kind can change."""
        return range(1, len(board) - self.ends)

    def wrong_length(self, length: int) -> Text:
        cause = msg("a board has {least} to {most} spaces, not {n}")
        return cause.given(least=self.lengths[0], most=self.lengths[-1], n=length)

    def check_space(self, kind: str, length: int) -> None:
        """For a board of that length."""
        if kind != UNKNOWN and (invented := self.space(kind).invented):
            for step in invented.steps():
                if step.verb == GO_TO and step.n >= length:
                    cause = msg("there is no space {n} to go to. The last is {last}")
                    raise Refusal(cause.given(n=step.n, last=length - 1))

    def _check(self, board: Board) -> None:
        if len(board) not in self.lengths:
            raise Refusal(self.wrong_length(len(board)))
        for number, kind in enumerate(board, 1):
            try:
                self.check_space(kind, len(board))
            except Refusal as refusal:
                item = msg("item {n}, {typed}: {cause}") if is_invented(kind) else _ITEM
                raise Refusal(
                    item.given(n=number, typed=repr(kind[:40]), cause=refusal.cause)
                ) from None
        if board[0] != START or board.count(START) > 1:
            raise Refusal(msg("a board begins with its only start"))
        if self.ends and (board[-1] != END or board.count(END) > 1):
            raise Refusal(msg("a race's board ends with its only end"))
        if not self.can_be_whole(board):
            raise Refusal(self.lacks(board)[0])

    def can_be_whole(self, board: Board) -> bool:
        return len(self.lacks(board)) <= board.count(UNKNOWN)

    def check_at(self, board: Board, position: int, kind: str) -> None:
        """Refuses a kind that this space cannot be. With no board, any place may be gone to."""
        if kind in (START, END):
            raise Refusal(msg("a board has only one {kind}", kind=self.keyword(kind)))
        self.check_space(kind, len(board) or self.lengths[-1])
        if board and not self.can_be_whole(changed := with_space(board, position, kind)):
            raise Refusal(self.lacks(changed)[0])

    def could_be(self, board: Board, position: int, kinds: Sequence[str]) -> list[str]:
        """Those that this space can be, with the board still able to be a whole one."""
        return [kind for kind in kinds if self.can_be_whole(with_space(board, position, kind))]


_ITEM = msg("item {n}: {cause}")


def with_space(board: Board, position: int, kind: str) -> tuple[str, ...]:
    return (*board[:position], kind, *board[position + 1 :])


def _plain(name: str) -> str:
    return folded(name.replace("-", " "))

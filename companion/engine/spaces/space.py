"""A kind of space, whether it came with its game or was invented."""

from collections.abc import Sequence
from enum import Enum
from typing import Any

from msgspec import Struct

from companion.engine.icons import icon
from companion.engine.messages import Message, Text
from companion.engine.spaces.invented import Invented
from companion.engine.spaces.pictures import Picture

START, BLANK, END = "start", "blank", "end"
UNKNOWN = "unknown"  # a space that nobody has landed on yet


class Effect:
    """One step of what a space does to the player who lands on it."""

    kills = False  # whether it can

    def apply(self, state: Any, /) -> Enum | None:
        """With no outcome, the next step follows."""
        raise NotImplementedError


Effects = Sequence[Effect]


def can_kill(*lists: Effects) -> bool:
    """Every list of steps comes through here at import, so it also refuses what is not a step."""
    steps = [step for effects in lists for step in effects]
    if wrong := [step for step in steps if not isinstance(step, Effect)]:
        raise ValueError(f"{wrong[0]!r} is not a step, such as Take(1) or Miss(1)")
    return any(step.kills for step in steps)


class Space(Struct, kw_only=True):
    kind: str  # in records and board files. An invented one's is its whole string
    name: Text
    spellings: tuple[str, ...] = ()  # that a board file may use, besides the kind and the name
    remarks: tuple[
        str, ...
    ] = ()  # steps that a board file may put after it, as it does them anyway
    effect: Effects
    explanation: Text  # a message here or in the next may use the values that `worded` is given
    printed: Text  # the rule in brief, for the board
    picture: Picture
    shelters: bool = False  # nobody can rob a player who stands here, or swap with them
    icon: str = ""  # beside their score
    worth: float = 0  # roughly in the game's score, for the lab's players
    invented: Invented | None = None
    # The rest are worked out.
    plays_as: str = ""  # the built-in kind that it is. Empty if it has steps of its own
    kills: bool = False
    sign: str = ""  # its picture as an icon

    def __post_init__(self) -> None:
        self.effect = tuple(self.effect)  # so that a landing can share it
        self.plays_as = self.invented.alias if self.invented else self.kind
        self.kills, self.sign = can_kill(self.effect), icon(self.picture.drawing)


def worded(text: Text, **values: object) -> Text:
    """A space's explanation or printed rule, at a table with these house rules."""
    return text.given(**values) if isinstance(text, Message) else text

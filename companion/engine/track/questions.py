"""The steps that wait for a roll or a choice. Each brings its own prompt."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from companion.engine.icons import SWAP, UNKNOWN, token
from companion.engine.messages import Names, Text, Varied, msg
from companion.engine.phrases import Happening
from companion.engine.scene import Choice
from companion.engine.spaces.space import Effect, Effects, can_kill
from companion.engine.state import FACE_OF, FACES, RED, ROLLS, SEAT, WHITE, happening, number_in
from companion.engine.track import phrases
from companion.engine.track.outcomes import ANSWERED, CHOICE_DUE, ROLL_DUE, Outcome
from companion.engine.track.state import Journey

_COLOUR_OF = {move: colour for colour, moves in ROLLS.items() for move in moves}


class Roll(Effect):
    """One die or both, each named with its prompt. `then` is given their faces, red first."""

    def __init__(
        self, then: Callable[..., Effects], red: Text = "", white: Text = "", cue: str = ""
    ) -> None:
        if not (red or white):
            raise ValueError("a Roll needs a question for red, for white, or for each")
        self._asks = {colour: ask for colour, ask in (("red", red), ("white", white)) if ask}
        self._then = {
            faces: tuple(then(*faces)) for faces in product(FACES, repeat=len(self._asks))
        }
        self._moves = sum((ROLLS[colour] for colour in self._asks), ())
        self.kills, self.cue = can_kill(*self._then.values()), cue

    def apply(self, state: Journey[Any]) -> Outcome:
        state.question, state.rolled = self, {}
        return ROLL_DUE

    def dice(self, state: Journey[Any]) -> list[str]:
        return [colour for colour in self._asks if colour not in state.rolled]

    def options(self, state: Journey[Any]) -> tuple[str, ...]:
        if not state.rolled:
            return self._moves
        return WHITE if "red" in state.rolled else RED

    def ask(self, state: Journey[Any]) -> Text:
        return msg("And red is?") if "white" in state.rolled else self._asks[self.dice(state)[0]]

    def answer(self, state: Journey[Any], move: str) -> Outcome:
        colour, rolled, seat = _COLOUR_OF[move], state.rolled, state.mover.seat
        face = rolled[colour] = FACE_OF[move]
        if len(rolled) == 1:
            state.log.append(happening(phrases.ROLLED[colour], seat, face))
            if len(self._asks) > 1:
                return Outcome.ROLLED_ONE_DIE
            state.then(self._then[face,])
        else:
            red, white = rolled["red"], rolled["white"]
            state.log.append(_rolled_both(seat, red, white))
            state.then(self._then[red, white])
        return ANSWERED


@cache
def _rolled_both(seat: int, red: int, white: int) -> Happening:
    return Happening(phrases.ROLLED_BOTH, seat, 0, (), {"red": red, "white": white})


class Decision(Effect):
    """With one option the box answers, and with none the move is empty."""

    cue = UNKNOWN

    def apply(self, state: Journey[Any]) -> Outcome:
        state.question = self
        return CHOICE_DUE

    def options(self, state: Any, /) -> Sequence[str]:
        raise NotImplementedError

    def ask(self, state: Any, /) -> Text:
        raise NotImplementedError

    def choice(self, state: Any, move: str, names: Names, /) -> Choice:
        seat = number_in(move)
        return Choice(seat, names[seat - 1], move, player=seat, sign=token(seat))

    def answer(self, state: Any, move: str, /) -> None:
        raise NotImplementedError


class Way(NamedTuple):
    move: str
    label: Text
    effect: Effects
    picture: str = ""
    sign: str = ""
    open_to: Callable[[Any], bool] = lambda _: True  # given the state


class Choose(Decision):
    """If no way is open, the first is played as far as it can be."""

    def __init__(self, ask: Text, *ways: Way) -> None:
        self._ask, self._ways = ask, {way.move: way for way in ways}
        if not 2 <= len(self._ways) == len(ways) <= 8:
            raise ValueError("a Choose needs 2 to 8 ways, each with a move of its own")
        self.kills = can_kill(*(way.effect for way in ways))

    def options(self, state: Journey[Any]) -> list[str]:
        return [move for move, way in self._ways.items() if way.open_to(state)]

    def ask(self, state: Journey[Any]) -> Text:
        return self._ask

    def choice(self, state: Journey[Any], move: str, names: Names) -> Choice:
        way, button = self._ways[move], list(self._ways).index(move) + 1
        return Choice(button, way.label, move, picture=way.picture, sign=way.sign)

    def answer(self, state: Journey[Any], move: str) -> None:
        state.then(self._ways[move or next(iter(self._ways))].effect)


class Swap(Decision):
    cue = SWAP + UNKNOWN

    def options(self, state: Journey[Any]) -> list[str]:
        return [
            SEAT[rival.seat]
            for rival in state.rivals()
            if state.is_on_a_space(rival) and not state.is_sheltered(rival)
        ]

    def ask(self, state: Journey[Any]) -> Text:
        return Varied(msg("Swap with who?"), msg("With who?"))

    def answer(self, state: Journey[Any], move: str) -> None:
        if not move:
            state.note(phrases.NOBODY_TO_SWAP, state.mover.seat)
            return
        mover, rival = state.mover, state.players[number_in(move) - 1]
        mover.position, rival.position = rival.position, mover.position
        mover.space, rival.space = rival.space, mover.space
        state.note(phrases.SWAPPED, mover.seat, others=(rival.seat,))

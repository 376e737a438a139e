"""The phases that every turn on a track has."""

from enum import Enum
from typing import Any

from companion.engine.forms import best
from companion.engine.spaces.course import with_space
from companion.engine.spaces.invented import is_invented
from companion.engine.state import Step, happening
from companion.engine.track import phrases
from companion.engine.track.outcomes import ANSWERED, PASSED_TURN, READY, SETTLED, Outcome
from companion.engine.track.state import Journey, inventions

NAMING = "space "  # and then a kind
OFFERED = 6  # of a board's own inventions, at an unknown space


def start_turn(state: Journey[Any], _: str) -> Outcome:
    state.turn = state.mover.seat
    state.turns += 1
    state.moved = state.mid_turn = state.again = state.learning = False
    state.lost = 0
    state.acted.clear()
    return READY


def set_off(state: Journey[Any]) -> None:
    state.moved, state.opens_lap = True, False


def _obey(state: Journey[Any], _: str) -> Enum:
    """Does the space's steps, until one needs an answer or moves the token. Death ends them."""
    state.question = None  # it has been answered, and would keep a checkpoint from being stored
    while (pending := state.pending) and state.mover.alive:
        state.pending = pending[1:]
        if outcome := pending[0].apply(state):
            return outcome
    return SETTLED


def _choose(state: Journey[Any], move: str) -> Outcome:
    state.question.answer(state, move)
    return ANSWERED


def _end_turn(state: Journey[Any], _: str) -> Outcome:
    if state.fallen:
        state.first_out = state.first_out or state.turns
        if len(state.fallen) == len(state.players) - 1:
            return decide(state)
    if state.again and state.mover.alive:
        state.note(phrases.WASTED if state.mover.misses else phrases.GOES_AGAIN, state.mover.seat)
        if not state.mover.misses:
            return PASSED_TURN
    missed: dict[int, int] = {}  # turns, by seat
    players, player = state.players, state.mover
    while True:
        player = state.mover = players[player.seat % len(players)]
        if player.seat == state.first:
            state.opens_lap = True
        if (night := state.last_lap and state.opens_lap) or (player.alive and not player.misses):
            break
        if player.alive:
            player.misses -= 1
            missed[player.seat] = missed.get(player.seat, 0) + 1
    if missed:
        for seat, turns in missed.items():
            told = phrases.MISSED_TURN if turns == 1 else phrases.MISSED_TURNS
            state.log.append(happening(told, seat, turns))
    return decide(state) if night else PASSED_TURN


def decide(state: Journey[Any]) -> Outcome:
    state.win(best({player.seat: state.course.standing(player) for player in state.living()}))
    return Outcome.DECIDED


def likely_kinds(state: Journey[Any], position: int) -> list[str]:
    """For a space that is to be learnt or corrected. Any other invention may be named too."""
    kinds = (*state.course.kinds, *inventions(state.board)[:OFFERED])
    return state.course.could_be(state.board, position, kinds)


def invention_in(move: str) -> str:
    """Empty unless the move names a space as an invented one."""
    return move.removeprefix(NAMING) if move.startswith(NAMING) and is_invented(move) else ""


def can_name(state: Journey[Any], move: str) -> bool:
    if kind := invention_in(move):
        state.course.check_at(state.board, state.heading_for, kind)
    return bool(kind)


def learn(state: Journey[Any], position: int, kind: str) -> None:
    """A fix may have put a token there while it was unknown."""
    state.board = with_space(state.board, position, kind)
    # Sheltering it now would change who can be robbed, and so the legal moves of stored games.
    if not state.course.space(kind).shelters:
        for player in state.players:
            if player.position == position:
                player.space = kind


def _learn_space(state: Journey[Any], move: str) -> Outcome:
    kind = move.removeprefix(NAMING)
    learn(state, state.heading_for, kind)
    return state.arrive(kind, state.heading_for)


LEARNING: Step[Any] = Step(
    _learn_space,
    lambda state: [NAMING + kind for kind in likely_kinds(state, state.heading_for)],
    admits=can_name,
)
OBEYING: Step[Any] = Step(_obey)
ROLLING: Step[Any] = Step(
    lambda state, move: state.question.answer(state, move),
    lambda state: state.question.options(state),
)
CHOOSING: Step[Any] = Step(_choose, lambda state: state.question.options(state), choice=True)
ENDING: Step[Any] = Step(_end_turn)

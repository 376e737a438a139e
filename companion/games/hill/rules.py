"""The roll-off, the climb and the boulder."""

from functools import lru_cache

from companion.engine.forms import best
from companion.engine.phrases import Happening
from companion.engine.state import (
    FACE_OF,
    FACES,
    SEAT,
    WHITE,
    Step,
    happening,
    number_in,
    white_die,
)
from companion.games.hill import words
from companion.games.hill.chart import Outcome, Phase
from companion.games.hill.state import Hill

_CLIMB_OR_BOULDER = (*WHITE, "boulder")
# The usual outcomes. Python 3.11 is slow to find a member through its class.
_FREE_TO_CLIMB, _CLIMBED, _PASSED_TURN = Outcome.FREE_TO_CLIMB, Outcome.CLIMBED, Outcome.PASSED_TURN
_LIFTED_BOULDER, _AIMED = Outcome.LIFTED_BOULDER, Outcome.AIMED
_THREW_BOULDER = Outcome.THREW_BOULDER


def bounces(face: int, spaces: int) -> list[int]:
    """From END down. The boulder skips `face` spaces, so its stride is one more."""
    return list(range(spaces - 1, -1, -(face + 1)))


def boulder_spaces(hill: Hill, face: int) -> tuple[int, ...]:
    return _flight(face, hill.rules.spaces, hill.rules.colour_die)[0]


@lru_cache(maxsize=64)
def _flight(face: int, spaces: int, colour_die: bool) -> tuple[tuple[int, ...], Happening]:
    """Where a boulder bounces, and the telling of it."""
    struck = tuple(
        range(face, spaces - 1, len(FACES))[::-1] if colour_die else bounces(face, spaces)
    )
    told = words.BOUNCED_OFTEN if struck[3:] else words.BOUNCED
    return struck, Happening(told, 0, 0, (), {"spaces": words.Bounces(struck)})


def is_exposed(hill: Hill, seat: int) -> bool:
    return seat in hill.climbers and seat != hill.king and hill.positions[seat - 1] > 0


def set_out(hill: Hill, _: str) -> Outcome:
    return Outcome.FOUND_LEADER if hill.rules.first else Outcome.NO_LEADER


def roll_off(hill: Hill, move: str) -> Outcome:
    hill.throws.append(face := FACE_OF[move])
    hill.log.append(happening(words.ROLLED, hill.seat, face))
    return judge_roll_off(hill)


def judge_roll_off(hill: Hill) -> Outcome:
    if len(hill.throws) == len(hill.contenders):
        highest = max(hill.throws)
        thrown = zip(hill.contenders, hill.throws, strict=True)
        hill.contenders = [seat for seat, face in thrown if face == highest]
        hill.throws = []
        verdict = words.TIED if hill.contenders[1:] else words.BEGINS
        hill.note(verdict, 0, highest, tuple(hill.contenders))
    hill.turn = hill.leader = hill.contenders[len(hill.throws)]
    return Outcome.NO_LEADER if hill.contenders[1:] else Outcome.FOUND_LEADER


def start_turn(hill: Hill, _: str) -> Outcome:
    hill.turns += 1
    return _LIFTED_BOULDER if hill.turn == hill.king else _FREE_TO_CLIMB


def climb_or_boulder(hill: Hill, move: str) -> Outcome:
    seat = hill.turn
    assert seat is not None  # as `Hill.seat` does, which is too slow to call in every turn
    hill.opens_lap = False
    if move == "boulder":
        hill.log.append(happening(words.LIFTED, seat))
        return _LIFTED_BOULDER
    face = FACE_OF[move]
    position = hill.positions[seat - 1] + face
    if position >= hill.end:
        return _reach_summit(hill, face)
    hill.positions[seat - 1] = position
    hill.log.append(_climb(seat, face, position))
    if position not in hill.rules.triggers:
        return _CLIMBED
    hill.note(words.TRIGGERED, seat)
    return _LIFTED_BOULDER


@lru_cache(maxsize=2048)
def _climb(seat: int, face: int, position: int) -> Happening:
    return Happening(words.CLIMBED, seat, face, (), {"space": position})


def _reach_summit(hill: Hill, face: int) -> Outcome:
    hill.positions[hill.seat - 1] = hill.end
    hill.note(words.SUMMIT, hill.seat, face)
    if not hill.rules.hold_summit:
        hill.win([hill.seat])
        return Outcome.DECIDED
    hill.note(words.CROWNED, hill.seat)
    if hill.king:
        hill.positions[hill.king - 1] = 0
        hill.note(words.FELL, others=(hill.king,))
    hill.king, hill.reign = hill.seat, hill.rules.hold_summit
    return _CLIMBED


def paths(hill: Hill) -> list[str]:
    if not hill.rules.four_sides:
        return []
    return [SEAT[seat] for seat in hill.climbers if seat != hill.turn]


def choose_path(hill: Hill, move: str) -> Outcome:
    hill.path = number_in(move) if move else 0
    if len(paths(hill)) > 1:  # otherwise the box has chosen, and a king has yet to move
        hill.opens_lap = False
    if move:
        hill.note(words.AIMED, hill.seat, others=(hill.path,))
    return _AIMED


def throw_boulder(hill: Hill, move: str) -> Outcome:
    face = FACE_OF[move]
    hill.opens_lap = False
    struck, bounced = _flight(face, hill.rules.spaces, hill.rules.colour_die)
    hill.bounces = [*struck]
    hill.log += happening(words.THREW, hill.seat, face), bounced
    fallen = []
    for seat in [hill.path] if hill.path else hill.climbers:
        position = hill.positions[seat - 1]
        if position in struck and is_exposed(hill, seat):
            hill.positions[seat - 1] = 0
            hill.log.append(happening(words.HIT, seat, position))
            fallen.append(seat)
    hill.log.append(happening(words.FELL if fallen else words.MISSED, 0, 0, tuple(fallen)))
    if hill.turn == hill.king:
        hill.reign -= 1
        if not hill.reign:
            hill.win([hill.king])
            return Outcome.DECIDED
    return _THREW_BOULDER


def end_turn(hill: Hill, _: str) -> Outcome:
    seat = hill.turn
    assert seat is not None
    while True:
        seat = hill.turn = seat % len(hill.positions) + 1
        if seat == hill.leader:
            hill.opens_lap = True
        if hill.last_lap and hill.opens_lap:
            decide(hill)
            return Outcome.DECIDED
        if seat in hill.climbers:
            return _PASSED_TURN


def decide(hill: Hill) -> None:
    hill.win(best({seat: hill.positions[seat - 1] for seat in hill.climbers}))


STEPS: dict[Phase, Step[Hill]] = {
    Phase.SETTING_OUT: Step(set_out),
    Phase.ROLLING_OFF: Step(roll_off, white_die),
    Phase.STARTING_TURN: Step(start_turn),
    Phase.CHOOSING_CLIMB_OR_BOULDER: Step(
        climb_or_boulder, lambda hill: WHITE if hill.rules.triggers else _CLIMB_OR_BOULDER
    ),
    Phase.CHOOSING_PATH: Step(choose_path, paths, choice=True),
    Phase.ROLLING_BOULDER: Step(throw_boulder, white_die),
    Phase.ENDING_TURN: Step(end_turn),
}

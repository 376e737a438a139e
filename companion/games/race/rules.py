"""Laying out a race, and the step for each phase of a turn."""

from enum import Enum

from companion.engine.errors import about
from companion.engine.messages import msg
from companion.engine.setting import refused, require, require_head_starts
from companion.engine.state import Step, number_in, white_die
from companion.engine.track import turns
from companion.engine.track.outcomes import Outcome
from companion.games.race.board import COURSE
from companion.games.race.chart import Phase
from companion.games.race.state import FINISHES, Race, Rules, Runner


def set_up(rules: Rules, seats: int, version: int) -> Race:
    with about(field="rules.board"):
        COURSE.check(rules.board)
    if rules.finish not in FINISHES:
        cause = msg("must be one of {known}, not {typed}", known=", ".join(FINISHES))
        raise refused("finish", cause.given(typed=repr(rules.finish[:40])))
    require("first", rules.first, range(1, seats + 1))
    length = len(rules.board) if rules.head_starts else COURSE.lengths[-1]
    require("head_start", rules.head_start, range(1, length - 1))
    require_head_starts(rules.head_starts, seats)
    players = [Runner(seat=seat) for seat in range(1, seats + 1)]
    race = Race(
        rules=rules,
        course=COURSE,
        board=rules.board,
        players=players,
        mover=players[rules.first - 1],
        first=rules.first,
        turn=rules.first,
    )
    for seat in rules.head_starts:
        race.put(players[seat - 1], rules.head_start)
    return race


def _roll(race: Race, move: str) -> Enum:
    turns.set_off(race)
    return COURSE.move(race, number_in(move)) or Outcome.SETTLED


STEPS: dict[Phase, Step[Race]] = {
    Phase.STARTING_TURN: Step(turns.start_turn),
    Phase.ROLLING_MOVE: Step(_roll, white_die),
    Phase.LEARNING_SPACE: turns.LEARNING,
    Phase.OBEYING_SPACE: turns.OBEYING,
    Phase.ROLLING_FOR_SPACE: turns.ROLLING,
    Phase.CHOOSING_FOR_SPACE: turns.CHOOSING,
    Phase.ENDING_TURN: turns.ENDING,
}

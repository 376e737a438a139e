"""Laying out a game of Zombieland, and the step for each phase of a turn."""

from companion.engine.errors import about
from companion.engine.messages import msg
from companion.engine.setting import refused, require, require_head_starts
from companion.engine.state import Step, white_die
from companion.engine.track import turns
from companion.games.zombieland import moving
from companion.games.zombieland.board import COURSE
from companion.games.zombieland.chart import Phase
from companion.games.zombieland.state import (
    HEAD_STARTS,
    MAX_AMULETS,
    START_PAYS,
    Land,
    Player,
    Rules,
)


def set_up(rules: Rules, seats: int, version: int) -> Land:
    require("first", rules.first, range(1, seats + 1))
    require("amulets", rules.amulets, range(seats, MAX_AMULETS + 1))
    require("starting_amulets", rules.starting_amulets, range(1, MAX_AMULETS + 1))
    require("start_pay", rules.start_pay, START_PAYS)
    require("head_start", rules.head_start, HEAD_STARTS)
    require_head_starts(rules.head_starts, seats)
    if rules.back_pays and not rules.start_pay:
        raise refused("back_pays", msg("going back cannot pay when START pays nothing"))
    if seats * rules.starting_amulets > rules.amulets:
        cause = msg("{seats} shares of {share} do not fit in {n} amulets", n=rules.amulets)
        raise refused("starting_amulets", cause.given(seats=seats, share=rules.starting_amulets))
    if (island := rules.amulets - rules.shares(seats)) < 0:
        raise refused("head_start", msg("the extras do not fit in {n} amulets", n=rules.amulets))
    if rules.board is not None:
        with about(field="rules.board"):
            COURSE.check(rules.board)
    position = None if rules.board is None else 0
    players = [
        Player(seat=n, amulets=rules.share(n), position=position) for n in range(1, seats + 1)
    ]
    return Land(
        rules=rules,
        course=COURSE,
        first=rules.first,
        board=rules.board or (),
        players=players,
        mover=players[rules.first - 1],
        island=island,
        turn=rules.first,
    )


STEPS: dict[Phase, Step[Land]] = {
    Phase.STARTING_TURN: Step(moving.start_turn),
    Phase.ROLLING_MOVE: Step(moving.roll_forward, white_die),
    Phase.CALLING_SPACE: Step(moving.call_space, moving.calls, admits=turns.can_name),
    Phase.ROLLING_EXIT: Step(moving.roll_exit, white_die),
    Phase.CHOOSING_BRIDGE: Step(moving.choose_bridge, moving.bridge_options, choice=True),
    Phase.CHOOSING_DIRECTION: Step(
        moving.choose_direction, lambda _: ("clockwise", "anticlockwise")
    ),
    Phase.LEARNING_SPACE: turns.LEARNING,
    Phase.OBEYING_SPACE: turns.OBEYING,
    Phase.ROLLING_JUMP: Step(moving.roll_forward, white_die),
    Phase.ROLLING_BACK: Step(moving.roll_back, white_die),
    Phase.ROLLING_FOR_SPACE: turns.ROLLING,
    Phase.CHOOSING_FOR_SPACE: turns.CHOOSING,
    Phase.ENDING_TURN: turns.ENDING,
}

"""How the lab plays Zombieland, and what it counts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import floor, inf
from statistics import fmean
from typing import Any, ClassVar

from companion.engine.spaces.invented import Step, Steps
from companion.engine.spaces.space import UNKNOWN
from companion.engine.spaces.verbs import GO_TO
from companion.engine.state import FACE_OF, FACES, SEAT, WHITE, number_in
from companion.engine.track.questions import Swap
from companion.games.zombieland.board import COURSE, SAMPLE
from companion.games.zombieland.chart import Phase
from companion.games.zombieland.moving import bridges
from companion.games.zombieland.questions import Give
from companion.games.zombieland.spaces import SPACES
from companion.games.zombieland.state import Land
from companion.lab.study import POLICIES, Plan
from companion.lab.track import TrackStudy

_FATAL = -50
_SEAT_OF = {move: seat for seat, move in SEAT.items()}
# Python 3.11 is slow to find a member through its class.
_LEARNING, _BRIDGING = Phase.LEARNING_SPACE, Phase.CHOOSING_BRIDGE
# Roughly in amulets, for each one that a step names.
_WORTH = {"take": 1, "steal": 1.5, "drop": -1, "spend": -1, "attack": -2, "give": -1.5}


class ZombielandStudy(TrackStudy):
    """Sensible players pick on the poorest, give to the richest, and cross when it pays."""

    policies = POLICIES
    labels: ClassVar = {
        "first_out": "Turn on which the first player is out",
        "island_dry": "Turn on which the island runs dry",
        "killed_by": "What kills",
    }
    occasional: ClassVar = {"island_dry": "The island runs dry"}
    words: ClassVar = {"killed_by": tuple(str(each.name) for each in SPACES.values() if each.kills)}
    headline = "Turn on which the first player is out, mean"

    def __init__(self, plan: Plan, chance: Callable[[], float]) -> None:
        super().__init__(plan, chance)
        self._ways_off: dict[tuple[object, ...], Sequence[str]] = {}

    @staticmethod
    def playable(rules: Mapping[str, Any]) -> Mapping[str, Any]:
        return rules if rules.get("board") is not None else {**rules, "board": SAMPLE}

    @classmethod
    def notes(cls, plans: Sequence[Plan]) -> list[str]:
        boards = [tuple(cls.playable(plan.rules)["board"]) for plan in plans]
        notes = ["The sample board is our invention, not the original."] * (SAMPLE in boards)
        if any(UNKNOWN in board for board in boards):
            notes.append("Unknown spaces are guessed afresh in each game, from the sample board's.")
        return notes + super().notes(plans)

    def choose(self, land: Land, phase: Phase, options: Sequence[str]) -> str:
        if options is WHITE or options[0] in FACE_OF:  # dice
            return options[floor(self.chance() * len(options))]
        if phase is _BRIDGING:
            options = self._best_bridges(land, options)
        elif phase is _LEARNING:  # an unknown space is taken to be like one of the sample board's
            options = [move for kind in SAMPLE if (move := f"space {kind}") in options]
        elif self.sensible:
            options = _best(land, options, _worth)
        return options[floor(self.chance() * len(options))]

    def _best_bridges(self, land: Land, options: Sequence[str]) -> Sequence[str]:
        """Remembered by all that `_bridge` looks at, but the rules."""
        case = land.board, land.distance, land.mover.amulets > 0
        if (best := self._ways_off.get(case)) is None:
            # A player cannot wish a bridge onto an unknown space, unless there must be one.
            known = [move for move in options if " at " not in move] or options
            best = self._ways_off[case] = _best(land, known, _bridge) if self.sensible else known
        return best

    def facts(self, land: Land) -> Iterator[tuple[str, int | str]]:
        yield "first_out", land.first_out
        if land.rules.amulets == land.rules.shares(len(land.players)):
            yield "island_dry", 0
        elif land.ran_dry is not None:
            yield "island_dry", land.ran_dry
        for player in land.players:
            if not player.alive:
                yield "killed_by", str(COURSE.name_of(player.space))


def _best(land: Land, moves: Sequence[str], worth_of: Callable[[Land, str], float]) -> list[str]:
    best, most = [], -inf
    for move in moves:
        worth = worth_of(land, move)
        if worth > most:
            best, most = [move], worth
        elif worth == most:
            best.append(move)
    return best


def _bridge(land: Land, move: str) -> float:
    at = number_in(move) if " at " in move else bridges(land)[number_in(move) - 1]
    return _arrival(land, at + max(0, land.distance - 2))


def _worth(land: Land, move: str) -> float:
    if seat := _SEAT_OF.get(move):
        rival, kind = land.players[seat - 1], type(land.question)
        if kind is Swap:  # for the better road ahead
            return fmean(_arrival(land, (rival.position or 0) + face) for face in FACES)
        return rival.amulets if kind is Give else -rival.amulets
    if move in ("stay", "cross"):
        return move == ("cross" if land.island >= 3 or land.mover.amulets < 2 else "stay")
    if move == "take":
        return 0 if land.mover.amulets < 2 else -100
    if move in ("clockwise", "anticlockwise"):
        steps = land.distance if move == "clockwise" else -land.distance
        return _arrival(land, land.mover.bridge + steps)
    if move.startswith("choose "):
        return _choice(land, land.course.lists(land.mover.space)[number_in(move) - 1])
    return 0


def _arrival(land: Land, goal: int) -> float:
    pay = land.rules.start_pay * (goal > len(land.board) or (goal < 0 and land.rules.back_pays))
    if not (space := COURSE.find(land.board[goal % len(land.board)])):
        return pay
    if space.plays_as:
        return pay + space.worth
    return pay + fmean(sum(_step(land, step) for step in each) for each in COURSE.lists(space.kind))


def _step(land: Land, step: Step) -> float:
    if step.verb == "out" or (step.verb == "attack" and not land.mover.amulets):
        return _FATAL
    return _WORTH.get(step.verb, 0) * step.n


def _choice(land: Land, steps: Steps) -> float:
    """Looks one space further, and no more."""
    (verb, n), here = steps[-1], land.mover.position or 0
    goal = {"forward": here + n, "back": here - n, GO_TO: n}.get(verb)
    return sum(_step(land, step) for step in steps) + (0 if goal is None else _arrival(land, goal))


STUDY = ZombielandStudy

"""How the lab plays the race, and what it counts."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, ClassVar

from companion.engine.changes import RuleChange
from companion.engine.spaces.invented import Steps
from companion.engine.spaces.space import BLANK, UNKNOWN
from companion.engine.state import FACES, number_in
from companion.engine.track.turns import NAMING
from companion.games.race.board import COURSE
from companion.games.race.chart import Phase
from companion.games.race.sample import SAMPLE
from companion.games.race.state import Race, Rules
from companion.lab.study import POLICIES, Ladder, Plan
from companion.lab.track import TrackStudy

_A_TURN = fmean(FACES)  # what one is worth, in spaces
_FATAL = -1000


class RaceStudy(TrackStudy):
    """Sensible players choose whatever leaves them furthest along, and swap with the leader."""

    policies = POLICIES
    labels: ClassVar = {
        "first_out": "Turn on which the first player is out",
        "won_by": "How it is won",
    }
    occasional: ClassVar = {"first_out": "Somebody is out"}
    words: ClassVar = {"won_by": ("by reaching END", "as the last one in")}

    @staticmethod
    def playable(rules: Mapping[str, Any]) -> Mapping[str, Any]:
        return {"board": SAMPLE, **rules}

    @classmethod
    def notes(cls, plans: Sequence[Plan]) -> list[str]:
        unknown = any(UNKNOWN in plan.rules.get("board", ()) for plan in plans)
        sample = any(tuple(cls.playable(plan.rules)["board"]) == SAMPLE for plan in plans)
        notes = ["The board is our sample race. For your own, add --board."] * sample
        return notes + ["Unknown spaces are taken to be blank."] * unknown + super().notes(plans)

    @classmethod
    def changes(cls, plan: Plan) -> Iterator[Ladder]:
        """Beginning is worth up to a turn, so the seats that move last may start a little ahead."""
        if not plan.rules.get("head_starts"):
            first, was = (
                plan.rules.get("first", 1),
                plan.rules.get("head_start", Rules().head_start),
            )
            order = [(first + turn - 1) % plan.seats + 1 for turn in range(plan.seats)]
            late = RuleChange("head_starts", (), tuple(sorted(order[(plan.seats + 1) // 2 :])))
            yield from ([[late, RuleChange("head_start", was, n)]] for n in (1, 2, 3))
        yield from super().changes(plan)

    def choose(self, race: Race, phase: Phase, options: Sequence[str]) -> str:
        if phase is Phase.LEARNING_SPACE:
            return NAMING + BLANK
        if phase is Phase.CHOOSING_FOR_SPACE and self.sensible:
            return max(options, key=lambda move: _worth(race, move))
        return options[int(self.chance() * len(options))]

    def facts(self, race: Race) -> Iterator[tuple[str, int | str]]:
        if race.fallen:
            yield "first_out", race.first_out
        reached = race.players[race.winners[0] - 1].at == race.end
        yield "won_by", self.words["won_by"][not reached]


def _worth(race: Race, move: str) -> float:
    if move.startswith("seat "):
        return race.players[number_in(move) - 1].at
    return _after(race, race.mover.at, COURSE.lists(race.mover.space)[number_in(move) - 1], 2)


def _after(race: Race, at: int, steps: Steps, looks: int) -> float:
    """How far along these steps leave a token, counting turns as spaces."""
    turns = any(verb == "again" for verb, _ in steps) - sum(
        n for verb, n in steps if verb == "miss"
    )
    verb, goal = steps[-1].verb, COURSE.goal(race.rules, len(race.board), at, steps[-1])
    if verb == "out" or goal == race.end:
        return _FATAL if verb == "out" else -_FATAL
    if verb == "swap":
        return turns * _A_TURN + max(rival.at for rival in race.rivals())
    if goal is None or not looks or not (space := COURSE.find(race.board[goal])):
        return turns * _A_TURN + (at if goal is None else goal)
    onward = [_after(race, goal, each, looks - 1) for each in COURSE.lists(space.kind)]
    return turns * _A_TURN + fmean(onward or [goal])


STUDY = RaceStudy

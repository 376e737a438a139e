"""Plays many games, and keeps only counts, so that memory does not grow with them."""

import math
from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from companion.engine.errors import Refusal
from companion.games import GAMES
from companion.lab.study import FIRST_OUT, Plan, study_of
from companion.lab.walker import Walker
from companion.lab.workers import share_out

BATCH = 100  # games to a stream of chance, however many jobs share the batches
LONG_WAIT = 300  # seconds, for a player who is out before halfway


class Chance(Protocol):
    def random(self) -> float: ...


NewChance = Callable[[str], Chance]  # from a seed


@dataclass
class Tally:
    """All whole numbers, so that the order of adding makes no difference."""

    games: int = 0
    work: int = 0  # turns and happenings, which take about as long in every game
    turns: Counter[int] = field(default_factory=Counter)  # of finished games, as is the rest
    seconds: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    shared: int = 0  # games that everybody won
    waits: Counter[int] = field(default_factory=Counter)  # the long ones, in seconds
    facts: Counter[tuple[str, int | str]] = field(default_factory=Counter)

    @property
    def finished(self) -> int:
        return self.turns.total()

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.work += other.work
        self.waits.update(other.waits)
        self.turns.update(other.turns)
        self.seconds.update(other.seconds)
        self.wins.update(other.wins)
        self.shared += other.shared
        self.facts.update(other.facts)


def check(plan: Plan) -> None:
    game, study = GAMES[plan.game], study_of(plan.game)
    game.start(study.playable(plan.rules), plan.seats)
    if plan.policy not in study.policies:
        raise Refusal(f"the lab has no {plan.policy} players for {game.title}", field="--policy")
    for key, value in plan.model.items():
        if isinstance(value, tuple) and len(value) != plan.seats:
            raise Refusal(f"give one for each of the {plan.seats} players", field=f"--{key}")


def play_batch(plan: Plan, games: int, chance: Chance, work: float = math.inf) -> Tally:
    """Stops early once it has done that much work."""
    game, tally = GAMES[plan.game], Tally()
    study, walker = study_of(plan.game)(plan, chance.random), Walker(game, chance.random)
    rules = game.read_rules(study.playable(plan.rules))
    for _ in range(games):
        state = game.set_up(rules, plan.seats, game.rules_version)
        study.begin()
        if walker.play(state, study.choose, plan.max_turns, study.script):
            tally.turns[state.turns] += 1
            tally.seconds[round(study.seconds(state))] += 1
            for seat in state.winners:
                tally.wins[seat] += 1
            tally.shared += len(state.winners) == plan.seats
            for fact in study.facts(state):
                tally.facts[fact] += 1
                if fact[0] == FIRST_OUT:
                    waited = state.turns - int(fact[1])
                    if waited > state.turns / 2 and waited * study.pace >= LONG_WAIT:
                        tally.waits[round(waited * study.pace)] += 1
        tally.games += 1
        tally.work += study.work(state)
        if tally.work >= work:
            break
    return tally


def _batch(plan: Plan, games: int, seed: int, new_chance: NewChance, at: int) -> Tally:
    return play_batch(plan, min(BATCH, games - at), new_chance(f"{seed}:{at}"))


def batches(
    plan: Plan, games: int, seed: int, new_chance: NewChance, jobs: int
) -> Generator[Tally, None, None]:
    """In no particular order. Closing the generator stops the workers."""
    return share_out(partial(_batch, plan, games, seed, new_chance), range(0, games, BATCH), jobs)

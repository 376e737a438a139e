"""A game's chart walked as plain data, for when nobody needs the live machine."""

from collections.abc import Callable, Sequence
from math import floor
from typing import Any

from companion.engine.game import Game
from companion.engine.record import MAX_MOVES
from companion.engine.state import WHITE, GameState, Step, white_die

# Given the state, the phase and the legal moves.
Policy = Callable[[Any, Any, Sequence[str]], str]


class _Node:
    __slots__ = ("act", "choice", "exits", "options", "phase")

    def __init__(self, phase: Any, step: Step[Any]) -> None:
        self.phase, self.act, self.options, self.choice = phase, step.act, step.options, step.choice
        # By name, as in the live machine, because hashing an enum member runs Python code.
        self.exits: dict[str, _Node | None] = {}  # None is the end of the game


class Walker:
    def __init__(self, game: Game[Any, Any], chance: Callable[[], float] | None = None) -> None:
        """With `chance`, it throws a plain die itself, since there is nothing to decide."""
        self._chance = chance
        nodes = {phase: _Node(phase, step) for phase, step in game.steps.items()}
        for outcome, source, destination in game.chart.edges:
            nodes[source].exits[outcome.name] = nodes.get(destination)
        self._first = nodes[game.chart.initial]

    def play(self, state: GameState, policy: Policy, max_turns: int, script: list[str]) -> bool:
        """Whether the game ended within the cap. The state's log then holds all of it.

        The policy may leave its next moves in `script`, last first, and is then not asked for them.
        """
        node: _Node | None = self._first
        chance = self._chance
        for _ in range(MAX_MOVES + 1):
            while node is not None:  # on to the next question
                act, options_of = node.act, node.options
                if options_of is None:
                    node = node.exits[act(state, "")._name_]
                elif node.choice and len(options := options_of(state)) < 2:
                    node = node.exits[act(state, options[0] if options else "")._name_]
                else:
                    break
            else:  # there is none, since the game is over
                return True
            if state.turns > max_turns:
                return False
            if script:
                move = script.pop()
            elif options_of is white_die and chance:
                move = WHITE[floor(chance() * 6)]
            else:
                move = policy(state, node.phase, options if node.choice else options_of(state))
            node = node.exits[act(state, move)._name_]
        return False

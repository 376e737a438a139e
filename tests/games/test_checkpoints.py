"""A checkpoint is only a cache: with or without one, a match is its moves played from the first."""

import pickle
from dataclasses import fields
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.engine import match as matches
from companion.engine.checkpoints import EVERY, Checkpoint
from companion.engine.messages import ENGLISH
from companion.engine.spaces.space import Effect
from companion.games import GAMES, open_match
from tests.games.observing import everything
from tests.games.playing import played
from tests.games.strategies import play_on, records


def from_the_first(record):
    """On the live machine, with no checkpoint at all."""
    with patch.object(matches, "EVERY", 10**6):
        match = open_match(replace(record, moves=()))
        for move in record.moves:
            match.play(move)
    return match


def whole(match):
    """With the parts of its state that no report shows."""
    state = {each.name: getattr(match.game_state, each.name) for each in fields(match.game_state)}
    if "pending" in state:  # which are made afresh by some spaces
        state["pending"] = list(map(type, state["pending"]))
    hidden = {name: type(it) if isinstance(it, Effect) else it for name, it in state.items()}
    return everything(match), hidden, match.phase, match.played, match.players, match.options


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=20, phases=[Phase.generate])
@given(st.data(), st.integers(0, 2**32).map(Random))
def test_any_undo_redo_or_restart_equals_a_replay_from_the_first_move(game, data, random):
    with patch.object(matches, "EVERY", 3):
        match = open_match(data.draw(records(game, 60, amending=0.2)))
        for _ in range(8):
            undone = [match.undo() for _ in range(random.randint(0, min(9, len(match.moves))))]
            if random.random() < 0.5:
                match = open_match(match.record(), match.checkpoints(random.randint(0, 9)))
            if random.random() < 0.5:
                for move in reversed(undone):
                    match.play(move)
            else:
                list(play_on(match, random, random.randint(0, 9), amending=0.2))
            plain = from_the_first(match.record())
            assert whole(match) == whole(plain)
            last = random.choice([1, 5, 1000])
            assert [*map(ENGLISH, match.told(last))] == [*map(ENGLISH, plain.told(last))]


def calls():
    return patch.object(matches.Match, "_apply", autospec=True, side_effect=matches.Match._apply)


def test_an_undo_replays_few_moves_however_long_the_game():
    match = played("zombieland", "space blank," * 500)
    for _ in range(2 * EVERY):
        with calls() as applied:
            match.undo()
        assert 0 < applied.call_count <= EVERY


class Ordering:
    def __reduce__(self):
        return pytest.fail, ("a checkpoint ran code",)


@pytest.mark.parametrize(
    "pickled", [b"", b"nonsense", pickle.dumps((1, 2)), pickle.dumps(Ordering())], ids=range(4)
)
def test_one_that_is_not_a_state_is_passed_over(pickled):
    match = played("zombieland", "space blank," * 40)
    assert whole(open_match(match.record(), [Checkpoint(EVERY, pickled)])) == whole(match)

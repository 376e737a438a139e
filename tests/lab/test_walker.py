"""The lab plays the games that the box would, and counts what happened in them."""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from companion.engine.match import Match
from companion.engine.record import Record
from companion.games import GAMES
from companion.games.leggz.prompts import DECKS
from companion.games.zombieland.board import SAMPLE
from companion.lab.simulate import study_of
from companion.lab.study import POLICIES, Plan
from companion.lab.walker import Walker
from tests.lab.running import ENDLESS, simulated

DECK = DECKS.sample.value
PLANS = [
    Plan("zombieland", 2),
    Plan("zombieland", 4, {"either_way": True, "back_pays": True, "first": 3}),
    Plan("zombieland", 3, {"amulets": 7, "starting_amulets": 2, "start_pay": 0}),
    Plan("zombieland", 3, {"board": ["start", *["unknown"] * 11], "amulets": 16}),
    Plan("hill", 2),
    Plan("hill", 8, {"spaces": 15, "colour_die": True, "first": 8}),
    Plan("hill", 3, {"triggers": [5, 9, 20], "hold_summit": 2}),
    Plan("hill", 4, {"four_sides": True, "hold_summit": 3, "spaces": 24}),
    Plan("leggz", 2),
    Plan("leggz", 8, {"zombies": [2, 5], "bites": 3, "spare_last": True}),
    Plan("leggz", 5, {"time_limit": 120, "head_starts": [1], "head_start": 40}),
    Plan("leggz", 4, {"deck": DECK, "advanced": True}),
]


def watched(game, trace, see=lambda state, *step: step):
    """The same game, with every step noting its phase, move and outcome, or what else is seen."""

    def noting(phase, act):
        def noted(state, move):
            outcome = act(state, move)
            trace.append(see(state, phase, move, outcome))
            return outcome

        return noted

    steps = {phase: replace(s, act=noting(phase, s.act)) for phase, s in game.steps.items()}
    return structs.replace(game, steps=steps)


def begun(plan, seed):
    study = study_of(plan.game)(plan, random.Random(seed).random)
    study.begin()
    return study


def walked(plan, seed, game=None):
    game, study = game or GAMES[plan.game], begun(plan, seed)
    state = game.start(study.playable(plan.rules), plan.seats)
    assert Walker(game, study.chance).play(state, study.choose, plan.max_turns, study.script)
    return state, study


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: "-".join([plan.game, *plan.rules]))
def test_the_walker_and_the_live_machine_give_the_same_traces(plan, policy):
    plan = replace(plan, policy=policy)
    for seed in range(5):
        ours, theirs = [], []
        state, _ = walked(plan, seed, watched(GAMES[plan.game], ours))
        study = begun(plan, seed)
        rules, names = dict(study.playable(plan.rules)), tuple("ABCDEFGH"[: plan.seats])
        match = Match(
            watched(GAMES[plan.game], theirs), Record(game=plan.game, players=names, rules=rules)
        )
        while not match.over:
            match.play(study.choose(match.game_state, match.phase, match.options))
        assert ours == theirs
        assert state.log == [happening for told in match.story() for happening in told]
        assert replace(state, log=[]) == replace(match.game_state, log=[])


def scripted(rules, moves):
    """A Zombieland game for three with these dice, and the study's facts about it."""
    plan, dice = Plan("zombieland", 3, rules), iter(moves)
    study, state = begun(plan, 0), GAMES["zombieland"].start(rules, 3)

    def choose(land, phase, options):
        move = next(dice)
        assert move in options
        return move

    assert Walker(GAMES["zombieland"]).play(state, choose, 99, [])
    assert next(dice, None) is None
    return state, list(study.facts(state))


def test_a_lost_turn_is_not_counted_and_a_death_needs_nothing_spent():
    board = ["start", "swamp", "zombie-attack", "blank", "blank", "blank", "blank", "blank"]
    moves = ["white 1", "red 1", "white 1", "red 1", "white 3"]  # two lose their amulets and a turn
    moves += ["white 1", "white 1", "white 1"]  # seat 3 again, and then both die
    state, facts = scripted({"board": board, "starting_amulets": 1}, moves)
    assert (state.turns, state.winners) == (6, [3])
    assert facts == [("first_out", 5), *[("killed_by", "Zombie attack")] * 2]


def test_the_island_runs_dry_on_the_turn_that_empties_it():
    plan = Plan("zombieland", 3, {"amulets": 20})
    dry = 0
    for seed in range(40):
        seen = []
        game = watched(GAMES["zombieland"], seen, lambda land, *_: (land.turns, land.island))
        state, study = walked(plan, seed, game)
        expected = next((turn for turn, island in seen if not island), None)
        assert dict(study.facts(state)).get("island_dry") == expected
        dry += expected is not None
    assert 0 < dry < 40
    assert simulated(5, "zombieland", 3, {"amulets": 12})["facts"]["island_dry"]["p95"] == 0


def test_a_player_does_not_wish_a_bridge_onto_an_unknown_space():
    rules = {"board": [*SAMPLE[:10], *["unknown"] * 10]}
    trace = []
    for seed in range(10):
        walked(Plan("zombieland", 2, rules), seed, watched(GAMES["zombieland"], trace))
    bridges = [move for _, move, _ in trace if move.startswith("bridge")]
    assert bridges
    assert not any(" at " in move for move in bridges)


@pytest.mark.parametrize("beyond", ["Bog: attack 1", "unknown"])
def test_what_a_study_remembers_of_earlier_games_changes_no_choice(beyond):
    # The bog kills only a player with nothing, who should then take the other bridge.
    board = ["start", "leaky-boat", "rickety-bridge", beyond, "rickety-bridge", "kiss-a-zombie"]
    plan = Plan("zombieland", 2, {"board": [*board, "blank", "blank"], "amulets": 8})
    game, chance = GAMES["zombieland"], random.Random()
    veteran = study_of(plan.game)(plan, chance.random)
    for seed in range(60):
        chance.seed(seed)
        veteran.begin()
        state = game.start(plan.rules, plan.seats)
        assert Walker(game).play(state, veteran.choose, plan.max_turns, veteran.script)
        assert state.log == walked(plan, seed)[0].log


def test_hill_facts_count_the_moves_that_were_made():
    trace = []
    state, study = walked(Plan("hill", 3, {"first": 2}), 3, watched(GAMES["hill"], trace))
    turns = [move for phase, move, _ in trace if phase.name == "CHOOSING_CLIMB_OR_BOULDER"]
    facts = dict(study.facts(state))
    assert state.turns == len(turns)
    assert facts["boulders"] == turns.count("boulder") > 0
    assert (facts["won_by"] == "the player who began") == (state.winners == [2])


def test_capped_games_are_unfinished_and_win_nothing():
    found = simulated(7, "zombieland", 2, {"board": ENDLESS}, max_turns=30)
    assert (found["games"], found["unfinished"], found["win_rate"]) == (7, 7, [0, 0])
    assert found["turns"] == {"mean": None, "median": None, "p95": None}


def test_a_game_that_ends_on_the_cap_is_finished():
    # Of two players, one is bitten a second time in round 2 or else in round 3, at even odds.
    assert simulated(400, "leggz", 2, max_turns=3)["unfinished"] == 0
    found = simulated(400, "leggz", 2, max_turns=2)
    assert found["unfinished"] == pytest.approx(200, abs=30)
    assert (found["turns"]["mean"], sum(found["win_rate"])) == (2, pytest.approx(1))


def test_the_model_times_a_round_by_its_slowest_runner():
    model = {"run_seconds": 60, "spread": 0.01, "breather": 30, "paces": (1, 2)}
    found = simulated(50, "leggz", 2, model=model)
    assert (found["win_rate"], found["turns"]["mean"]) == ([1, 0], 2)
    assert found["minutes"]["mean"] == pytest.approx(2 * (120 + 30) / 60, abs=0.05)
    early = {"head_starts": [2], "head_start": 90}
    assert simulated(50, "leggz", 2, early, model=model)["win_rate"] == [0, 1]
    late = simulated(50, "leggz", 2, {"time_limit": 30}, model=model)
    assert (late["minutes"]["mean"], late["facts"]["won_by"]["the horde"]) == (2, 1)


@pytest.mark.parametrize(
    ("policy", "pace", "horde"), [("random", 1, 2 / 3), ("sensible", 1, 2 / 3), ("sensible", 9, 0)]
)
def test_a_zombie_who_is_not_last_of_three_wins_it_for_the_horde(policy, pace, horde):
    # With one bite, a catch turns one human and coming last of the safe turns the other.
    rules = {"zombies": [3], "bites": 1}
    found = simulated(1500, "leggz", 3, rules, policy, model={"zombie_pace": pace})
    assert found["facts"]["won_by"]["the horde"] == pytest.approx(horde, abs=0.035)

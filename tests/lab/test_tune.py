"""The tuner and the family's pace, from the command line."""

import random

import pytest

from companion.commands.lab import tuning
from companion.engine.changes import BoardChange, folded
from companion.lab.questions import answer
from companion.lab.tune import BRIEF
from tests.lab.running import figures, lab, said, simulated


@pytest.fixture(autouse=True)
def with_less_work(monkeypatch):
    monkeypatch.setattr(tuning, "THOROUGH", BRIEF)


@pytest.mark.parametrize(
    ("game", "players", "minutes"),
    [("hill", 4, 2), ("leggz", 8, 10), ("zombieland", 2, 5), ("race", 3, 4)],
)
def test_every_offer_holds_when_its_rules_are_played_again(game, players, minutes):
    found = figures(f"tune {game} --players {players} --minutes {minutes} --jobs 1")
    assert found["rules"] == found["offers"][0]["rules"]
    counts = [len(offer["changes"]) for offer in found["offers"]]
    assert found["reached"]
    assert (counts[0], counts) == (1, sorted(counts)[:3])
    for offer in found["offers"]:
        again = simulated(1000, game, players, offer["rules"], "sensible")
        assert again["minutes"]["median"] == pytest.approx(minutes, rel=0.1)


def test_a_game_that_fits_is_left_alone():
    usual = figures("simulate leggz --players 4")["minutes"]["median"]
    words = said(f"tune leggz --players 4 --minutes {usual}")
    assert "within 10% of that already. 1. Change nothing." in words


def test_it_says_when_the_race_is_our_sample(tmp_path):
    (own := tmp_path / "own.txt").write_text("Start\n" + "Blank\n" * 20 + "End\n")
    wish = "tune race --players 3 --minutes 3"
    assert "our sample race" in said(wish)
    assert "our sample race" not in said(f"{wish} --board {own}")


def test_a_wish_that_is_out_of_reach_is_not_claimed():
    line = "tune leggz --players 2 --minutes 600"
    assert "Could not get within 10% of that. This came nearest. 1. Turn zombie at" in said(line)
    assert not figures(line)["reached"]


def test_the_nearest_offer_is_a_game_that_ends():
    found = figures("tune hill --players 2 --minutes 600 --max-turns 400")
    (offer,) = found["offers"]
    assert (found["reached"], offer["endless"], len(offer["changes"]) > 0) == (False, False, True)


def test_the_answer_follows_the_seed_and_not_the_jobs():
    line = "tune leggz --players 8 --minutes 10"
    one, two, other = (figures(line, *e.split()) for e in ("--jobs 1", "--jobs 2", "--seed 1"))
    assert one == two
    assert one["offers"] != other["offers"]


def test_rules_that_were_given_are_kept_and_so_is_the_board_if_asked():
    line = "tune hill --players 2 --minutes 1 --rule colour_die=true"
    (offer, *_) = figures(line)["offers"]
    assert (offer["alters_board"], offer["rules"]["colour_die"]) == (True, True)
    assert not any("spaces" in each["rules"] for each in figures(line, "--keep-board")["offers"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tune hill --players 2 --minutes 0", "--minutes: wish for a game of 1 to 600 minutes"),
        ("tune hill --players 2 --minutes nan", "1 to 600 minutes"),
        ("tune hill --players 2 --minutes soon", "'soon'"),
        ("tune hill --players 2", "--minutes"),
        ("tune hill --minutes 5", "--players"),
        ("tune hill --players 2 --minutes 5 --pace 0", "--pace: must be a number from 1 to 600"),
        ("pace hill 601", "a turn takes 1 to 600 seconds, not 601"),
        ("pace --forget", "takes a GAME"),
    ],
)
def test_a_bad_wish_or_pace_is_refused_with_its_cause(line, cause):
    result = lab(line)
    assert result.exit_code and cause in result.stderr


def test_the_familys_pace_is_used_until_it_is_overridden_or_forgotten():
    def seconds_a_turn(*more):
        found = figures("simulate hill --players 2 --rule spaces=9 --games 50", *more)
        return round(60 * found["minutes"]["mean"] / found["turns"]["mean"])

    assert said("pace hill 20") == "King of the Hill: 20 seconds a turn, as you set it."
    assert (seconds_a_turn(), seconds_a_turn("--pace", 3)) == (20, 3)
    assert "Zombieland: 15 seconds a turn, a guess." in said("pace")
    said("pace hill --forget")
    assert seconds_a_turn() == 8


def test_a_round_of_leggz_takes_as_long_as_the_pace_says():
    found = figures("simulate leggz --players 4 --games 50 --pace 300")
    assert found["minutes"]["mean"] == pytest.approx(5 * found["turns"]["mean"], rel=0.01)


def test_a_space_that_is_changed_twice_is_told_as_one_change():
    out, back, on = (BoardChange(2, (was,), (now,)) for was, now in ("ab", "ba", "bc"))
    assert (folded([out, on]), folded([out, back])) == ((BoardChange(2, ("a",), ("c",)),), ())


@pytest.mark.parametrize("minutes", [9, 10])
def test_the_nearest_offer_is_never_further_off_than_changing_nothing(minutes):
    question = {"game": "zombieland", "seats": 2, "rules": {}}
    (offer, *_) = answer(question | {"tune": minutes}, random.Random)["offers"]
    assert offer["median"] <= 60 * 11.25  # as it is, the median is 11 minutes

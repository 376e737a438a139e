"""How long have we got, and the family's pace, in setup."""

import json

from tests.app.test_phone_menus import Phone


def wish(rig, game, minutes):
    return rig.choose(game).dial(2).choose("How long").dial(minutes)


def test_an_offer_is_played_tonight_and_the_stored_board_is_left_alone(rig):
    rig.library.boards["hill"].store("Ours", 50)
    rig.library.pace["hill"].choose(40)
    wish(rig, "Hill", 4).work_it_out()
    assert rig.view.title == "For 4 min, try"
    assert rig.press("ok").view.lines[0].startswith("Climb a hill of ")
    spaces = int(rig.view.lines[0].split()[4])
    rig.press("ok").choose("Start")
    assert rig.box.record().rules == {"spaces": spaces}
    assert rig.library.boards["hill"].items() == {"Ours": 50}


def test_presses_are_answered_while_the_lab_works_and_back_changes_nothing(rig):
    wish(rig, "LeggZ", 4)
    assert [row.label for row in rig.press("down ok").view.rows] == ["Working it out…"]
    assert sum("tune" in json.loads(each) for each in rig.asked) == 1
    rig.work_it_out().press("ok back back back").choose("Start")
    assert rig.box.record().rules == {}


def test_a_wish_that_is_out_of_reach_is_said_to_be(rig):
    rig.library.pace["leggz"].choose(600)
    assert wish(rig, "LeggZ", 1).work_it_out().view.title == "I cannot get to 1 min"


def test_a_pace_that_is_set_in_setup_changes_the_forecast_and_is_kept(rig):
    assert rig.press("2 4").work_it_out().view.footer.startswith("About 9 min")
    rig.choose("Seconds a turn").dial(4)
    assert rig.work_it_out().view.footer.startswith("About 5 min")
    rig.restart()
    assert [rig.library.pace[game].chosen for game in ("hill", "leggz")] == [4, None]


def test_a_phone_reads_the_offers_in_full_and_takes_one(rig):
    phone = Phone(rig).choose("Our race", "2", "How long have we got?", "3")
    assert phone.labels == ["Working it out…"]
    rig.work_it_out()
    assert phone.send(asked="").labels[0].startswith("Take out spaces ")
    assert "Your stored boards stay as they are." in phone.send(pick=0).page["lines"]
    phone.send().choose("Start")
    assert len(rig.box.record().rules["board"]) < 50


def test_setup_says_that_a_changed_board_is_tonight_s(rig):
    wish(rig, "race", 3).work_it_out().press("1 ok")
    assert {row.label: row.value for row in rig.view.rows}["Board"] == "tonight's"


def test_a_board_that_is_to_be_learnt_is_not_swapped_for_part_of_the_sample(rig):
    rig.choose("race").dial(2).choose("Board", "Learn", "How long").dial(2).work_it_out()
    assert rig.view.title == "I cannot get to 2 min"

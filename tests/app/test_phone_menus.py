"""The box's menus, used from phones."""

import pytest

from companion.app.menus.phones import MOST_OPEN, Given
from companion.app.modes import Mode
from companion.engine.errors import Refusal
from companion.games.zombieland.board import SAMPLE


class Phone:
    def __init__(self, rig):
        self.rig, self.page = rig, {"menu": ""}
        self.send(asked="")

    def send(self, **given):
        given = {"menu": self.page["menu"], "asked": self.page.get("asked")} | given
        self.page = self.rig.box.use_menu(Given(**given), self.rig.clock.now)
        self.rig.wait(0.1)
        assert not [each for each in str(self.page.values()).split("\\u")[1:] if each[0] in "ef"]
        return self

    @property
    def labels(self):
        return [row["label"] for row in self.page["rows"]]

    def choose(self, *labels):
        for label in labels:
            self.send(pick=self.labels.index(label))
        return self


def test_a_phone_sets_up_and_starts_a_game_without_touching_the_boxs_screen(rig):
    phone = Phone(rig).choose("King of the Hill", "2", "Names", "New name…")
    phone.send(name="  祖母 ").choose("Duck", "No name", "Spaces", "20", "Begins", "祖母")
    assert {"label": "Names", "value": "祖母, Player 2"} in phone.page["rows"]
    assert rig.box.mode is Mode.HOME
    assert phone.choose("Start").page == {"kind": "closed"}
    record = rig.box.record()
    assert (record.players, record.rules) == (("祖母", "Player 2"), {"spaces": 20, "first": 1})
    assert (rig.box.mode, rig.live.emblems[0]) == (Mode.TAKING_TURN, "duck")


def test_a_phone_fixes_joins_and_brings_back(rig):
    rig.load("zombieland", ["leave 2"], 3, board=SAMPLE)
    phone = Phone(rig).choose("Fix something", "A player's amulets", "Ada")
    assert (phone.page["kind"], phone.labels[phone.page["at"]]) == ("number", "4")
    phone.choose("7")
    Phone(rig).choose("Somebody is back", "Ben")
    Phone(rig).choose("Somebody joins", "No name")
    assert rig.moves[1:] == ["fix amulets 7 0 4 25", "rejoin 2", "join Player 4"]
    assert len(rig.view.chips) == 4


def test_a_fix_that_the_game_has_overtaken_is_refused_and_its_menu_begins_again(rig):
    phone = Phone(rig.load("zombieland", board=SAMPLE))
    phone.choose("Fix something", "A player's amulets", "Ben")
    rig.press("1")
    with pytest.raises(Refusal, match="Too late"):
        phone.choose("5")
    assert (rig.moves, phone.send(asked="").page["title"]) == (["white 1"], "Menu")


def test_somebody_can_join_while_the_others_play_on(rig):
    phone = Phone(rig.load("hill", first=1)).choose("Somebody joins", "New name…")
    rig.press("1")
    phone.send(name="Gran")
    assert phone.page["rows"][6] == {"label": "Duck", "value": "", "emblem": "duck"}
    rig.press("2")
    assert (phone.choose("Duck").page["kind"], rig.moves[-1]) == ("closed", "join Gran")


def test_no_row_moves_when_the_game_moves_on(rig):
    rig.load("hill", ["white 4", "white 2"], first=1).press("back back 6 back")
    phone = Phone(rig)
    before = phone.labels
    assert before[-1] == "Or redo"
    rig.press("1")
    assert phone.send(asked="").labels[: len(before)] == before
    assert phone.page["rows"][before.index("Redo")]["value"] == "-"
    with pytest.raises(Refusal, match="Not just now"):
        phone.choose("Or redo")
    assert "Redo" in Phone(rig).labels


def test_a_fix_cut_short_is_told_until_the_next_press_since_a_reply_can_be_lost(rig):
    phone = Phone(rig.load("zombieland", board=SAMPLE)).choose("Fix something")
    rig.press("1")
    told = [phone.send(asked="").page.get("notice") for _ in range(2)]
    assert told == ["Too late: the game has moved on."] * 2
    assert "notice" not in phone.choose("Fix something").page


def test_a_pick_that_is_sent_twice_counts_once(rig):
    phone = Phone(rig).choose("King of the Hill", "2")
    asked = phone.page["asked"]
    phone.choose("Colour die")
    with pytest.raises(Refusal, match="Too late"):
        phone.send(asked=asked, pick=phone.labels.index("Colour die"))


@pytest.mark.parametrize(("name", "cause"), [("", "letter"), ("x" * 25, "24"), ("a\0", "control")])
def test_a_bad_name_is_refused_and_the_page_stays(rig, name, cause):
    phone = Phone(rig.load("hill")).choose("Somebody joins", "New name…")
    with pytest.raises(Refusal, match=cause):
        phone.send(name=name)
    assert phone.send(asked="").send(back=True).page["title"] == "Who is joining?"


@pytest.mark.parametrize("pick", [None, -1, 99])
def test_a_row_that_is_not_there_is_refused(rig, pick):
    with pytest.raises(Refusal, match="not an answer"):
        Phone(rig).send(pick=pick)


def test_phones_wait_for_the_boxs_menu_and_start_nothing_over_a_run(rig):
    phone = Phone(rig.load("leggz")).choose("New game", "King of the Hill", "2")
    rig.press("menu")
    with pytest.raises(Refusal, match="Somebody is using the box"):
        phone.choose("Start")
    rig.press("back ok").wait(4)
    with pytest.raises(Refusal, match="Wait for the run"):
        phone.choose("Start")
    assert "New game" not in Phone(rig).labels


def test_the_menu_that_was_used_longest_ago_closes(rig):
    first, second = Phone(rig), Phone(rig)
    first.send(asked="")
    for _ in range(MOST_OPEN - 1):
        Phone(rig)
    assert first.send(asked="").labels[0] == "Zombieland"
    with pytest.raises(Refusal, match="closed"):
        second.send(asked="")


def test_a_phone_that_has_just_scanned_the_code_can_start_a_game(rig):
    rig.choose("This box", "Table page", "Switch on")
    Phone(rig).choose("King of the Hill", "2", "Start")
    assert rig.press("4").moves == ["white 4"]

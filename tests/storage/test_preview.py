"""A large journal's first frame comes before its whole check, and nothing else does."""

import sqlite3
import threading
from contextlib import closing

import pytest

from companion.book import read_book
from companion.storage import preview
from companion.storage.files import FILE_NAME
from tests.storage.test_faults import pull_the_plug

WON = ["white 6", "white 1", "white 6"]


@pytest.fixture
def large(rig, monkeypatch):
    """Its check waits at `gate`, until somebody waits for the check."""
    rig.store("hill", WON, first=1, spaces=8)
    rig.journal.set("nudge", 45)
    rig.load("hill", ["white 4"], first=1).close()
    rig.gate, run, join = threading.Event(), preview.Check.run, preview.Check.join
    monkeypatch.setattr(preview, "LARGE", 0)
    monkeypatch.setattr(preview.Check, "run", lambda self: rig.gate.wait(30) and run(self))
    monkeypatch.setattr(preview.Check, "join", lambda self: rig.gate.set() or join(self))
    return rig


def garble(rig, old, new):
    content = (file := rig.folder / FILE_NAME).read_bytes()
    assert old in content
    file.write_bytes(content.replace(old, new))


def test_the_game_is_shown_at_once_and_the_first_press_is_saved(large):
    large._boot()
    assert (large.who, large.journal.database.checking, large.frame.alert) == ("Ben", True, "")
    assert large.press("2").moves == ["white 4", "white 2"] and not large.journal.database.checking
    large.restart()
    assert large.moves == ["white 4", "white 2"]


def test_with_no_press_it_is_still_checked_and_backed_up(large):
    backups = sorted(large.folder.glob("backups/*"))
    large._boot()
    large.gate.set()
    large.journal.database._check.join()
    large.wait(1)
    large.journal.database._backing_up.join()
    assert not large.journal.database.checking and sorted(large.folder.glob("backups/*")) != backups


@pytest.mark.parametrize("then", ["press", "errand"])
def test_damage_to_another_game_is_mended_before_anybody_reads_or_writes(large, then):
    garble(large, b'"winners": [1]', b'"winners": [2]')
    large._boot()
    assert large.journal.database.checking
    if then == "press":
        book = read_book(large.press("2").journal)
    else:
        asked = large.loop.ask(lambda box: read_book(box.journal))
        large.loop.step()
        book = asked.result(0)
    assert (book.games[0].winners, large.view.title) == (["Ada"], "Damaged journal")
    large.wait(1)
    assert large.press("ok 2").moves == ["white 4", "white 2"]


def start_with_old_games_wiped(rig, play):
    """The power goes after `play`, which is then in no backup."""
    rig._boot()
    for _ in range(40):
        rig.store("hill", WON, first=1, spaces=8)
    rig.load("hill", ["white 4"], first=1).journal.database.wait_for_check()
    rig.wait(1)
    rig.journal.database._backing_up.join()
    play()
    earlier = set(rig.folder.glob("backups/*"))
    pull_the_plug(rig)
    for made_on_closing in set(rig.folder.glob("backups/*")) - earlier:
        made_on_closing.unlink()
    content = bytearray((file := rig.folder / FILE_NAME).read_bytes())
    page = content.index(b'"winners"') // 4096 * 4096
    content[page : page + 4096] = bytes(4096)
    file.write_bytes(content)
    rig.gate.clear()
    rig._boot()
    assert rig.journal.database.checking


@pytest.mark.parametrize("button", ["5", "back", "5 3"])
def test_a_press_on_a_prompt_that_the_check_takes_away_does_nothing(large, button):
    start_with_old_games_wiped(large, lambda: large.press("2 3"))
    assert large.moves == ["white 4", "white 2", "white 3"]
    assert (large.press(button).view.title, large.moves) == ("Damaged journal", ["white 4"])


@pytest.mark.parametrize("buttons", ["5 3 2", "back back back"])
def test_nor_do_the_presses_made_during_a_slow_check(large, buttons, monkeypatch):
    start_with_old_games_wiped(large, lambda: large.press("2 3"))
    (first, *rest), join = buttons.split(), preview.Check.join

    def slowly(check):
        large.edge(first, False)
        for button in rest:
            for down in (True, False):
                large.clock.now += 0.5
                large.edge(button, down)
        join(check)

    monkeypatch.setattr(preview.Check, "join", slowly)
    large.edge(first, True)
    large.wait(5)
    assert (large.view.title, large.moves) == ("Damaged journal", ["white 4"])
    assert large.press("ok 6").moves == ["white 4", "white 6"]


def test_a_phone_s_answer_to_such_a_prompt_is_refused_and_the_notice_is_drawn(large):
    start_with_old_games_wiped(large, lambda: large.press("2 3"))
    prompt = large.live.prompt
    asked = large.loop.ask(lambda box: box.answer(prompt, "white 5", large.clock.now))
    large.loop.step()
    assert "Too late" in str(asked.exception(0))
    assert (large.loop._shown.view.title, large.moves) == ("Damaged journal", ["white 4"])


def test_its_notice_waits_behind_one_that_nobody_has_closed(large):
    large.ports["notice"] = ("Restored", "From a phone.")
    start_with_old_games_wiped(large, lambda: None)
    large.press("5").wait(1)
    assert large.view.title == "Restored"
    assert large.press("ok").view.title == "Damaged journal"


def test_if_the_check_takes_the_game_away_the_one_before_is_resumed(large):
    start_with_old_games_wiped(large, lambda: large.store("hill", ["white 1"], first=1))
    assert large.moves == ["white 1"]
    large.gate.set()
    large.journal.database._check.join()
    large.wait(1)
    assert large.view.title == "Damaged journal"
    assert large.press("ok").moves == ["white 4"]


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"white 4", b"white 5"), (b'{"first": 1}', b'{"first": 2}'), (b"nudge45", b"nudge46")],
)
def test_damage_to_what_the_first_frame_shows_is_mended_before_it(large, old, new):
    garble(large, old, new)
    large._boot()
    assert not large.journal.database.checking
    assert (large.moves, large.state["turn"]) == (["white 4"], 2) and large.journal.get(
        "nudge"
    ) == 45


def test_an_older_copy_put_in_its_place_has_no_preview(large):
    old = (file := large.folder / FILE_NAME).read_bytes()
    large._boot()
    large.press("2").close()
    file.write_bytes(old)
    large._boot()
    assert large.moves == ["white 4", "white 2"]


def test_what_is_written_during_the_check_is_seen(large):
    large._boot()
    with closing(sqlite3.connect(large.folder / FILE_NAME)) as first_release, first_release:
        first_release.execute("INSERT OR REPLACE INTO settings VALUES ('nudge', '30')")
    assert large.press("2").journal.get("nudge") == 30 and large.journal.database.saving

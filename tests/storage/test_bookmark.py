"""The checkpoint that is kept beside the journal saves time, and never changes a game."""

from random import Random

import pytest

from companion.games import open_match
from companion.storage import bookmark
from tests.games.playing import played
from tests.games.test_checkpoints import calls, whole

MOVES = ["space blank", "space lucky-find", "pass-start", "space sanctuary"] * 100
DEADLY = ("space zombie-attack", "space kiss-a-zombie", "space leaky-boat", "cross")


@pytest.fixture
def long(rig):
    return rig.load("zombieland", MOVES, 3)


def replayed_at_a_restart(rig):
    record = rig.box.record()
    with calls() as applied:
        rig.restart()
    assert rig.box.record() == record and whole(rig.live.match) == whole(open_match(record))
    return applied.call_count


def test_a_restart_replays_only_the_latest_moves_and_can_still_undo_and_tell_them_all(long):
    assert replayed_at_a_restart(long) < 100
    for _ in range(80):
        long.live.play("space blank", 0)
    assert replayed_at_a_restart(long) < bookmark.BEHIND + bookmark.EVERY + 16
    assert len(long.live.match.told()) == 480
    long.restart()
    for _ in range(200):
        long.live.undo(0)
    assert long.moves == MOVES[:280] and replayed_at_a_restart(long) < 100


def test_however_far_back_undo_goes_after_a_restart_it_replays_only_a_few_moves(rig):
    match = played("zombieland", "", 4)
    random = Random(1)
    while len(match.moves) < 600:
        match.play(random.choice([move for move in match.options if move not in DEADLY]))
    assert any(each.effects for each in match._checkpoints), "some cannot be stored"
    rig.load("zombieland", match.moves, 4).restart()
    for left in reversed(range(300, 600)):
        with calls() as applied:
            rig.live.undo(0)
            rig.box.snapshot(0)
        assert applied.call_count < 200
        if left % 25 == 0:
            again = open_match(rig.box.record())
            assert rig.live.match.state() == again.state()
            assert rig.live.match.story(40) == again.story(40)


def test_nor_does_undoing_a_rematch_replay_the_game_before(long):
    long.live.play("leave 1", 0)
    long.live.play("leave 2", 0)
    long.box.session.rematch(0)
    long.restart()
    with calls() as applied:
        long.press("back")
    assert long.state["winners"] == [3] and applied.call_count < 200


def test_a_damaged_one_is_ignored_and_made_again(long):
    file, random = long.folder / bookmark.FILE_NAME, Random(1)
    good = file.read_bytes()
    flips = [0, 3, 4, 40, len(good) - 1, *random.sample(range(len(good)), 5)]
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in flips]
    for damaged in (b"", good[:20], good[:-1], good + b"\0", *flipped):
        file.write_bytes(damaged)
        assert replayed_at_a_restart(long) == len(MOVES)
    assert replayed_at_a_restart(long) < 100


def test_one_from_other_moves_rules_or_code_is_ignored(long, monkeypatch):
    file = long.folder / bookmark.FILE_NAME
    first = file.read_bytes()
    for moves, rules in ((["space nice-guy", "seat 2", *MOVES[2:]], {}), (MOVES, {"amulets": 50})):
        long.load("zombieland", moves, 3, **rules)
        file.write_bytes(first)
        assert replayed_at_a_restart(long) == len(moves)
    monkeypatch.setattr(bookmark, "_code", lambda _: [])
    assert replayed_at_a_restart(long) == len(MOVES)


def test_a_usual_game_has_none_and_one_that_cannot_be_written_is_done_without(rig):
    assert not (rig.load("zombieland", MOVES[:200]).folder / bookmark.FILE_NAME).exists()
    (rig.folder / bookmark.FILE_NAME).mkdir()
    assert replayed_at_a_restart(rig.load("zombieland", MOVES)) == len(MOVES)

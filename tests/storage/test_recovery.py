"""One way in for the box and every command, whatever has happened to the files."""

import itertools
import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from companion.storage import backups
from tests.storage.test_faults import climbing, full_disk, on_disk, pull_the_plug
from tests.test_cli import RECORDS, refusal, run

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def data(tmp_path):
    for game in ("hill", "leggz"):
        run("import", RECORDS / f"{game}.json", "--data", tmp_path / "data")
    run("players", "add", "Ivy", "--data", tmp_path / "data")
    return tmp_path / "data"


def everything(data):
    return [
        run(*each, "--data", data).stdout for each in (["history", "--json"], ["players", "list"])
    ]


def change(file, old, new):
    content = file.read_bytes()
    assert old in content
    file.write_bytes(content.replace(old, new))


def settle(rig):
    rig.journal.database._backing_up.join()
    return rig


@pytest.mark.parametrize("size", [None, 0, 9000], ids=["deleted", "emptied", "shortened"])
def test_a_command_recovers_before_it_writes(data, size, caplog):
    book, journal = everything(data)[0], data / "journal.sqlite3"
    journal.unlink() if size is None else journal.write_bytes(journal.read_bytes()[:size])
    for name in ("Ada", "Ben", "Cy", "Dev"):
        run("players", "add", name, "--data", data)
    assert everything(data) == [book, "Ada\nBen\nCy\nDev\nIvy\n"]
    assert caplog.text.count("was damaged or missing") == 1


def test_a_command_that_only_reads_is_given_everything_and_changes_nothing(data, caplog):
    before = everything(data)
    (data / "journal.sqlite3").write_text("garbled")
    assert everything(data) == before
    assert "was damaged" in caplog.text
    assert (data / "journal.sqlite3").read_text() == "garbled"


def test_a_backup_is_never_dropped_for_one_that_holds_less(data, tmp_path):
    run("players", "add", "Zed", "--data", tmp_path / "small")
    run("backup", tmp_path / "small.zip", "--data", tmp_path / "small")
    fullest = backups.backups_of(data / "journal.sqlite3")[0]
    run("restore", tmp_path / "small.zip", "--data", data)
    for name in ("Ada", "Ben", "Cy", "Dev"):
        run("players", "add", name, "--data", data)
    assert backups.glance(fullest).matches == 2
    assert json.loads(everything(data)[0])["games"] == []


@pytest.mark.parametrize("new", [b'"winners": [9]', b'"winners": [1]', b'"winners": [\xb1]'])
def test_a_garbled_result_is_worked_out_again_with_no_backup(data, new):
    before = everything(data)
    shutil.rmtree(data / "backups")
    change(data / "journal.sqlite3", b'"winners": [3]', new)
    assert everything(data) == before


def test_a_garbled_row_comes_from_the_backup_and_later_moves_are_kept(rig):
    rig.library.players.enrol("Ivy")
    settle(climbing(rig)).press("2 3")
    newest = backups.backups_of(path := rig.journal.database.path)[0]
    rig.close()
    for later in backups.backups_of(path)[: backups.backups_of(path).index(newest)]:
        later.unlink()
    change(path, b"players/Ivy{", b"players/Ivx{")
    rig.restart()
    assert "Nothing seems to be lost" in " ".join(rig.view.lines)
    assert (list(rig.library.players.items()), len(rig.moves)) == (["Ivy"], 3)


def test_a_garbled_row_with_no_backup_costs_only_its_game_and_the_box_is_told(data, rig):
    shutil.rmtree(data / "backups")
    change(data / "journal.sqlite3", b"leggz[", b"legqz[")
    run("players", "add", "Ada", "--data", data)
    assert [game["game"] for game in json.loads(everything(data)[0])["games"]] == ["hill"]
    rig.folder = data
    for title in ("Damaged journal", "What shall we play?"):
        rig.restart()
        assert rig.view.title == title


@pytest.mark.parametrize("backed_up", [True, False])
@pytest.mark.parametrize("files", ["journal.sqlite3", "journal.sqlite3-wal", "journal*[!m]"])
def test_a_journal_garbled_under_the_box_is_written_out_again(rig, files, backed_up):
    rig.library.players.enrol("Ivy")
    settle(rig).press("2 2").choose("Begins", "Player 1", "Start").press("1 2")
    for file in rig.folder.glob(files):
        with file.open("r+b") as opened:
            opened.write(b"\x07" * file.stat().st_size)
    if not backed_up:
        shutil.rmtree(rig.folder / "backups")
    rig.press("3")
    if not backed_up:
        assert rig.view.title == "Damaged journal"
        rig.wait(1)
        rig.press("ok")
    assert rig.press("4").frame.alert == "JOURNAL MENDED"
    pull_the_plug(rig)
    assert on_disk(rig) == ["white 1", "white 2", "white 3", "white 4"]
    assert everything(rig.folder)[1] == "Ivy\n"


def test_the_tap_of_back_that_finds_a_loss_does_not_close_its_notice(rig):
    settle(rig).press("2 2").choose("Begins", "Player 1", "Start").press("1 2")
    (file := rig.journal.database.path).write_bytes(b"\x07" * file.stat().st_size)
    shutil.rmtree(rig.folder / "backups")
    assert rig.press("back").view.title == "Damaged journal"


@pytest.mark.parametrize("buttons", ["ok", "4 5", "back back"])
def test_nor_do_presses_made_while_it_is_being_mended(rig, buttons, monkeypatch):
    settle(rig).press("2 2").choose("Begins", "Player 1", "Start").press("1 2")
    database = rig.journal.database
    database.path.write_bytes(b"\x07" * database.path.stat().st_size)
    shutil.rmtree(rig.folder / "backups")
    reopen = database._reopen

    def slowly():
        rig.edge("3", False)
        for button, down in itertools.product(buttons.split(), (True, False)):
            rig.clock.now += 0.5
            rig.edge(button, down)
        reopen()

    monkeypatch.setattr(database, "_reopen", slowly)
    rig.edge("3", True)
    rig.wait(5)
    assert rig.view.title == "Damaged journal"
    assert rig.press("ok 6").moves == ["white 1", "white 2", "white 3", "white 6"]


def test_nor_does_one_made_before_the_first_frame(rig, monkeypatch):
    settle(rig).press("2 2").choose("Start").close()
    (file := rig.journal.database.path).write_bytes(b"\x07" * file.stat().st_size)
    shutil.rmtree(rig.folder / "backups")
    with monkeypatch.context() as starting:
        starting.setattr(rig, "_step", lambda: None)
        rig._boot()
    for down in (True, False):
        rig.edge("ok", down)
        rig.clock.now += 0.2
    rig.wait(1)
    assert rig.view.title == "Damaged journal"
    assert rig.press("ok").view.title == "What shall we play?"


def test_damage_that_leaves_no_sign_is_found_by_the_next_backup(rig):
    database = settle(climbing(rig)).journal.database
    rig.press("2").wait(60)
    settle(rig).press("3")
    with database.path.open("r+b") as file:
        file.write(b"\x07" * database.path.stat().st_size)
    database._seen = database._stamps()
    settle(rig.wait(61) or rig).wait(1)
    assert (rig.frame.alert, on_disk(rig)) == ("JOURNAL MENDED", rig.moves)


def test_a_lost_log_that_held_only_a_name_is_noticed(rig):
    settle(climbing(rig)).library.players.enrol("Ivy")
    earlier = backups.backups_of(rig.journal.database.path)
    pull_the_plug(rig).unlink()
    for made_on_closing in set(backups.backups_of(rig.journal.database.path)) - set(earlier):
        made_on_closing.unlink()
    rig.restart()
    assert "check the last moves and names" in " ".join(rig.view.lines)


def test_a_restore_on_a_full_disk_changes_nothing(data, tmp_path):
    before = everything(data), sorted(data.rglob("*"))
    with full_disk():
        assert refusal("restore", FIXTURES / "backup-1.zip", "--data", data)
    assert (everything(data), sorted(data.rglob("*"))) == before


def zipped(folder, file, name):
    with zipfile.ZipFile(file, "w") as archive:
        for each in filter(Path.is_file, folder.rglob("*")):
            archive.writestr(name(each.relative_to(folder).as_posix()), each.read_bytes())
            archive.writestr(f"__MACOSX/all/._{each.relative_to(folder)}", "finder")
    return file


COPIES = {
    "zipped on a Mac": lambda folder: zipped(folder, folder.with_name("a.zip"), "all/{}".format),
    "zipped on Windows": lambda f: zipped(f, f.with_name("a.zip"), "all\\{}".format),
    "a folder": lambda folder: folder,
    "a journal": lambda folder: folder / "journal.sqlite3",
}


@pytest.mark.parametrize("copy", COPIES.values(), ids=COPIES)
@pytest.mark.parametrize("of", ["backup", "data folder"])
def test_whatever_copy_a_person_makes_restores_whole(data, tmp_path, copy, of):
    run("backup", tmp_path / "all.zip", "--data", data)
    shutil.unpack_archive(tmp_path / "all.zip", tmp_path / "backup")
    run("restore", copy(tmp_path / of.split()[0]), "--data", tmp_path / "new")
    assert everything(tmp_path / "new") == everything(data)


def test_a_copy_of_a_running_box_needs_its_log(rig, tmp_path):
    settle(climbing(rig)).press("2 3")
    copy = shutil.copytree(rig.folder, tmp_path / "copy")
    run("restore", copy, "--data", tmp_path / "new")
    assert '"white 3"]' in run("export", "--data", tmp_path / "new").stdout
    (copy / "journal.sqlite3-wal").unlink()
    assert "without journal.sqlite3-wal" in refusal("restore", copy, "--data", tmp_path / "new")


def test_a_copy_with_two_journals_or_a_zip_inside_says_which_to_restore(data, tmp_path):
    shutil.copytree(data, tmp_path / "other")
    assert "both" in refusal("restore", tmp_path, "--data", tmp_path / "a" / "b" / "c")
    with zipfile.ZipFile(tmp_path / "outer.zip", "w") as archive:
        archive.write(FIXTURES / "backup-1.zip", "family.zip")
    assert "family.zip that is inside" in refusal("restore", tmp_path / "outer.zip", "--data", data)


def tables(file):
    with closing(sqlite3.connect(file)) as journal:
        return [
            journal.execute(f"SELECT * FROM {each}").fetchall() for each in ("steps", "settings")
        ]


def test_format_1_is_kept_first_and_can_still_be_written_after_a_rollback(tmp_path, caplog):
    data = shutil.copytree(FIXTURES / "ad6c52b" / "data", tmp_path / "data")
    before = tables(data / "journal.sqlite3")
    run("players", "add", "Ivy", "--data", data)
    assert tables(data / "before-upgrade-1" / "journal.sqlite3") == before
    games = len(json.loads(everything(data)[0])["games"])
    with closing(sqlite3.connect(data / "journal.sqlite3")) as old, old:  # as that release does
        assert old.execute("PRAGMA user_version").fetchone() == (1,)
        old.execute("INSERT OR REPLACE INTO settings VALUES ('players/Old', '{}')")
        _, *match = old.execute("SELECT * FROM matches WHERE id = 1").fetchone()
        old.execute("INSERT OR REPLACE INTO matches VALUES (11, ?, ?, ?, ?, ?, ?, ?, ?)", match)
        old.execute("INSERT INTO steps SELECT 11, number, move, 1 FROM steps WHERE match_id = 1")
    run("players", "add", "New", "--data", data)
    book, names = everything(data)
    assert (len(json.loads(book)["games"]), "Old" in names, caplog.text) == (games + 1, True, "")


@pytest.mark.parametrize("new", [b'"winners": [9]', b'"winners": {2]', b'"winnerz": [2]'])
def test_a_garbled_result_in_format_1_is_worked_out_again(tmp_path, new):
    data = shutil.copytree(FIXTURES / "ad6c52b" / "data", tmp_path / "data")
    before = everything(data)
    change(data / "journal.sqlite3", b'"winners": [2]', new)
    assert everything(data) == before


def test_format_2_opens_whole(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "journal.sqlite3")) as journal:
        journal.executescript((FIXTURES / "journal-2.sql").read_text("utf-8"))
    assert (
        "already here, as game 1"
        in run("import", FIXTURES / "exported.json", "--data", tmp_path).stdout
    )
    run("players", "merge", "Ben", "--undo", "--data", tmp_path)
    run("discard", 2, "--undo", "--data", tmp_path)
    book = json.loads(everything(tmp_path)[0])
    assert [(game["game"], game["players"][:2]) for game in book["games"]] == [
        ("leggz", ["Eve", "Ben"]),
        ("hill", ["Eve", "Ben"]),
    ]
    assert caplog.text == ""


def test_a_live_journal_by_itself_is_restored_only_if_asked_anyway(data, tmp_path):
    alone = shutil.copy(data / "journal.sqlite3", tmp_path)
    assert "may lack the latest" in refusal("restore", alone, "--data", tmp_path / "new")
    assert (
        "It holds 2 games" in run("restore", alone, "--anyway", "--data", tmp_path / "new").stdout
    )
    backup = backups.backups_of(data / "journal.sqlite3")[0]
    assert run("restore", backup, "--data", tmp_path / "newer").stdout == "Restored.\n"


def test_an_earlier_copy_put_over_a_running_box_loses_nothing(rig, tmp_path):
    earlier = shutil.copytree(settle(climbing(rig)).folder, tmp_path / "earlier")
    rig.press("2 3")
    for file in ("journal.sqlite3", "journal.sqlite3-wal", "changes"):
        shutil.copyfile(earlier / file, rig.folder / file)
    assert on_disk(rig.press("4")) == ["white 1", "white 2", "white 3", "white 4"]


def test_the_box_prefers_what_it_has_open_to_a_folder_that_was_begun_afresh(rig):
    settle(climbing(rig)).press("2")
    shutil.rmtree(rig.folder)
    subprocess.run(
        [sys.executable, "-m", "companion", "players", "add", "Di", "--data", rig.folder]
    )
    assert on_disk(rig.press("3")) == ["white 1", "white 2", "white 3"]


def test_a_mixture_of_two_times_is_damage(data, caplog):
    before = everything(data)
    with closing(sqlite3.connect(data / "journal.sqlite3")) as journal, journal:
        journal.execute("DELETE FROM settings WHERE key = 'players/Ivy'")
        journal.execute("DELETE FROM checksums WHERE key = 'players/Ivy'")
        journal.execute("DELETE FROM unsummed")
    assert (everything(data), "was damaged" in caplog.text) == (before, True)


def test_losing_the_journal_and_its_count_just_after_an_upgrade_is_told(rig, tmp_path):
    rig.folder = shutil.copytree(FIXTURES / "ad6c52b" / "data", tmp_path / "old")
    rig.restart()
    rig.close()
    for file in ("journal.sqlite3", "changes"):
        (rig.folder / file).unlink()
    rig.restart()
    assert rig.view.title == "Damaged journal"


def test_a_full_disk_can_still_be_read_after_a_write_was_refused(data):
    before = everything(data)
    with full_disk():
        assert "cannot be used" in refusal("players", "add", "Cy", "--data", data)
        assert everything(data) == before


def test_a_backup_that_the_first_release_made_after_a_rollback_is_restored(data, tmp_path):
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.write(data / "journal.sqlite3", "journal.sqlite3")
    assert (
        "may be missing" in run("restore", tmp_path / "old.zip", "--data", tmp_path / "new").stdout
    )
    assert everything(tmp_path / "new") == everything(data)

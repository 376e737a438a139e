"""The Print button's route, on the real server."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.web.table import kit
from tests.printing.reading import pages
from tests.web import table_box
from tests.web.table.served import Served

SPACES = ["start", "zombie-attack", "Web; $(id): miss 2", *["blank"] * 5]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with closing(Served(tmp_path_factory.mktemp("box"))) as served:
        yield served


@pytest.fixture(autouse=True)
def patient_phones(monkeypatch):
    """A kit is drawn at the lowest priority, so on a busy machine it takes as long as it may."""
    monkeypatch.setattr(table_box, "PATIENCE", kit.PATIENCE + table_box.PATIENCE)


def ask(table, game, **body):
    return table.joined("POST", f"/api/library/kit/{game}", body)


def test_an_unsaved_board_is_drawn_with_the_familys_names_one_kit_at_a_time(table):
    table.do(lambda rig: rig.box.library.players.enrol("Zoë"))
    table.do(lambda rig: rig.box.library.house_rules["zombieland"].add("Rich", {"start_pay": 5}))
    wanted = {"spaces": SPACES, "title": "<b>Ours</b>", "rules": "rich", "size": "sheet"}
    wanted["players"] = ["zoë", "Guest"]
    with ThreadPoolExecutor(2) as phones:
        replies = phones.map(lambda _: ask(table, "zombieland", **wanted), range(2))
    drawn, refused = sorted(replies, key=lambda reply: reply.status)
    assert (drawn.status, refused.status) == (200, 503)
    assert "another kit" in refused.json["error"]
    assert drawn.headers["Content-Type"] == "application/pdf"
    assert drawn.headers["Content-Disposition"] == 'attachment; filename="zombieland-kit.pdf"'
    rules, pieces, board = pages(drawn.body)
    assert "<b>Ours</b>" in rules and "Zoë" in pieces and "take 5" in board
    assert "For 2 players" in rules and "Web; $(id) 2 Miss 2 turns." in rules


@pytest.mark.parametrize(
    ("game", "body", "error"),
    [
        ("zombieland", {"spaces": [*SPACES, "swmap"]}, "swmap"),
        ("zombieland", {"spaces": []}, "8 to 100"),
        ("zombieland", {"board": "Gran's"}, "no board called “Gran's”"),
        ("zombieland", {"board": "Sample board", "spaces": SPACES}, "not both"),
        ("zombieland", {"rules": "Ours"}, "no house rules called “Ours”"),
        ("race", {"spaces": SPACES}, "zombie-attack"),
        ("hill", {"players": 10**9}, "2 to 8"),
        ("hill", {"players": ["Ada", "ADA"]}, "twice"),
        ("hill", {"spaces": SPACES}, "not a list of spaces"),
        ("leggz", {"paper": "a3"}, "paper"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(table, game, body, error):
    reply = ask(table, game, **body)
    assert reply.status == 400 and error in reply.json["error"]


def test_only_the_table_may_print(table):
    assert table.call("POST", "/api/library/kit/hill", {}).status == 401


def test_a_drawing_that_takes_too_long_is_given_up(table, monkeypatch):
    monkeypatch.setattr(kit, "PATIENCE", 0)
    for _ in range(2):
        assert "too long" in ask(table, "hill").json["error"]


def test_the_server_does_not_load_reportlab():
    code = "import sys, companion.web.table.application; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

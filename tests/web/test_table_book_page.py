"""The record book in Chromium."""

import json
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.storage.test_faults import full_disk
from tests.web.browser import LAPTOP, PHONE
from tests.web.table.served import Served
from tests.web.table_scenes import Viewer, game, snapshot_of
from tests.web.test_table_book import climb, ids, post, recorded, store

MARKUP = "<img src=x>&amp;"
sizes = pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])


@contextmanager
def opened(chromium, table, name, device):
    """Fails on a script's error, and on anything that the page's policy blocks."""
    errors, site = [], f"http://127.0.0.1:{table.port}"
    with closing(chromium.new_context(**device)) as context:
        context.add_cookies([{"name": "table", "value": table.token, "url": site}])
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Security Policy" in said.text and errors.append(said))
        page.goto(f"{site}/static/{name}")
        yield page
    assert errors == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with closing(Served(tmp_path_factory.mktemp("book"), burst=10_000)) as served:
        store(served, recorded("leggz"), 21)
        store(served, recorded("zombieland-board", MARKUP, "W" * 24))
        yield served


@sizes
def test_the_keyboard_turns_the_pages_and_opens_a_game(chromium, table, device):
    with opened(chromium, table, "book.html", device) as page:
        games = page.locator("#games li")
        expect(games).to_have_count(20)
        expect(page.get_by_role("rowheader", name=MARKUP)).to_be_visible()
        assert fits(page)
        page.get_by_role("link", name="Older").press("Enter")
        expect(games).to_have_count(2)
        expect(page.get_by_role("heading", name="Past games: 22")).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="game 3")).to_be_focused()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        assert download.value.suggested_filename == "leggz-3.json"
        assert json.loads(download.value.path().read_bytes()).items() >= recorded("leggz").items()


@sizes
def test_the_chart_needs_neither_colour_nor_sight(chromium, table, device):
    seats = len(recorded("zombieland-board")["players"])
    with opened(chromium, table, "book.html#game-23", device) as page:
        lines = page.locator(".plot .series")
        expect(lines).to_have_count(seats)
        for part, attribute in ((".line", "stroke-dasharray"), (".marker", "d")):
            looks = {line.locator(part).first.get_attribute(attribute) for line in lines.all()}
            assert len(looks) == seats
        assert len(set(lines.locator("text").all_text_contents())) == seats
        expect(page.locator(".key li").first).to_contain_text(f"{MARKUP} began with 4")
        page.get_by_text("As a table").press("Enter")
        expect(page.locator("tbody tr").first.get_by_role("cell")).to_have_text(["4"] * seats)
        expect(page.locator("#told")).to_contain_text(MARKUP)
        assert fits(page)
        page.evaluate("location.hash = 'game-99'")
        expect(page.get_by_role("alert")).to_have_text("Game 99 is not in the book.")


@pytest.fixture
def fresh(tmp_path):
    """Game 1 is Ada and Ben's, and is not finished."""
    with closing(Served(tmp_path, burst=10_000)) as served:
        yield served


def look_again(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_narrowing_and_a_players_page_survive_back_and_reload(chromium, table):
    narrow = PHONE | {"viewport": {"width": 320, "height": 568}}
    with opened(chromium, table, "book.html", narrow) as page:
        heading, games = page.locator("h1"), page.locator("#games li")
        page.get_by_role("combobox", name="Game").select_option(label="Zombieland")
        expect(games).to_have_count(1)
        page.locator("#standings").get_by_role("link", name=MARKUP).click()
        expect(heading).to_have_text(MARKUP)
        expect(page.locator("#rivals")).to_contain_text("W" * 24)
        assert fits(page)
        page.get_by_role("combobox", name="Game").select_option(label="King of the Hill")
        page.reload()
        expect(page.locator("#games")).to_contain_text("No finished game matches")
        page.go_back()
        expect(page.get_by_role("combobox", name="Game")).to_have_value("zombieland")
        with page.expect_download() as download:
            page.get_by_role("link", name="These games as JSON").click()
        assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
        page.evaluate("location.hash = 'page-1?player=Nob'")
        expect(page.get_by_role("alert")).to_have_text("Nobody in the book is called Nob.")
        page.get_by_role("link", name="The whole book").click()
        expect(games).to_have_count(20)


def test_a_double_click_discards_one_game_and_it_can_come_back(chromium, fresh):
    fresh.do(lambda rig: rig.store("hill"))
    with opened(chromium, fresh, "book.html", LAPTOP) as page:
        rows = page.locator("#unfinished li")
        expect(rows).to_contain_text(["2026-03-14"] * 2)
        rows.first.get_by_role("button").click()
        expect(rows).to_have_count(1)
        rows.first.get_by_role("button").dispatch_event("click", {"detail": 2})
        page.get_by_role("button", name="Undo").click()
        expect(rows).to_have_count(2)
        assert ids(fresh, key="discarded") == []
        page.get_by_role("button", name="Discard game 1").press("Enter")
        expect(page.get_by_role("heading", name="Unfinished games: 1")).to_be_focused()
        page.get_by_text("Discarded games: 1").click()
        page.get_by_role("button", name="Bring back game 1").click()
        expect(rows).to_have_count(2)


def test_guests_are_named_and_a_date_is_corrected(chromium, fresh):
    climb(fresh, "Player 1", "Player 2")
    with opened(chromium, fresh, "book.html", PHONE) as page:
        expect(page.locator("#standings")).to_contain_text("a guest has no record")
        page.locator("#games li a").click()
        expect(page.locator(".plot .series text")).to_have_text(["Play…1", "Play…2"])
        seat, people = page.locator("form").nth(1), page.locator("#result .facts a")
        seat.get_by_role("combobox").select_option(label="Somebody new…")
        expect(people).to_have_count(0)
        seat.get_by_label("New name").fill("x" * 25)
        seat.get_by_role("button").click()
        expect(seat.get_by_role("alert")).to_be_in_viewport()
        seat.get_by_label("New name").fill(MARKUP)
        page.keyboard.press("Enter")
        expect(people).to_have_text([MARKUP])
        expect(seat.get_by_role("combobox")).to_have_value(MARKUP)
        page.get_by_role("combobox", name="Seat 2").select_option(MARKUP)
        page.get_by_role("button", name="Save seat 2").press("Enter")
        expect(seat.get_by_role("combobox")).to_have_value("")
        page.get_by_label("Date", exact=True).fill("2019-05-01")
        with full_disk():
            page.get_by_role("button", name="Save the date").press("Enter")
            expect(page.locator("#result")).to_contain_text("2019-05-01")
        expect(page.locator("#news")).to_contain_text("only in its memory")
        expect(page.locator("#trouble")).to_contain_text("NOT SAVING")


def test_it_follows_the_box_and_keeps_what_is_half_typed(chromium, fresh):
    climb(fresh, "Ada", "Ben")
    with opened(chromium, fresh, "book.html#game-2", PHONE) as page:
        page.get_by_role("combobox", name="Seat 2").select_option(label="Somebody new…")
        typed = page.get_by_role("textbox", name="New name")
        typed.fill("Zo")
        place = typed.bounding_box()
        fresh.do(lambda rig: rig.box.library.players.rename("Ada", "Ida"))
        expect(page.locator(".verdict")).to_have_text("Won by Ida")
        expect(page.locator(".plot")).to_contain_text("Ida")
        expect(typed).to_have_value("Zo")
        expect(typed).to_be_focused()
        assert typed.bounding_box() == place
        page.context.set_offline(True)
        look_again(page)
        expect(page.get_by_text("The box cannot be reached")).to_be_in_viewport()
        post(fresh, "2/discard")
        page.context.set_offline(False)
        look_again(page)
        expect(page.locator(".verdict")).to_have_text("Discarded")
        expect(page.locator("#trouble")).to_be_empty()


def test_a_tied_tale_credits_everybody(chromium, fresh):
    for names in (("Ann", "Bo"), ("Cy", "Di")):
        store(fresh, recorded("hill", *names))
    with opened(chromium, fresh, "book.html", LAPTOP) as page:
        expect(page.locator("#tales li").first.locator("bdi")).to_have_text(["Bo", "Di"])


def test_a_game_that_nobody_played_has_no_podium(chromium, fresh):
    phone = Viewer(chromium, PHONE, reduced_motion="reduce")
    with closing(phone.page.context):
        phone.stand_in(fresh).show(snapshot_of(game("zombieland", "call-it-a-night")))
        expect(phone.page.locator(".podium")).to_have_text("Nobody wins!")
        expect(phone.page.locator("#party :is(.badge, i, [href='#crown'])")).to_have_count(0)
    assert phone.errors == []

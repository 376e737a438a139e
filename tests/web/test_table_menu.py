"""Setting up, playing and fixing a game from a phone alone, against a real box."""

from playwright.sync_api import expect

from tests.web.browser import PHONE
from tests.web.running import eventually
from tests.web.table_box import TableBox
from tests.web.table_scenes import Viewer

NAME = "<b>Jo</b> 🧟"


def test_a_phone_starts_a_game_and_fixes_it(chromium, tmp_path):
    with TableBox(tmp_path) as box:
        phone = Viewer(chromium, PHONE | {"device_scale_factor": 1}).open(box.join_url)
        page = phone.page

        def tap(*labels):
            for label in labels:
                phone.button(label).tap()

        def dial(number):
            page.locator("#menu select").select_option(label=number)
            tap("OK")

        tap("New game", "King of the Hill")
        dial("2")
        expect(page.locator("#menu-title")).to_have_text("King of the Hill, for 2")
        tap("Names: none", "New name…")
        page.locator("#menu input").fill("x" * 25)
        tap("OK")
        expect(page.locator("#menu-refusal")).to_contain_text("1 to 24 characters")
        page.locator("#menu input").fill(NAME)
        tap("OK", "Duck", "No name", "Start")
        expect(page.locator("#who")).to_have_text(NAME)

        tap("Menu", "Fix something", "A token's place", f"{NAME}: 0")
        expect(page.locator("#menu select")).to_be_visible()
        box.press("3")  # the game moves on under the fix
        expect(page.locator("#menu-refusal")).to_have_text("Too late: the game has moved on.")
        tap("Fix something", "A token's place", f"{NAME}: 0")
        dial("9")
        eventually(lambda: box.moves() == ["white 3", "fix place 1 9"])
        expect(page.locator("#table")).to_be_visible()
        assert phone.errors == []

        late = box.table("POST", "/api/menu", {"expires": 0})
        assert (late.status, "now" in late.json) == (409, True)


def test_a_phone_that_must_wait_for_the_box_s_setup_says_so(chromium, tmp_path):
    with TableBox(tmp_path) as box:
        phone = Viewer(chromium, PHONE).open(box.join_url)
        expect(phone.button("New game")).to_be_enabled()
        expect(told := phone.page.get_by_text("The box is in its menu", exact=True)).to_have_count(
            0
        )
        box.press("2")
        expect(told).to_be_visible()


def test_nothing_that_comes_by_itself_moves_a_row_or_covers_the_way_out(chromium, tmp_path):
    with TableBox(tmp_path) as box:
        phone = Viewer(chromium, PHONE | {"device_scale_factor": 1}).open(box.join_url)
        page = phone.page
        phone.button("New game").tap()
        expect(row := phone.button("King of the Hill")).to_be_visible()
        before = row.bounding_box()
        page.evaluate("""() => {
            document.getElementById("menu").dataset.call = true;
            document.getElementById("link").textContent = "The box is out of reach.";
        }""")
        assert row.bounding_box() == before
        close = page.locator("#menu-close").bounding_box()
        assert page.locator("#link").bounding_box()["y"] > close["y"] + close["height"]

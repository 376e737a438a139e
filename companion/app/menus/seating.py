"""Setup's pages that ask who has each seat."""

from companion.app.session.plan import Plan
from companion.app.widgets.emblems import emblem_menu
from companion.app.widgets.pages import Go, Menu, Page, Result, Row
from companion.app.widgets.speller import Spelling
from companion.engine.emblems import marked
from companion.engine.messages import Text, msg
from companion.engine.names import guest, listed_name, spelling_of


def ask_seat(
    plan: Plan, spelling: Spelling, sat: tuple[str, ...], new: dict[str, str], depth: int = 1
) -> Page:
    """Each page has its own `sat` and `new`, so that `back` takes back a seat or a name."""
    seat, roster = len(sat) + 1, plan.roster

    def sit(name: str, new: dict[str, str] = new, pages: int = depth) -> Result:
        plan.seat(party := (*sat, name), new)
        if seat < len(plan.names):
            return ask_seat(plan, spelling, party, new, pages + 1)
        return Go(pages)

    def row(label: Text, name: str) -> Row:
        return Row(label, lambda _: sit(name))

    def people() -> dict[str, str]:
        own = roster.own_emblems()
        return {name: new[name] for name in new if not spelling_of(name, own)} | own

    def ask_emblem(spelt: str) -> Page:
        name, owned = roster.new_name(spelt, new), people()
        free = roster.free_emblem([owned[each] for each in (*sat, *new) if each in owned])
        return emblem_menu(
            name, people, free, lambda its, _: sit(name, new | {name: its}, depth + 2)
        )

    def rows() -> list[Row]:
        taken = [plan.now_called(name, new) for name in sat]
        return [
            *(
                row(marked(its, listed_name(name)), name)
                for name, its in people().items()
                if name not in taken
            ),
            Row(msg("New name…"), lambda _: spelling.ask(msg("New name"), ask_emblem)),
            row(msg("No name"), guest(seat)),
        ]

    return Menu(msg("Who has seat {n}?", n=seat), rows)

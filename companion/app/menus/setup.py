"""The pages from choosing a game to its first move."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.app.menus.length import length_rows
from companion.app.menus.seating import ask_seat
from companion.app.modes import Cue
from companion.app.services.dice import Dice
from companion.app.services.lab_answers import chances, forecast
from companion.app.services.lab_client import LabClient
from companion.app.session.names import nicknames
from companion.app.session.plan import Plan
from companion.app.session.series import OPENINGS
from companion.app.session.session import Session
from companion.app.widgets.advising import Advising
from companion.app.widgets.pages import Dial, Draft, Go, Menu, Page, Reader, Result, Row
from companion.app.widgets.settings import (
    dice_row,
    open_rows,
    pick_row,
    setting_row,
    stick_rows,
    warning_rows,
)
from companion.app.widgets.speller import Spelling
from companion.engine.emblems import marked
from companion.engine.game import Game
from companion.engine.messages import Joined, Names, Text, msg
from companion.engine.names import drawable, guest
from companion.engine.setting import Number
from companion.library import Library
from companion.library.boards import LEARN, Board, BoardShelf
from companion.library.house_rules import LABELLED
from companion.storage.journal import Journal

_DESIGNERS = msg("Designer's")


class _HowMany(Dial, Draft):
    """Setup's first page, through which the whole of it is left."""

    changed: Callable[[], bool]

    @property
    def unsaved(self) -> bool:
        return self.changed()


class Setup:
    def __init__(
        self,
        game: Game[Any, Any],
        session: Session,
        library: Library,
        journal: Journal,
        lab: LabClient,
        spelling: Spelling,
        dice: Dice,
    ) -> None:
        self._game, self._session, self._journal = game, session, journal
        self._lab, self._spelling, self._dice = lab, spelling, dice
        self._plan = Plan(game, library, journal)
        self._boards, self._sets = self._plan.boards, self._plan.sets
        self._pace = library.pace[game.key]
        self._learnt_pace = self._pace.learnt()

    def ask_players(self) -> Page:
        players = Number("players", msg("How many players?"), self._game.parties)
        page = _HowMany(players, self._journal.get("players"), lambda n, _: self._page(n or 0))
        page.changed = lambda: self._plan.changed
        return page

    def _page(self, seats: int) -> Page:
        self._plan.count(seats)
        title = msg("{game}, for {n}", game=self._game.title, n=seats)
        return Menu(title, self._rows, footer=lambda: forecast(self._lab.answer(self._question())))

    def _marked_names(self) -> Names:
        plan = self._plan
        emblems = plan.roster.emblems(plan.names, plan.new)
        return tuple(map(marked, emblems, nicknames(plan.names).short))

    def _question(self) -> dict[str, Any]:
        plan = self._plan
        return {
            "game": self._game.key,
            "seats": len(plan.names),
            "rules": plan.rules,
            "pace": self._pace.chosen or self._learnt_pace,
            "stand_in": plan.board == LEARN,
        }

    def _rows(self) -> list[Row]:
        game, plan = self._game, self._plan
        plan.follow()
        names, rules = self._marked_names(), game.read_rules(plan.rules)
        named = any(name != guest(seat) for seat, name in enumerate(plan.names, 1))
        party = Joined(*names, by=", ") if named else msg("none")
        rows = [
            Row(msg("Start"), self._start),
            Row(msg("Names"), lambda _: ask_seat(plan, self._spelling, (), plan.new), party),
        ]
        if self._boards and any(each != plan.board for _, each in self._board_choices()):
            label, own = self._boards.kind.label, msg("tonight's")
            rows.append(pick_row(label, self._board_choices, plan.board, plan.pick_board, own))
        if game.rolls:
            rows += [dice_row(plan.box_dice, lambda _: plan.toggle_dice()), *stick_rows(self._dice)]
        if settings := game.settings(rules, names):
            sets = Menu(msg("Rules"), self._set_rows)
            rows.append(Row(msg("Rules"), lambda _: sets, self._set_name()))
        if game.lesson:
            rows.insert(1, Row(msg("Show us how"), partial(self._start, teach=True)))
        if boards := game.boards:
            rows[1:1] = warning_rows(boards.warnings(getattr(rules, boards.key), rules))
        for setting in settings:
            value, fits = getattr(rules, setting.key), partial(plan.fits, setting.key)
            if not (isinstance(setting, Number) and setting.needs) or getattr(rules, setting.needs):
                rows += open_rows(setting, value, partial(plan.change, setting.key), fits)
        if plan.rules.get("head_starts"):
            rows.append(Row(msg("Their chances"), self._chances))
        if game.openings:
            again = msg("Rematch begins")
            rows.append(pick_row(again, lambda: OPENINGS, plan.opening, plan.pick_opening))
        return [*rows, *length_rows(self._pace, self._lab, self._question, plan.take_offer)]

    def _chances(self, _: float) -> Page:
        asking = partial(self._lab.answer, self._question() | {"without": "head_starts"})
        return Advising(msg("Wins (no head start)"), asking, partial(chances, self._marked_names()))

    def _board_choices(self) -> list[tuple[Text, Board]]:
        boards = self._boards.choices() if self._boards else []
        return [(_label(each), each) for each in boards if self._plan.board_fits(each)]

    def _set_name(self) -> Text:
        own = self._sets.as_set(self._plan.rules)
        names = (drawable(name) for name, each in self._sets.items().items() if each == own)
        return next(names, msg("changed")) if own else _DESIGNERS

    def _set_rows(self) -> list[Row]:
        plan = self._plan

        def use(name: str | None, _: float) -> Go:
            plan.pick_set(name)
            return Go()

        def save(name: str) -> Go:
            plan.pick_set(self._sets.add(name, plan.rules))
            return Go(2)

        def ask_name(_: float) -> Page:
            offered = self._sets.unused(self._spelling.say(msg("Our rules")))
            speller = self._spelling.ask(msg("Name these rules"), save, offered)
            if not (left_out := self._left_out()):
                return speller
            title = msg("A set leaves out")
            return Reader(title, *left_out, msg("OK saves the rest."), on_ok=speller)

        rows = [
            Row(_DESIGNERS, partial(use, None)),
            *(Row(drawable(name), partial(use, name)) for name in self._sets.items()),
            *[Row(msg("Save these as…"), ask_name)] * bool(self._sets.as_set(plan.rules)),
        ]
        if self._boards and not plan.board:  # its size was dialled
            rows.append(Row(msg("Save the board as…"), partial(self._name_board, self._boards)))
        return rows

    def _left_out(self) -> list[Text]:
        """Each change that belongs to tonight's table, as its row shows it."""
        plan = self._plan
        settings = self._game.settings(self._game.read_rules(plan.rules), self._marked_names())
        changed = plan.rules.keys() & self._sets.tonights
        told: dict[str, Text] = {}
        for each in settings:
            if each.key in changed:
                row = setting_row(each, plan.rules[each.key], partial(plan.change, each.key))
                told[each.key] = LABELLED.given(name=row.label, what=row.value)
        if self._boards and plan.board and (kind := self._boards.kind).key in changed:
            told[kind.key] = LABELLED.given(name=kind.label, what=_label(plan.board))
        return list(told.values())

    def _name_board(self, boards: BoardShelf, _: float) -> Page:
        def save(name: str) -> Go:
            self._plan.keep_board(name, (self._sets.usual | self._plan.rules)[boards.kind.key])
            return Go(2)

        return self._spelling.ask(msg("Its name"), save, self._unused_name(boards))

    def _unused_name(self, boards: BoardShelf) -> str:
        return boards.unused(self._spelling.say(msg("Our board")))

    def _start(self, _: float, teach: bool = False) -> Result:
        def begin() -> Cue:
            self._plan.begin(self._session, teach)
            return Cue.GAME_CHANGED

        boards = self._boards
        if not (boards and boards.kind.size and self._plan.board == LEARN):
            return begin()

        def sized(size: int | None, _: float) -> Cue:
            self._plan.keep_board(self._unused_name(boards), boards.kind.blank(size or 0))
            return begin()

        return Dial(boards.kind.size, None, sized)


def _label(board: Board) -> Text:
    return board.label if board.built_in else drawable(board.name)

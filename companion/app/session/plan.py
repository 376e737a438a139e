"""The game that is being set up: who plays, on which board, and by which rules."""

from contextlib import suppress
from typing import Any

from companion.app.session.session import Session
from companion.engine.errors import Refusal
from companion.engine.game import Game
from companion.engine.names import spelling_of
from companion.library import Library
from companion.library.boards import LEARN, Board
from companion.library.players import seated
from companion.storage.journal import Journal
from companion.storage.rows import Series


class Plan:
    """Offers last time's players, board and dice, and that board's rules or else the designer's.

    A new name joins the roster only when the game starts, so that a slip leaves nothing behind.
    """

    def __init__(self, game: Game[Any, Any], library: Library, journal: Journal) -> None:
        self.game, self._journal = game, journal
        self.roster = library.players
        self.boards = library.boards.get(game.key)
        self.sets = library.house_rules[game.key]
        self.changed = False
        self.names: tuple[str, ...] = ()
        self.new: dict[str, str] = {}  # the emblems of those who are not on the roster yet
        self.rules: dict[str, Any] = {}
        self.board: Board | None = None
        self.box_dice = False
        self.opening = ""  # who begins a rematch
        self._set: tuple[str, dict[str, Any]] | None = None  # the house rules in use, as they were
        self._own_rules = False  # once the family has chosen any, no board brings or drops a set

    def count(self, seats: int) -> None:
        if not self.changed:
            self._offer(seats)
            return
        # They only went back to count again.
        self.rules = self._playable(self._without_boards_set(), seats)
        self.names = seated((*self.names, *self.roster.party(seats)[len(self.names) :])[:seats])
        if self.board:
            self.pick_board(self.board)

    def _offer(self, seats: int) -> None:
        self.box_dice = self._journal.get("box_dice", False)
        self.names = self.roster.party(seats)
        self.rules = self._playable({}, seats)
        self.opening, self._set, self._own_rules = "", None, False
        self._pick_first_of(self.boards.offered_first() if self.boards else None)
        self.changed = False

    def _pick_first_of(self, liked: Board | None) -> None:
        self.board = None
        for board in (liked, *self.boards.choices()) if self.boards else ():
            if board and not self.board:
                with suppress(Refusal):
                    self.pick_board(board)

    def follow(self) -> None:
        """Whatever was chosen may since have been renamed, changed or removed elsewhere."""
        self.names = seated(self.now_called(name, self.new) for name in self.names)
        if self.boards and self.board and not self.board.built_in:
            name = self.boards.now_called(self.board.name)
            now = next((each for each in self.boards.own() if each.name == name), None)
            if now != self.board:
                self._pick_first_of(now)
                if now and self.board != now:  # the house rules do not fit it any longer
                    self._use(None)
                    self._pick_first_of(now)
        if self._set and self._set[1] == self.sets.as_set(self.rules):
            name = self.sets.now_called(self._set[0])
            if name and (name, self.sets.get(name)) != self._set:
                self._use(None)
                with suppress(Refusal):
                    self._use(name)

    def now_called(self, name: str, new: dict[str, str]) -> str:
        """A new player is not whoever had that name before a renaming."""
        if name in new:
            return spelling_of(name, self.roster.items()) or name
        return self.roster.now_called(name) or name

    def seat(self, party: tuple[str, ...], new: dict[str, str]) -> None:
        """The names are taken once every seat has one."""
        self.changed = True
        if len(party) == len(self.names):
            self.names, self.new = party, {each: new[each] for each in party if each in new}

    def toggle_dice(self) -> None:
        self.box_dice, self.changed = not self.box_dice, True

    def pick_opening(self, opening: str) -> None:
        self.opening, self.changed = opening, True

    def pick_set(self, name: str | None) -> None:
        """A set of house rules, or else the designer's."""
        self._use(name)
        self._own_rules = True

    def _use(self, name: str | None) -> None:
        chosen = self.sets.get(name) if name else {}
        self._adopt(self._tonights() | chosen)
        self._set = (name, chosen) if name else None

    def _tonights(self) -> dict[str, Any]:
        return {key: value for key, value in self.rules.items() if key in self.sets.tonights}

    def _without_boards_set(self) -> dict[str, Any]:
        return self._tonights() if self._set and not self._own_rules else self.rules

    def board_fits(self, board: Board) -> bool:
        with suppress(Refusal):
            self._playable(self._on(board), len(self.names))
            return True
        return False

    def pick_board(self, board: Board) -> None:
        assert self.boards
        self._adopt(self._on(board))
        self.board = board
        if not self._own_rules:
            self._set = None
            if name := self.boards.rules_for(board):
                with suppress(Refusal):  # this party plays by the designer's
                    self._use(name)

    def _on(self, board: Board) -> dict[str, Any]:
        """The usual board stands in for one whose size is still to be asked."""
        assert self.boards
        key = self.boards.kind.key
        layout = self.sets.usual[key] if board == LEARN else board.value
        return self._without_boards_set() | {key: layout}

    def keep_board(self, name: str, layout: Any) -> None:
        """Stores it, and plays on it."""
        assert self.boards
        self.sets.check(self.rules | {self.boards.kind.key: layout}, len(self.names))
        name = self.boards.add(name, layout)
        self.pick_board(Board(name, name, layout))

    def fits(self, key: str, value: Any) -> bool:
        with suppress(Refusal):
            self.game.start(self.rules | {key: value}, len(self.names))
            return True
        return False

    def change(self, key: str, value: Any) -> None:
        self._adopt(self.rules | {key: value})
        self._own_rules |= key not in self.sets.tonights
        if self.boards and key == self.boards.kind.key:
            self.board = None

    def take_offer(self, rules: dict[str, Any]) -> None:
        """A changed board is only tonight's, and has no tie to the stored one."""
        key, before = self.boards.kind.key if self.boards else "", self.rules
        self._adopt(rules)
        self._own_rules = True
        if self.rules.get(key) != before.get(key):
            self.board = None

    def _adopt(self, rules: dict[str, Any]) -> None:
        self.rules, self.changed = self._playable(rules, len(self.names)), True

    def _playable(self, rules: dict[str, Any], seats: int) -> dict[str, Any]:
        """With room made for a large party. Refuses what cannot be played."""
        rules = self.sets.with_room(rules, seats)
        self.sets.check(rules, seats)
        return self.sets.changes(rules)

    def begin(self, session: Session, teach: bool) -> None:
        self.follow()
        with self._journal.together():
            for name in self.names:
                if name in self.new and self.roster.get(name) is None:
                    self.roster.enrol(name, emblem=self.new[name])
            self._journal.set("players", len(self.names))
            self._journal.set("box_dice", self.box_dice)
            self.roster.seat(self.names)
            if self.boards:
                self.boards.offer_first(self.board)
        own_board = self.board.name if self.board and not self.board.built_in else ""
        table = self.game, self.names, self.rules, self.box_dice, own_board
        session.begin(*table, teach=teach, series=Series(opening=self.opening))

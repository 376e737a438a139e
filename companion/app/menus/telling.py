"""Notices that come before any game: of a damaged journal, or a restored one."""

from companion.app.input.gestures import Press
from companion.app.modes import Cue, Open
from companion.app.services.journal_watch import Notice
from companion.app.widgets.pages import Pages, Reader


class Telling(Pages):
    """Shows the first. Only closing it takes it off the list, so that news never replaces it."""

    def __init__(self, notices: list[Notice]) -> None:
        super().__init__(Reader(*notices[0]))
        self._notices = notices

    def press(self, press: Press) -> Cue | Open | None:
        if closed := super().press(press):
            del self._notices[0]
        return closed

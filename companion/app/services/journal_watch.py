"""What has happened to the journal under the box, and what the players must be told of it."""

import math
from enum import Enum, auto

from companion.engine.messages import Text, msg
from companion.storage.journal import Journal
from companion.storage.recovery import UNTOLD, Damage
from companion.storage.resilient import ResilientDatabase

LOOK_EVERY = 1.0
MENDED_SHOWN = 60.0

Notice = tuple[Text, Text]  # a title and its text


class Change(Enum):
    EDITED = auto()  # by a command, the page or a recovery
    MISREAD = auto()  # the box began from a preview of a journal that proved to be damaged


class JournalWatch:
    def __init__(self, database: ResilientDatabase, journal: Journal) -> None:
        self._database, self._journal = database, journal
        self._previewing = database.checking
        self.notices = self._take_notices()  # each stays until somebody closes it
        self._edition = journal.edition
        self._looks_at = self._mended_until = math.inf

    @property
    def deadline(self) -> float:
        return min(self._database.deadline, self._looks_at, self._mended_until)

    @property
    def alert(self) -> Text:
        if not self._database.saving:
            return msg("NOT SAVING")
        return msg("JOURNAL MENDED") if self._mended_until < math.inf else ""

    def look(self, now: float, again: bool) -> Change | None:
        """With `again`, it asks to look once more soon, for a command's changes."""
        self._database.look()
        self._looks_at = now + LOOK_EVERY if again else math.inf
        if self._mended_until <= now:
            self._mended_until = math.inf
        previewed, self._previewing = self._previewing, self._database.checking
        followed, self._edition = self._edition, self._journal.edition
        if previewed and self._database.damage:
            self.notices += self._take_notices()
            return Change.MISREAD
        return Change.EDITED if followed != self._edition else None

    def note_damage(self, now: float) -> bool:
        """True if it must interrupt play, which it does only when something was lost."""
        if not self._database.damage:
            return False
        self._mended_until = now + MENDED_SHOWN
        notices = self._take_notices(only_losses=True)
        self.notices += notices
        return bool(notices)

    def _take_notices(self, only_losses: bool = False) -> list[Notice]:
        database = self._database
        if database.trouble:
            return [database.trouble]
        damage, database.damage = database.damage, None
        if untold := self._journal.get(UNTOLD):  # from a command, or from before a power cut
            self._journal.forget(UNTOLD)
            damage = Damage(*untold)
        if damage and (damage.lost or not only_losses):
            return [(msg("Damaged journal"), damage.text)]
        return []

"""From contacts to presses: taps, holds, repeats, and the taps that nobody meant."""

import math

from msgspec import Struct

from companion.app.input.events import MENU, REPEAT, Contact

HOLD = 0.7
HOLDS = {MENU: HOLD, REPEAT: 1.0}  # a slow press of `ok` must still count
DOUBLE_TAP = 0.3
BOUNCE = 0.12  # a small child presses slowly, but lifts the finger only briefly
CHORD = 0.1
STUCK = 10.0
REPEAT_AFTER = 0.45
REPEAT_EVERY = 0.12
SCROLL = {"up": -1, "down": 1}
ANY = "any"  # a press that only skips or wakes


class Press(Struct, frozen=True):
    button: str
    at: float
    repeats: int = 0  # how often a held scroll button has fired before
    beaten: bool = False  # another button went down just before, and is still down


class _Held(Struct):
    since: float
    due: float = math.inf  # when holding it on does something
    long: str = ""  # what that is, for a button that otherwise acts on release
    repeats: int = 0
    echo: bool = False  # the second half of a double tap


class Gestures:
    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}
        self._last = Contact("", True, -math.inf)
        self._last_name = ""
        self._released = self._last
        self._heeds_from, self._grace = -math.inf, 0.0
        self.stuck: list[str] = []

    @property
    def deadline(self) -> float:
        dues = (min(held.due, held.since + STUCK) for held in self._held.values())
        return min(dues, default=math.inf)

    def contact(
        self, contact: Contact, swallow: bool, direct: bool = False, repeats: bool = False
    ) -> Press | None:
        """With `swallow`, a button going down is `ANY`, and holding or releasing it is nothing.

        With `direct`, a contact that has a face is that number. With `repeats`, `ok` can be held.
        """
        face, at = str(contact.face), contact.at
        as_face = direct if contact.down else face in (*self._held, *self.stuck)
        button = face if contact.face and as_face else contact.button
        if button in self.stuck:
            self.stuck.remove(button)
        if contact.at_boot:
            self.stuck.append(button)
            return None
        if not contact.down:
            held = self._held.pop(button, None)
            self._released = contact
            if held is None or not held.long or held.due == math.inf:
                return None
            if at >= held.due:
                return Press(held.long, at)
            return None if held.echo else Press(button, at)

        last, self._last = self._last, contact
        beaten = self._last_name in self._held and at - last.at < CHORD
        self._last_name = button
        # By the switch and not its name, which may have changed with the screen.
        same = (last.button, last.face) == (contact.button, contact.face)
        echo = same and at - last.at < DOUBLE_TAP and button not in SCROLL
        if button == "back":
            # Tapping back through a game goes on undoing, at the pace of the window.
            self._last = last if echo else contact
        elif same and last.button == self._released.button and button not in SCROLL:
            echo |= at - self._released.at < BOUNCE
        held = self._held[button] = _Held(at, echo=echo)
        if at < self._heeds_from:
            return None
        if swallow:
            return None if echo else Press(ANY, at, beaten=beaten)
        if button == "back" or (repeats and contact.button == "ok"):
            held.long = MENU if button == "back" else REPEAT
            held.due = math.inf if beaten else at + HOLDS[held.long]
        if held.long or echo:
            return None
        if button in SCROLL:
            held.due = at + REPEAT_AFTER
        return Press(button, at, beaten=beaten)

    def hush(self, grace: float = 0.0) -> None:
        """Passes over the buttons that are down, or go down before `heed` and `grace` more."""
        self._heeds_from, self._grace = math.inf, grace
        for held in self._held.values():
            held.due = math.inf

    def heed(self, now: float) -> None:
        if self._heeds_from == math.inf:
            self._heeds_from = now + self._grace

    def holds(self, now: float) -> list[Press]:
        """What the buttons that are still down do by now."""
        presses = []
        for button, held in list(self._held.items()):
            if held.since + STUCK <= now:
                self.stuck.append(button)
                del self._held[button]
            elif held.due > now:
                continue
            elif held.long:
                held.due = math.inf
                presses.append(Press(held.long, now))
            else:
                held.due = now + REPEAT_EVERY
                held.repeats += 1
                presses.append(Press(button, now, held.repeats))
        return presses

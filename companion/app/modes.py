"""The box's modes, and the chart that says which follows which."""

import math
from enum import Enum, auto
from typing import Any, NamedTuple

from companion.app.input.events import Throw, Wanted
from companion.app.input.gestures import Press
from companion.app.views import View
from companion.engine.chart import Chart
from companion.engine.errors import Refusal
from companion.engine.messages import Text, Wording, msg


class Mode(Enum):
    READING_GAME = auto()  # never shown: it finds the mode that the game needs now
    HOME = auto()
    SETTING_UP = auto()
    LOOKING_UP = auto()
    TAKING_TURN = auto()
    ASKING = auto()
    ACTING_OUT = auto()
    GETTING_READY = auto()
    COUNTING_DOWN = auto()
    RACING = auto()
    CELEBRATING = auto()
    TEACHING = auto()
    GAME_MENU = auto()
    TELLING = auto()
    SELF_TESTING = auto()
    POWERING_OFF = auto()
    PAIRING = auto()
    TABLE_PAGE_MENU = auto()
    CONSENTING = auto()


class Cue(Enum):
    HAS_NOTICE = auto()
    NO_GAME = auto()
    TURN_DUE = auto()
    RACE_DUE = auto()
    RACE_ON = auto()
    GAME_WON = auto()
    LESSON_DUE = auto()
    CHOSE_GAME = auto()
    CHOSE_LOOKUP = auto()
    CHOSE_SELF_TEST = auto()
    CHOSE_POWER_OFF = auto()
    CHOSE_PAIRING = auto()
    CHOSE_TABLE_PAGE = auto()
    PHONE_ASKED = auto()
    GAME_CHANGED = auto()
    GAME_EDITED = auto()  # from outside: by a command, the page or a recovery
    ASKED = auto()
    MADE_A_SCENE = auto()
    ALL_READY = auto()
    OPENED_MENU = auto()
    WENT_HOME = auto()
    BACKED_OUT = auto()


_TO_GAME = {Cue.GAME_CHANGED: Mode.READING_GAME}
_IN_GAME = {**_TO_GAME, Cue.OPENED_MENU: Mode.GAME_MENU}
_AT_REST = {**_IN_GAME, Cue.LESSON_DUE: Mode.TEACHING}
_TO_HOME = {Cue.BACKED_OUT: Mode.HOME}
_CLOSE = {Cue.BACKED_OUT: Mode.READING_GAME}

CHART = Chart(
    Mode.READING_GAME,
    {
        Mode.READING_GAME: {
            Cue.HAS_NOTICE: Mode.TELLING,
            Cue.NO_GAME: Mode.HOME,
            Cue.TURN_DUE: Mode.TAKING_TURN,
            Cue.RACE_DUE: Mode.GETTING_READY,
            Cue.RACE_ON: Mode.RACING,
            Cue.GAME_WON: Mode.CELEBRATING,
        },
        Mode.HOME: {
            Cue.CHOSE_GAME: Mode.SETTING_UP,
            Cue.CHOSE_LOOKUP: Mode.LOOKING_UP,
            Cue.CHOSE_SELF_TEST: Mode.SELF_TESTING,
            Cue.CHOSE_PAIRING: Mode.PAIRING,
            Cue.CHOSE_TABLE_PAGE: Mode.TABLE_PAGE_MENU,
            Cue.CHOSE_POWER_OFF: Mode.POWERING_OFF,
            **_TO_GAME,
            **_CLOSE,
        },
        Mode.SETTING_UP: {**_TO_GAME, **_TO_HOME},
        Mode.TELLING: _CLOSE,
        Mode.CONSENTING: _CLOSE,
        Mode.LOOKING_UP: _TO_HOME,
        Mode.SELF_TESTING: _TO_HOME,
        Mode.POWERING_OFF: _TO_HOME,
        Mode.PAIRING: _TO_HOME,
        Mode.TABLE_PAGE_MENU: _TO_HOME,
        Mode.TAKING_TURN: {Cue.MADE_A_SCENE: Mode.ACTING_OUT, Cue.ASKED: Mode.ASKING, **_AT_REST},
        Mode.ASKING: {**_TO_GAME, **_CLOSE},
        Mode.ACTING_OUT: _CLOSE,
        Mode.GETTING_READY: {Cue.ALL_READY: Mode.COUNTING_DOWN, Cue.ASKED: Mode.ASKING, **_AT_REST},
        Mode.COUNTING_DOWN: {**_TO_GAME, **_CLOSE},
        Mode.RACING: _IN_GAME,
        Mode.CELEBRATING: {Cue.WENT_HOME: Mode.HOME, Cue.ASKED: Mode.ASKING, **_AT_REST},
        # A phone or a die may answer the prompt under a tip, and a number one under the layout.
        Mode.TEACHING: {
            Cue.MADE_A_SCENE: Mode.ACTING_OUT,
            Cue.ALL_READY: Mode.COUNTING_DOWN,
            Cue.TURN_DUE: Mode.TAKING_TURN,
            Cue.ASKED: Mode.ASKING,
            **_TO_GAME,
            **_CLOSE,
        },
        Mode.GAME_MENU: {Cue.WENT_HOME: Mode.HOME, **_TO_GAME, **_CLOSE},
    },
    anywhere={Cue.GAME_EDITED: Mode.READING_GAME, Cue.PHONE_ASKED: Mode.CONSENTING},
)
IN_GAME = {
    Mode.TAKING_TURN,
    Mode.ASKING,
    Mode.ACTING_OUT,
    Mode.GETTING_READY,
    Mode.COUNTING_DOWN,
    Mode.RACING,
    Mode.CELEBRATING,
    Mode.TEACHING,
    Mode.GAME_MENU,
}
_BUSY = {Mode.ASKING, Mode.COUNTING_DOWN, Mode.GAME_MENU}
# Somebody who has just scanned a code has left it on the screen.
OPEN_TO_PHONES = {Mode.HOME, Mode.TABLE_PAGE_MENU, *IN_GAME} - _BUSY
INTERRUPTIBLE = {*OPEN_TO_PHONES, Mode.CONSENTING} - {Mode.RACING}


class Activity:
    """What the box does in one mode. A refused press raises a `Refusal`, shown as a hint."""

    racing = False  # presses that come together all count
    numbered = True  # its rows can be taken by number
    skippable = False  # any press only ends it
    direct = False  # a HAT's stick stands for the buttons 1 to 6

    @property
    def watched(self) -> bool:
        """People are looking although nobody presses, so the panel must stay lit."""
        return False

    def press(self, press: Press) -> "Cue | Open | None":
        raise NotImplementedError

    @property
    def wanted(self) -> Wanted:
        return Wanted()

    def take(self, answer: str, now: float) -> "Cue | Open | None":
        """An answer from a phone, already known to be meant for this prompt."""
        raise Refusal(msg("Somebody is using the box's menu."))

    def told(self, answers: list[dict[str, Any]]) -> dict[str, Any]:
        """What changes in a snapshot of the game that has these answers. None may be refused."""
        return {"answers": [], "can_undo": False, "in_menu": True}

    @property
    def edition(self) -> object:
        """Differs whenever `told` would, for the same answers."""
        return None

    def throw(self, throw: Throw) -> Cue | None:
        """Called only for a die that is `wanted`, and was thrown after it was asked for."""
        return None

    def view(self, now: float, say: Wording) -> View:
        raise NotImplementedError

    def spoken(self, now: float) -> Text | None:
        """The whole prompt, for the voice. With none, its view is read out."""
        return None

    def focus(self) -> Text:
        """Said after the prompt, and again by itself whenever it changes."""
        return ""

    def follow(self) -> None:
        """Something stored has changed, perhaps by a command or on the page."""

    def plain(self) -> list[Text]:
        """A title and some lines for when `view` has failed. They use none of a game's words."""
        return [msg("Cannot show this"), msg("Press BACK.")]

    @property
    def deadline(self) -> float:
        return math.inf

    def tick(self, now: float) -> Cue | None:
        """Called once `deadline` has come."""
        return None


class Open(NamedTuple):
    """A cue for a mode that needs to be told what to do, such as which game to set up."""

    cue: Cue
    activity: Activity

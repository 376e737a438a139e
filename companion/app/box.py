"""The whole app: events go in through `handle`, and frames and tunes come out."""

import math
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.app import tunes
from companion.app.faults import Faults
from companion.app.input.events import (
    REPEAT,
    Contact,
    Event,
    Throw,
    Tick,
    Wanted,
    Worked,
    has_numbers,
)
from companion.app.input.gestures import ANY, Gestures, Press
from companion.app.menus.home import home
from companion.app.menus.library import library_menu
from companion.app.menus.lookup import AskFace
from companion.app.menus.phones import Given, PhoneMenus
from companion.app.menus.record_book import RecordBook
from companion.app.menus.setup import Setup
from companion.app.menus.stored_games import StoredGamesMenu
from companion.app.menus.telling import Telling
from companion.app.menus.this_box import BUTTON_NAMES, PoweringOff, this_box
from companion.app.modes import (
    CHART,
    IN_GAME,
    INTERRUPTIBLE,
    OPEN_TO_PHONES,
    Activity,
    Cue,
    Mode,
    Open,
)
from companion.app.play.acting_out import SKIP, ActingOut
from companion.app.play.activity import NO_ANSWER, InGame
from companion.app.play.ending import Celebrating
from companion.app.play.forms import Forms
from companion.app.play.game_menu import GameMenu
from companion.app.play.game_rows import GameRows
from companion.app.play.laying import laying
from companion.app.play.race import CountingDown, Racing
from companion.app.play.ready import GettingReady
from companion.app.play.teaching import teaching
from companion.app.play.turn import TakingTurn
from companion.app.ports import Host
from companion.app.services.dice import COLOURS, IGNORED, Dice
from companion.app.services.journal_watch import Change, JournalWatch
from companion.app.services.lab_client import LabClient
from companion.app.services.language import ChosenLanguage
from companion.app.services.sound import Sound
from companion.app.services.speech import Announcer, read_out
from companion.app.services.table_page import TablePage
from companion.app.session.session import Session
from companion.app.session.snapshot import snapshot
from companion.app.views import Frame, Light, MenuView, View
from companion.app.widgets.pages import Page, Pages, Reader, Row
from companion.app.widgets.settings import language_row, sound_row
from companion.app.widgets.speller import Spelling
from companion.engine.chart import Cursor
from companion.engine.errors import Refusal
from companion.engine.game import Game
from companion.engine.messages import ENGLISH, Joined, Style, Text, Wording, msg
from companion.engine.record import Record
from companion.engine.scene import Ending, Race, Ready, Turn
from companion.library import Library
from companion.storage.journal import Journal
from companion.storage.resilient import ResilientDatabase

TOAST_SHOWN = 2.0
ECHO = 0.6  # after a phone's answer or a notice, a press or a throw was meant for the screen before
DIM_AFTER = 120.0
SLEEP_AFTER = 600.0
_SCENES = {Turn: Cue.TURN_DUE, Ready: Cue.RACE_DUE, Race: Cue.RACE_ON, Ending: Cue.GAME_WON}
_NO_GAME = {"game": None, "over": False, "winners": (), "players": (), "turn": None, "options": ()}


class Box:
    def __init__(
        self, database: ResilientDatabase, buttons: frozenset[str], host: Host, now: float
    ) -> None:
        """Comes up at the current game's prompt, or at home if there is none."""
        self.host = host
        self.faults = Faults()
        self.journal = journal = Journal(database)
        self.library = Library(journal)
        self.chosen = ChosenLanguage(journal, host)
        self.sound = Sound(journal, host.speak, self.chosen, self.faults, host.set_volume)
        self.session = Session(
            journal, self.library, self.sound, self.faults, host.new_seed, host.today
        )
        self._database, self._buttons = database, buttons
        self._dice = Dice(journal, host.radio, host.has_stick)
        self._lab = LabClient(host.ask_lab)
        self.table_page = TablePage(journal, host.table_page) if host.table_page else None
        self._powering_off = partial(PoweringOff, host.power_off, lambda: database.saving)
        unfinished = partial(
            StoredGamesMenu(journal, self.library).unfinished, self.session.carry_on
        )
        self._phone_menus = PhoneMenus(
            self.session, self._game_rows, self._set_up, unfinished, journal
        )
        self._gestures = Gestures()
        self._cursor = Cursor(CHART)
        self._show_toast()
        self._announcer = Announcer()
        self._echoes_until = -math.inf
        self._stir(now)
        self._watch = JournalWatch(database, journal)
        self._watch.notices += [host.notice] if host.notice else []
        if self._watch.notices:
            self._gestures.hush()
        self._resume(now)
        if host.wifi:
            live = self.session.current
            host.wifi.resume(playing=live is not None and not isinstance(live.scene, Ending))
        self._activity = self._enter(now)

    def _resume(self, now: float) -> None:
        self.session.current = None
        if current := self.journal.get("current"):
            self._attempt(lambda: self.session.resume(current), now)
        if live := self.session.current:
            live.laying = self.faults.guard(lambda: live.put_away, False)

    def _show_toast(self, text: Text = "", until: float = math.inf) -> None:
        self._toast, self._toast_ends = text, until

    @property
    def language(self) -> Wording:
        return self.chosen.wording

    def _spelling(self, say: Wording | None = None) -> Spelling:
        """In a phone's language, or else in the box's, which may change under an open menu."""
        return Spelling(has_numbers(self._buttons), say or (lambda text: self.language(text)))

    @property
    def mode(self) -> Mode:
        mode: Mode = self._cursor.phase
        return mode

    @property
    def deadline(self) -> float:
        """When the box next needs a `Tick`."""
        waiting = (self._activity, self._gestures, self._watch, self.session.skits)
        return min(*(each.deadline for each in waiting), self._toast_ends, self._fades_at)

    @property
    def _fades_at(self) -> float:
        """Text left lit burns into an OLED."""
        after = {Light.BRIGHT: DIM_AFTER, Light.DIM: SLEEP_AFTER, Light.OFF: math.inf}
        return self._stirred_at + after[self._light]

    def _stir(self, now: float) -> None:
        self._stirred_at, self._light = now, Light.BRIGHT

    def handle(self, event: Event, now: float) -> None:
        if not isinstance(event, Tick):
            self.wait_for_journal()
        self._follow_journal(now)
        self._handle(event, now)
        self._follow_journal(now)
        if self._watch.note_damage(now):  # only now, so that the press that found it is played
            self._tell(now)

    def wait_for_journal(self) -> None:
        """A large one is still being checked for a moment after the start."""
        self._database.wait_for_check()

    def _follow_journal(self, now: float) -> None:
        in_menu = isinstance(self._activity, Pages) and self._light is Light.BRIGHT
        match self._watch.look(now, again=in_menu):
            case Change.MISREAD:
                self._resume(now)
                self._tell(now)
            case Change.EDITED:
                if self.session.follow() and self.mode in IN_GAME:
                    self._follow(Cue.GAME_EDITED, now)
                self.faults.guard(self._activity.follow, None)

    def _tell(self, now: float) -> None:
        """Mending takes a while, and presses made meanwhile were not meant for its notice."""
        self._gestures.hush(ECHO)
        self._follow(Cue.GAME_EDITED, now)

    def shown(self, now: float) -> None:
        """The display has the latest frame."""
        self._gestures.heed(now)

    def _handle(self, event: Event, now: float) -> None:
        if isinstance(event, Contact):
            # Timers run up to the edge's own time, however late the edge is handled.
            self._run_timers(event.at)
            asleep = self._light is Light.OFF
            activity = self._activity
            repeats = self.sound.speaking and not activity.racing
            swallow = asleep or activity.skippable
            press = self._gestures.contact(event, swallow, activity.direct, repeats)
            if event.down:
                self._stir(event.at)
            if press and press.at < self._echoes_until and not self._activity.racing:
                self._show_toast(msg("A phone answered that"), now + TOAST_SHOWN)
            elif press and not asleep:
                self._press(press)
        elif isinstance(event, Throw):
            self._run_timers(event.at)
            self._attempt(lambda: self._throw(event), now)
        elif isinstance(event, Worked):
            self._lab.note(event)
        elif not isinstance(event, Tick):
            if told := self._dice.note(event):
                self._show_toast(told, now + 2 * TOAST_SHOWN)
        else:
            self._run_timers(now)
            for press in self._gestures.holds(now):
                self._press(press)
            self._database.tend(now)

    @property
    def wanted(self) -> Wanted:
        return self._activity.wanted

    def _throw(self, throw: Throw) -> Cue | None:
        colours, since = self.wanted
        colour = throw.colour or next(iter(colours), "")
        asleep = self._light is Light.OFF
        if colours:  # otherwise a chattering die could keep the panel lit for ever
            self._stir(throw.at)
        if asleep:
            why = msg("was asleep")
        elif not colours:
            why = msg("no roll is due")
        elif colour not in colours:
            why = msg("{colour} is wanted", colour=COLOURS[colours[0]])
        elif throw.began < since or throw.at < self._echoes_until:
            why = msg("too early")
        else:
            self._show_toast()
            return self._activity.throw(replace(throw, colour=colour))
        raise Refusal(IGNORED[colour].given(n=throw.face, why=why))

    def _run_timers(self, now: float) -> None:
        if self._toast_ends <= now:
            self._show_toast()
        if self._activity.watched:
            self._stir(now)
        while self._fades_at <= now:
            self._light = Light.DIM if self._light is Light.BRIGHT else Light.OFF
        if self.session.skits.deadline <= now:
            self.session.skits.tick(now)
        if self._activity.deadline <= now:
            self._attempt(lambda: self._activity.tick(now), now)

    def _press(self, press: Press) -> None:
        if press.beaten and not self._activity.racing:
            return
        self._show_toast()
        if press.button == REPEAT:
            self._announcer.forget()
        else:
            self._attempt(lambda: self._activity.press(press), press.at)

    def _attempt(self, action: Callable[[], Cue | Open | None], now: float) -> None:
        try:
            result = action()
        except sqlite3.Error:
            raise  # a restart recovers the journal, where playing on would show an unsaved move
        except Exception as error:
            if not isinstance(error, Refusal):
                self.faults.report(error)
            why = error.text if isinstance(error, Refusal) else msg("That did not work")
            self._show_toast(why, now + TOAST_SHOWN)
            self.sound.play(tunes.REFUSED)
            return
        self._follow(result, now)

    def _follow(self, result: Cue | Open | None, now: float) -> None:
        if isinstance(result, Open):
            self._cursor.follow(result.cue)
            self._activity = result.activity
        elif result:
            self._cursor.follow(result)
            self._activity = self._enter(now)

    def _enter(self, now: float) -> Activity:
        activity = self._activity_for_mode(now)
        if isinstance(activity, InGame):
            lay = partial(laying, activity, self.language)
            teach = partial(teaching, activity, has_numbers(self._buttons), self.language)
            if slides := self.faults.guard(lambda: lay() or teach(), None):
                self._cursor.follow(Cue.LESSON_DUE)
                return slides
        return activity

    def _activity_for_mode(self, now: float) -> Activity:
        session, sound, notices = self.session, self.sound, self._watch.notices
        scene = session.current.scene if session.current else None
        forms = Forms(session, self._spelling())
        if self.mode is Mode.READING_GAME:
            due = _SCENES[type(scene)] if scene else Cue.NO_GAME
            self._cursor.follow(Cue.HAS_NOTICE if notices else due)
        match self.mode, scene:
            case Mode.TAKING_TURN, Turn() as turn:
                return TakingTurn(forms, turn, self._buttons, self._dice, now)
            case Mode.GETTING_READY, Ready() as ready:
                return GettingReady(forms, ready, has_numbers(self._buttons), now)
            case Mode.COUNTING_DOWN, Ready() as ready:
                return CountingDown(session, sound, ready, now)
            case Mode.RACING, Race() as race:
                return Racing(session, sound, race, has_numbers(self._buttons), now)
            case Mode.CELEBRATING, Ending() as ending:
                return Celebrating(forms, ending)
            case Mode.ACTING_OUT, _:
                return ActingOut(session, sound, now)
            case Mode.TELLING, _:
                return Telling(notices)
            case Mode.GAME_MENU, _:
                return GameMenu(session, sound, self._dice, self.chosen, self._game_rows(), now)
        return self._home()

    def _game_rows(self, say: Wording | None = None) -> GameRows:
        players, spelling = self.library.players, self._spelling(say)
        return GameRows(self.session, players, spelling, self._lab, self.faults)

    def _set_up(self, game: Game[Any, Any], say: Wording | None = None) -> Page:
        stored = self.session, self.library, self.journal
        return Setup(game, *stored, self._lab, self._spelling(say), self._dice).ask_players()

    def _home(self) -> Activity:
        journal, library, session, sound = self.journal, self.library, self.session, self.sound
        stored = StoredGamesMenu(journal, library)
        system = self._buttons, sound, self._dice, self.table_page, self._powering_off
        return home(
            self._set_up,
            lambda lookup: AskFace(lookup, journal, has_numbers(self._buttons)),
            lambda: [
                Row(msg("Unfinished games"), lambda _: stored.unfinished(session.carry_on)),
                Row(
                    msg("Record book"),
                    lambda _: RecordBook(journal, library.players, stored).page(),
                ),
                Row(msg("Names and boards"), lambda _: library_menu(library, self._spelling())),
                sound_row(sound),
                language_row(self.chosen),
                Row(msg("This box"), lambda _: this_box(*system, self.host.wifi)),
            ],
        )

    def frame(self, now: float) -> Frame:
        return self.faults.guard(partial(self._frame, now), None) or self.plain_frame()

    def _frame(self, now: float) -> Frame:
        say = self.language.styled(Style.SHORT)
        return Frame(self._view(now, say), say(self._toast), say(self._alert()), self._light)

    def _view(self, now: float, say: Wording) -> View:
        view = self._activity.view(now, say)
        if isinstance(view, MenuView):
            if not (has_numbers(self._buttons) and self._activity.numbered):
                view = replace(view, rows=tuple(row._replace(button="") for row in view.rows))
            if self.mode is Mode.HOME:
                view = replace(view, title=say(Joined(view.title, self._dice.icons)))
        return view

    def plain_frame(self) -> Frame:
        """For when the real one cannot be worded or drawn. The catalogue may be why."""
        say = ENGLISH.styled(Style.SHORT)
        return Frame(Reader(*self._activity.plain()).view(say), "", say(self._alert()), self._light)

    def _alert(self) -> Text:
        stuck = [BUTTON_NAMES.get(button, button) for button in self._gestures.stuck[:3]]
        return Joined(
            self._watch.alert,
            msg("{buttons} STUCK", buttons=Joined(*stuck, by=", ")) if stuck else "",
            by=" / ",
        )

    def answer(self, asked: str, answer: str, now: float) -> None:
        """An answer from a phone. `asked` is the snapshot's `prompt`, or its `step` for an undo.

        A stale or repeated one is refused, and so is never applied to the next prompt.
        """
        self._run_timers(now)
        live = self.session.current
        if not live or asked != (live.step if answer == "undo" else live.prompt):
            raise Refusal(msg("Too late: the game has moved on."))
        if self._activity.skippable and answer != SKIP:  # a script need not skip first
            if answer not in ("undo", "roll", *live.match.options):
                raise Refusal(NO_ANSWER)
            self._press(Press(ANY, now))
        a_turn = self.mode in (Mode.TAKING_TURN, Mode.TEACHING)
        self._follow(self._activity.take(answer, now), now)
        self._echoes_until = now + ECHO if a_turn or answer == "undo" else -math.inf
        self._stir(now)

    def use_menu(self, given: Given, now: float, say: Wording = ENGLISH) -> dict[str, Any]:
        """A step through the box's own menus, from a phone. Returns the page that it leads to."""
        self._run_timers(now)
        if self.mode not in OPEN_TO_PHONES:
            raise Refusal(msg("Somebody is using the box. Try again in a moment."))
        page, changed = self._phone_menus.use(given, self._activity.racing, now, say)
        if changed:
            self._follow(Cue.GAME_EDITED, now)
            self._stir(now)
        return page

    def interrupt(self, activity: Activity, now: float) -> None:
        """A phone needs the screen, to ask for a press."""
        self._run_timers(now)
        if self.mode not in INTERRUPTIBLE:
            raise Refusal(msg("Somebody is using the box. Try again in a moment."))
        self._follow(Open(Cue.PHONE_ASKED, activity), now)
        self._stir(now)
        self.sound.play(tunes.CLICK)

    @property
    def edition(self) -> object:
        """Differs whenever `snapshot` would, the ticking of a clock apart."""
        live, activity = self.session.current, self._activity
        if not live:
            return self.mode, self.language
        return (
            self.mode,
            self.language,
            activity.edition,
            live.nudged,
            live.step,
            live.match.players,
            live.emblems,
            live.clock.running,
            live.meta.box_dice,
        )

    def snapshot(self, now: float, say: Wording = ENGLISH) -> dict[str, Any]:
        """Words that fail are left empty, so that a phone still has its buttons."""
        live, activity, guard = self.session.current, self._activity, self.faults.guard
        told: dict[str, Any] = {"scene": "none", "answers": []}
        if live:
            told = guard(partial(snapshot, live, now, self.faults), told)
        changes = {"in_menu": False} | activity.told(told["answers"])
        told |= changes if live else {"in_menu": changes["in_menu"]}
        told["can_use_menu"] = self.mode in OPEN_TO_PHONES
        told["language"] = say.language.code
        return dict(msgspec.to_builtins(told, enc_hook=lambda t: guard(partial(say, t), "")))

    def announce(self, now: float) -> None:
        """Say what has changed."""
        if not self.sound.speaking:
            self._announcer.forget()
        elif (line := self.faults.guard(partial(self._line, now), None)) is not None:
            self.sound.speak(line)

    def _line(self, now: float) -> str | None:
        live, sound = self.session.current, self.sound
        prompt, focus = self._activity.spoken(now), self._activity.focus()
        if prompt is None:
            prompt, focus = read_out(self._view(now, sound.wording))
        step = self.mode in IN_GAME and live and live.step
        return self._announcer.line(step, *map(sound.worded, (prompt, focus, self._toast)))

    def take_tune(self) -> tunes.Tune:
        tune, self.sound.tune = self.sound.tune, ()
        return tune

    def state(self) -> dict[str, Any]:
        return self.session.current.match.state() if self.session.current else dict(_NO_GAME)

    def record(self) -> Record | None:
        return self.session.current.match.record() if self.session.current else None

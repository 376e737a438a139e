"""The match that is being played, kept in step with the journal."""

import logging
import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from companion.app.faults import Faults
from companion.app.session.names import nicknames
from companion.app.session.run_clock import RunClock
from companion.app.session.series import A_NIGHT, with_game
from companion.engine.emblems import ICONS
from companion.engine.errors import Refusal
from companion.engine.forms import NIGHT
from companion.engine.icons import BED, FIX, MOON, RUNNER, UNDO, token
from companion.engine.messages import Joined, Sentence, Style, Styled, Text, msg, msg_in
from companion.engine.phrases import Happening, Mood, Story
from companion.engine.recap import Recap, Skit, winning
from companion.engine.scene import Beat, Chance, Race, Scene, Turn, simple_scene
from companion.engine.state import FACES, ROLLS, number_in
from companion.games import open_match
from companion.library import Library
from companion.library.learning import Learner
from companion.storage.bookmark import Bookmark
from companion.storage.calendar import Date, read_date
from companion.storage.journal import Journal, Stored
from companion.storage.rows import Series

log = logging.getLogger(__name__)

LONG_BREAK = 600  # seconds between moves that were not spent playing
MENU_HINT = msg("Hold BACK for menu.")
_ON_OLED = (Style.SHORT, Style.TERSE)
_UNDONE = Recap(UNDO)
_AMENDED = {"fix": FIX, "leave": BED, "join": RUNNER, "rejoin": RUNNER, NIGHT: MOON}


class LiveMatch:
    def __init__(
        self,
        journal: Journal,
        match_id: int,
        visit: str,
        library: Library,
        faults: Faults,
        today: Callable[[], Date],
    ) -> None:
        """`visit` is never used twice, so that no prompt shares its name with an earlier one."""
        self.id, record, self.history, self.meta, _ = journal.load(match_id)
        self._bookmark = Bookmark(journal.database.path)
        self.match = open_match(record, self._bookmark.read(record))
        self._bookmark.follow(self.match)
        self._seated: tuple[str, ...] = ()
        self._roster = library.players
        self.laying = False  # the table is to be shown where everything stands
        self.nudged = ""  # the prompt that has dragged
        self.clock = RunClock(self.meta.race, self.meta.clock)
        self.mood = Mood.PLAIN
        self.skits: list[Skit] = []
        self.pair_asked_at: float | None = None  # while the first die of a pair is landing
        self.timed_out_at = -math.inf
        self.learner = Learner(library.boards.get(record.game), self.match, self.meta)
        self._journal, self._faults, self.visit = journal, faults, visit
        self._today = today
        self.stepped_at: float | None = None
        self._prompts = 0
        self.changed: dict[int, int] = {}  # the scores that the latest step moved, and by how much
        self._forget_other_nights()
        self._describe()
        if isinstance(self.scene, Race):
            self.clock.enter(self.scene, 0.0, 0.0)
        self._deal(0.0)
        self._catch_up()
        self.stepped_at = None
        opening = self.news if self.begun else (msg("{game}!", game=self.match.game.title),)
        self.remark(
            *(Joined(Sentence(told), MENU_HINT) for told in opening), MENU_HINT, recap=self.recap
        )

    @property
    def prompt(self) -> str:
        """Names what is being asked. A race stays one prompt while its answers come in."""
        return f"{self.visit}.{self._prompts}"

    @property
    def step(self) -> str:
        """Names what an undo would take back."""
        return f"{self.prompt}.{self.history.steps}"

    @property
    def put_away(self) -> bool:
        """Whether the calendar says that a night has passed since its last move."""
        today, last = self._today(), self.meta.last_step
        return bool(last and today.sure and read_date(today.text) - read_date(last) > A_NIGHT)

    def _forget_other_nights(self) -> None:
        if self.meta.series.games and self.put_away:
            self.meta.series = Series(opening=self.meta.series.opening)

    @property
    def series(self) -> Series:
        """With this game, if it is over."""
        return with_game(self.meta.series, self.match)

    def ask_afresh(self) -> None:
        """Answers to the prompt so far are stale, although no move was made."""
        self._prompts += 1

    def follow(self, stored: Stored) -> bool:
        """Takes up what has been edited elsewhere. True if that changes the screen."""
        renamed, before = stored.record.everybody != self.match.players, self.emblems
        self.meta.board = stored.meta.board
        self.match.relabel(stored.record)
        if renamed:
            self._describe()
        self._seat()
        mended = self.learner.edited() and self._catch_up()
        return renamed or mended or before != self.emblems

    def _seat(self) -> None:
        self._seated = players = self.match.players
        self.names = nicknames(players)
        self.emblems = self._roster.emblems(players, founders=self.match.founders)

    def _catch_up(self) -> bool:
        """Makes the mends that the stored board has had. They take none of the players' time."""
        steps, stepped_at = self.history.steps, self.stepped_at
        while any(map(self._mend, self.learner.mends())):
            pass
        self.stepped_at = stepped_at
        return self.history.steps != steps

    def _mend(self, move: str) -> bool:
        self.stepped_at = None
        with suppress(Refusal):
            self._play(move, 0.0)
            return True
        return False

    def remark(self, *news: Text, recap: Recap = _UNDONE) -> None:
        """Show this on the OLED in place of the latest move, until the next. Longest first."""
        self.news, self.recap = news, recap
        self.remarked = True

    def with_emblems(self, text: str) -> str:
        """In place of the seats' tokens."""
        icons = {ord(token(seat)): ICONS[name] for seat, name in enumerate(self.emblems, 1)}
        return text.translate(icons)

    def _describe(self) -> None:
        if self._seated != self.match.players:
            self._seat()
        match, names = self.match, self.names
        scene = self._faults.guard(lambda: match.scene(names.varied), None)
        self.scene: Scene = scene or simple_scene(
            match.game_state, match.options, names.varied, msg("Your move"), {}
        )
        self.beats: Sequence[Beat] = self._faults.guard(
            lambda: match.game.act_out(match.game_state, match.latest, names.short), ()
        )
        latest = match.latest_by_players()
        self.begun = latest is not None
        self._story = story = Story(latest or (), names.varied)
        self.headline: Text = story  # for the pages and the voice
        self.recap = self._faults.guard(partial(self._recap, latest or ()), Recap())
        self.news = (story, Styled(story, Style.TERSE), self.recap.caption)
        self.remarked = False

    @property
    def amended(self) -> str:
        """The icon for the latest move if it was an amendment, which only words explain."""
        deals = self.match.game.deals
        move = next((move for move in reversed(self.match.moves) if not move.startswith(deals)), "")
        return _AMENDED.get(move.partition(" ")[0], "") if self.match.game.amendments else ""

    def _recap(self, latest: Sequence[Happening]) -> Recap:
        game = self.match.game
        if self.amended or not self.begun:
            return Recap(self.amended or game.icon)
        return game.recap(self.match.game_state, latest) if game.recap and latest else Recap()

    def _compare(self, before: Sequence[int]) -> tuple[str, ...]:
        """Notes the scores that have changed, and returns them for a recap."""
        scoring, now = self.match.game.scoring, self._scores()
        moved = enumerate((new - old for old, new in zip([*before, 0], now, strict=False)), 1)
        self.changed = {seat: by for seat, by in moved if by}
        icon = scoring.icon if scoring else ""
        return tuple(f"{token(seat)}{by:+}{icon}" for seat, by in self.changed.items())

    def _scores(self) -> Sequence[int]:
        return self._faults.guard(lambda: tuple(self.match.scores), ())

    def play(self, move: str, now: float, starts_clock: bool = False) -> None:
        # An undo may have gone back past a mend, and play must not go on round the wrong loop.
        if move in self.match.options and self._catch_up() and move not in self.match.options:
            return
        match, before = self.match, self._scores()
        with self._journal.together():
            self._play(move, now, starts_clock)
            self.mood = self._faults.guard(match.mood, Mood.PLAIN)
            self.skits = self._faults.guard(self._skits, [])
            self._deal(now)
        change = self._compare(before)
        if self.amended or not match.game.recap:
            self.recap = self.recap._replace(change=change)

    def _skits(self) -> list[Skit]:
        match, state = self.match, self.match.game_state
        skits = [] if self.amended else list(match.game.skits(state, match.latest))
        return skits + [winning(state.winners)] * (self.mood is Mood.WON)

    def _deal(self, now: float) -> None:
        """After an undo, the same cards come again."""
        while isinstance(self.scene, Chance):
            again = [move for move in self.history.undone() if move in self.match.options]
            self._play(again[0] if again else self._chance().choice(self.match.options), now)

    def _play(self, move: str, now: float, starts_clock: bool = False) -> None:
        """Make a move and save it. One whose rule raises is never saved."""
        racing = isinstance(self.scene, Race)
        try:
            self.match.play(move)
        except Refusal:
            raise
        except Exception:
            log.exception("the move %r failed in game %d", move, self.id)
            raise Refusal(msg("That move failed")) from None
        self._describe()
        if starts_clock and isinstance(self.scene, Race):
            self.clock.start(self.scene.number, now)
        self.meta.rematch = None
        self._prompts += not (racing and isinstance(self.scene, Race))
        self._step(move, now)

    def undo(self, now: float) -> None:
        """Takes back what one press did, which is both dice if the box threw them."""
        story, before = self._story, self._scores()
        with self._journal.together():
            move = self._take_back(now)
            while isinstance(self.scene, Chance):
                move = self._take_back(now)
            label = Styled(self.match.label_for(self.scene, move, self.names.varied), Style.SHORT)
            brief = (
                msg_in("a roll that was undone", "rolled {n}", n=number_in(move))
                if move.startswith(tuple(ROLLS))
                else label
            )
            styles = self._faults.guard(lambda: tuple(filter(story.is_told, _ON_OLED)), ())
            if isinstance(self.scene, Turn) and self.scene.half_rolled:
                if self.meta.box_dice:
                    self._take_back(now)
                else:
                    styles = ()
        told = (*(Styled(story, style) for style in styles), brief)
        news = (*(msg("UNDONE: {what}", what=each) for each in told), msg("UNDONE"))
        self.remark(*news, recap=_UNDONE._replace(change=self._compare(before)))
        self.headline = msg("Undone: {what}", what=story if styles else label)
        self._prompts += 1

    def _take_back(self, now: float) -> str:
        seconds = self.match.game_state.seconds
        move = self.match.undo()
        self._describe()
        self._step(None, now, seconds or 0.0)
        return move

    @property
    def roll_shown(self) -> int:
        """The distance that the table is to walk, if it is not a move and is already rolled."""
        meta, rolls = self.meta, self.match.rolls
        if not (isinstance(self.scene, Turn) and self.scene.unrecorded_roll):
            return 0
        if meta.thrown and meta.rolls_shown == rolls + 1:
            return meta.thrown
        return self.box_face() if meta.box_dice and meta.rolls_shown > rolls else 0

    @property
    def just_rolled(self) -> bool:
        return bool(self.roll_shown) and self.meta.rolled_at == len(self.match.moves)

    def show_roll(self, now: float, thrown: int = 0) -> None:
        meta = self.meta
        meta.rolls_shown, meta.rolled_at = self.match.rolls + 1, len(self.match.moves)
        meta.thrown = thrown
        self._prompts += 1
        self.save(now)

    def take_back_roll(self, now: float) -> None:
        self.meta.rolls_shown, self.meta.thrown = self.match.rolls, 0
        self.remark(msg("UNDONE: the roll"))
        self.headline = msg("Undone: the roll.")
        self._prompts += 1
        self.save(now)

    def _step(self, step: str | None, now: float, clock_at_least: float = 0.0) -> None:
        if isinstance(self.scene, Race):
            self.clock.enter(self.scene, clock_at_least, now)
        else:
            self.clock.leave(now)
        seconds = None if self.stepped_at is None else round(max(0, now - self.stepped_at), 2)
        self.stepped_at = now
        if self.meta.timed and seconds and seconds <= LONG_BREAK:
            self.meta.played += seconds
        self._forget_other_nights()
        self.laying, today = False, self._today()
        self.meta.last_step = today.text * today.sure
        self.history.add(step)
        with self._journal.together():
            self._journal.add_step(self.id, self.history.steps, step, seconds)
            self.learner.learn(undone=step is None)
            self._note_clock(now)
            self._journal.update(self.id, self.match, self.meta, self._today)
        self._bookmark.follow(self.match)

    def save(self, now: float) -> None:
        """What changes between steps. The result does not, and takes the whole story to find."""
        self._note_clock(now)
        self._journal.set_meta(self.id, self.meta)

    def _note_clock(self, now: float) -> None:
        if isinstance(self.scene, Race):
            self.meta.race, self.meta.clock = self.clock.race, self.clock.read(now)

    def _chance(self) -> random.Random:
        """Fixed by how many rolls came before, so that neither undo nor a restart buys another."""
        return random.Random(f"{self.meta.seed}:{self.match.rolls}")

    def box_face(self) -> int:
        return self._chance().choice(FACES)

"""A match is its rules plus its moves. Everything else comes from replaying them."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from typing import Any

from msgspec.structs import replace

from companion.engine.chart import Cursor
from companion.engine.checkpoints import EVERY, Checkpoint, Copier, Progress
from companion.engine.errors import Refusal, about
from companion.engine.forms import Amendments
from companion.engine.game import Game
from companion.engine.messages import Figure, Names, Text, msg
from companion.engine.names import check_name, shown, spelling_of
from companion.engine.phrases import JOINED, NEVER_PLAYED, WON, Happening, Mood, Story
from companion.engine.record import JOIN, MAX_MOVES, Record
from companion.engine.scene import Ending, Scene, Score, dice_among, label_for, simple_scene
from companion.engine.state import ROLLS

_Follow = Callable[[Enum], None]
_MOST = Figure(f"{MAX_MOVES:,}")
_SECONDS = re.compile(r"[0-9]{1,7}(\.[0-9]{1,20})?")


class Match:
    def __init__(
        self, game: Game[Any, Any], record: Record, known: Sequence[Checkpoint] = ()
    ) -> None:
        """Replays the record, refusing its first illegal move.

        `known` saves replaying as far as its last. They must be of these very rules and moves.
        """
        for seat, name in enumerate(record.players, 1):
            with about(field=f"player {seat}"):
                check_name(name)
        self.game = game
        self._record = record
        self.rules = record.rules
        self.rules_version = record.rules_version
        self._cursor = Cursor(game.chart)
        if known:
            self._start()
        self._checkpoints = list(known)
        self._seat(record.everybody if known else record.players)
        self._story: list[list[Happening]] = []  # what each of the latest moves led to
        self._story_from = known[-1].moves if known else 0
        self._replay(record.moves)

    def relabel(self, record: Record) -> None:
        """Takes its names, identity and dates, which are no part of the play."""
        self._record, self.moves = record, list(record.moves)
        self._seat(record.everybody)

    def _seat(self, players: tuple[str, ...]) -> None:
        self.players = players
        self.names: Names = tuple(map(shown, players))

    @property
    def founders(self) -> int:
        """How many began it."""
        return len(self._record.players)

    def _start(self) -> Any:
        opening = self.game.start(self.rules, self.founders, self.rules_version)
        self._copier = Copier(opening)
        return opening

    def _replay(self, moves: Sequence[str]) -> None:
        """From the latest checkpoint. The moves must be its own as far as that."""
        # At least one is played again, for the parts of a state that are about the latest move.
        while self._checkpoints and self._checkpoints[-1].moves >= len(moves):
            self._checkpoints.pop()
        made, progress = self._restored()
        self.game_state: Any = progress.state
        self._cursor.phase, self.rolls = progress.phase, progress.rolls
        # Somebody has begun a turn. A game that ends before that has no winner.
        self.played = progress.played
        self._seat((*self._record.players, *self.players[self.founders : progress.seats]))
        self._story_from = min(self._story_from, made)
        del self._story[made - self._story_from :]
        self._rolled_from: Sequence[str] = ()  # the options, if the last move was a die
        self.moves = list(moves[:made])
        self._settle(self._cursor.retrace)
        for move in moves[made:]:
            self._apply(move, *self._check(move), self._cursor.retrace)

    def _restored(self) -> tuple[int, Progress]:
        if self._checkpoints:
            with suppress(Exception):  # whatever is wrong with one, the moves are enough
                return self._checkpoints[-1].moves, self._copier.restore(self._checkpoints[-1])
        self._checkpoints = []
        return 0, Progress(self._start(), self.game.chart.initial, self.founders, 0, False)

    def checkpoints(self, ago: int) -> list[Checkpoint]:
        """Those that could be stored, and are at least that many moves old."""
        latest = len(self.moves) - ago
        return [each for each in self._checkpoints if each.moves <= latest and not each.effects]

    def story(self, last: int = MAX_MOVES) -> Sequence[Sequence[Happening]]:
        """What each of the latest moves led to."""
        if self._story_from and last > len(self._story):
            again = Match(self.game, self.record(), self.checkpoints(last))
            self._story, self._story_from = again._story, again._story_from
            self._checkpoints = again._checkpoints
        return self._story[-last:]

    @property
    def phase(self) -> Any:
        return self._cursor.phase

    @property
    def over(self) -> bool:
        return bool(self.game_state.winners)

    def play(self, move: str) -> None:
        """Make a move. If it is refused, or a rule raises, the match stays as it was."""
        checked = self._check(move)
        try:
            self._apply(move, *checked, self._cursor.follow)
        except Exception:
            self._replay(self.moves)
            raise

    def undo(self) -> str:
        *kept, last = self.moves
        self._replay(kept)
        return last

    def allows(self, move: str) -> bool:
        """As an answer to what is being asked. Refuses one that is nearly right."""
        if move in self.options:
            return True
        step = self.game.steps.get(self.phase)
        try:
            return bool(step and step.admits and step.admits(self.game_state, move))
        except Refusal as refusal:
            cause = msg("{typed}: {cause}", typed=repr(move[:40]), cause=refusal.cause)
            raise self._refusal(cause) from None

    def _check(self, move: str) -> tuple[str, float | None]:
        timed = self.game.timed and not move.startswith(JOIN)
        plain, at, seconds = move.partition(" @") if timed else (move, "", "")
        ways = self.game.amendments
        legal = self.allows(plain)
        amending = not legal and ways and ways.takes(plain)
        if self.over and not (amending and plain.startswith("fix ")):
            cause = "comes after the end of the game"
        elif not (legal or amending):
            cause = f"is not legal here. The legal moves are: {', '.join(self.options)}"
        elif at and not _SECONDS.fullmatch(seconds):
            cause = "must give its time in seconds, such as @41.3"
        elif len(self.moves) >= MAX_MOVES:
            limit = msg("{move} is over the limit of {n} moves", move=repr(move), n=_MOST)
            raise self._refusal(limit)
        else:
            return plain, float(seconds) if at else None
        raise self._refusal(f"{move[:40]!r} {cause}")

    def _refusal(self, cause: Text) -> Refusal:
        return Refusal(cause, field=f"move {len(self.moves) + 1}")

    def _apply(self, move: str, plain: str, seconds: float | None, follow: _Follow) -> None:
        self.game_state.log = []
        self.game_state.seconds = seconds
        self._rolled_from = self.options if plain.startswith(tuple(ROLLS)) else ()
        if self.allows(plain):
            self.played |= self.game_state.turns > 0 and not plain.startswith(self.game.deals)
            follow(self.game.steps[self.phase].act(self.game_state, plain))
        elif outcome := self._amend(plain):
            follow(outcome)
        self._settle(follow)
        if self.over and not self.played:
            self.game_state.log = [each for each in self.game_state.log if each.what is not WON]
            self.game_state.note(NEVER_PLAYED)
        self.moves.append(move)
        self._story.append(self.game_state.log)
        self.rolls += plain.startswith(self.game.rolls + self.game.deals)
        if not len(self.moves) % EVERY:
            progress = Progress(
                self.game_state, self.phase, len(self.players), self.rolls, self.played
            )
            self._checkpoints += filter(None, [self._copier.copy(len(self.moves), progress)])

    def _amend(self, move: str) -> Enum | None:
        ways = self.game.amendments
        assert ways
        try:
            if move.startswith(JOIN):
                self._admit(ways, move.removeprefix(JOIN))
                return ways.join(self.game_state)
            return ways.make(self.game_state, self.phase, move.split(" "))
        except Refusal as cause:
            raise self._refusal(f"{move[:40]!r} {cause}") from None

    def _admit(self, ways: Amendments[Any], name: str) -> None:
        """Whoever has left keeps their seat and their name, for when they come back."""
        ways.check_doors(self.game_state)
        if not self.has_room:
            raise Refusal("finds the game full")
        try:
            check_name(name)
        except Refusal as cause:
            raise Refusal(f"needs a name: {cause}") from None
        if spelling_of(name, self.players):
            raise Refusal("names somebody who already has a seat")
        self._seat((*self.players, name))
        self.game_state.note(JOINED, len(self.players))

    @property
    def has_room(self) -> bool:
        """For somebody to join now."""
        ways, state = self.game.amendments, self.game_state
        return bool(ways and ways.doors_open(state) and len(self.players) < ways.most(state))

    def _settle(self, follow: _Follow) -> None:
        """Run on to the next phase that has a question for the players."""
        steps, state, cursor = self.game.steps, self.game_state, self._cursor
        while step := steps.get(cursor.phase):
            options = step.options(state) if step.options else ()
            if step.options and not (step.choice and len(options) < 2):
                self.options: Sequence[str] = options
                return
            follow(step.act(state, options[0] if options else ""))
        self.options = ()

    def record(self) -> Record:
        return replace(self._record, moves=tuple(self.moves))

    @property
    def scores(self) -> Sequence[int]:
        """By seat; empty in a game that keeps none."""
        return self.game.scoring.of(self.game_state) if self.game.scoring else ()

    def state(self) -> dict[str, Any]:
        if self.game.report:
            own = self.game.report(self.game_state)
        else:
            own = {"players": [{"score": n} for n in self.scores] or [{}] * len(self.players)}
        players = zip(self.players, own.pop("players"), strict=True)
        return {
            "game": self.game.key,
            "over": self.over,
            "winners": list(self.game_state.winners),
            "players": [{"name": name, **fields} for name, fields in players],
            **own,
            "turn": self.game_state.turn,
            "options": sorted(self.options),
        }

    def scene(self, names: Names) -> Scene:
        game, state = self.game, self.game_state
        if self.over and not self.played:
            return Ending((), (), msg("Nobody"))
        if game.scene:
            return game.scene(state, self.phase, self.options, names)
        scores = tuple(Score(seat, str(n)) for seat, n in enumerate(self.scores, 1))
        ask = game.asks.get(self.phase, "")
        half_rolled = len(dice_among(self._rolled_from)) > len(dice_among(self.options)) > 0
        return simple_scene(state, self.options, names, ask, game.labels, scores, half_rolled)

    def label_for(self, scene: Scene, move: str, names: Names) -> Text:
        """What players would call a move that is made at this prompt."""
        ways = self.game.amendments
        if ways and ways.takes(move):
            return ways.label_for(self.game_state, move, names)
        return label_for(scene, move, names)

    @property
    def latest(self) -> Sequence[Happening]:
        return self._story[-1] if self._story else ()

    def latest_by_players(self) -> Sequence[Happening] | None:
        """Passes over the box's own deals. None until the players have made a move."""
        for back, move in enumerate(reversed(self.moves), 1):
            if not move.startswith(self.game.deals):
                return self.story(back)[0]
        return None

    def told(self, last: int = MAX_MOVES, names: Names = ()) -> list[Story]:
        """The latest moves, one story for each."""
        return [Story(each, names or self.names) for each in self.story(last)]

    def mood(self) -> Mood:
        return max((each.what.mood for each in self.latest), default=Mood.PLAIN)

"""Matches, their steps and the box's settings, in terms of the database."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from companion.engine.history import History
from companion.engine.match import Match
from companion.engine.record import Record
from companion.storage.calendar import Date
from companion.storage.database import Database
from companion.storage.rows import Label, MatchMeta, Result, read_match, result_of
from companion.storage.schema import Statement, setting

# A rematch that was left before its first move was only a press of OK.
_REAL = """(json_extract(aside, '$.follows') IS NULL
    OR EXISTS (SELECT 1 FROM steps WHERE match_id = id)
    OR id = (SELECT CAST(value AS INTEGER) FROM settings WHERE key = 'current'))"""
_LABELLED = "matches LEFT JOIN settings AS label ON label.key = 'games/' || id"
_LABEL = "ifnull(label.value, '{}')"
_DISCARDED = "ifnull(json_extract(label.value, '$.discarded'), 0)"
_ALL = range(2**62)
_NAMES, _RESULT, _LABELS = (
    msgspec.json.Decoder(list[str]),
    msgspec.json.Decoder(Result),
    msgspec.json.Decoder(Label),
)


class Finished(NamedTuple):
    id: int
    game: str
    players: list[str]
    date: Date
    seconds: float
    result: Result
    label: Label


class Stored(NamedTuple):
    id: int
    record: Record
    history: History
    meta: MatchMeta
    label: Label


class Listing(NamedTuple):
    id: int
    game: str
    players: list[str]
    date: Date


class Journal:
    """Every write can safely be made twice, because a commit that failed may yet have landed."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._batch: list[Statement] | None = None
        self._edits = 0

    @property
    def edition(self) -> int:
        """Rises with any change, by anybody, except the ordinary moves of the live match."""
        return self.database.outside_changes + self._edits

    @contextmanager
    def together(self) -> Iterator[None]:
        """Make the writes inside one commit, so that a crash leaves all of them or none."""
        if self._batch is not None:
            yield
            return
        self._batch = []
        try:
            yield
            if self._batch:
                self.database.write(self._batch)
        finally:
            self._batch = None

    def _write(self, statement: str, *values: Any, edit: bool = True) -> None:
        self._edits += edit
        if self._batch is None:
            self.database.write([(statement, values)])
        else:
            self._batch.append((statement, values))

    def add(self, match: Match, meta: MatchMeta, date: Date, label: Label | None = None) -> int:
        """Store a match with any moves that it has. An unfinished one becomes the current game."""
        match_id: int = self.database.read("SELECT coalesce(max(id), 0) + 1 FROM matches")[0][0]
        meta.timed, meta.founders = not match.moves, _founders(match)
        with self.together():
            self._write(
                "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                match_id,
                match.game.key,
                json.dumps(match.players),
                json.dumps(match.rules),
                match.rules_version,
                *date,
                msgspec.json.encode(meta).decode(),
                result_of(match),
            )
            for number, move in enumerate(match.moves, 1):
                self.add_step(match_id, number, move, None)
            order = self.database.changes + 1 if match.over else 0
            self.set_label(match_id, replace(label or Label(), order=order))
            if not match.over:
                self.set("current", match_id)
        return match_id

    def add_step(self, match_id: int, number: int, move: str | None, seconds: float | None) -> None:
        step = match_id, number, move, seconds
        self._write("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)", *step, edit=False)

    def update(
        self, match_id: int, match: Match, meta: MatchMeta, today: Callable[[], Date]
    ) -> None:
        result = result_of(match)
        rows = self.database.read("SELECT result, players FROM matches WHERE id = ?", match_id)
        before, meta.founders = [row[:1] for row in rows], _founders(match)
        with self.together():
            for names in (_NAMES.decode(players) for _, players in rows):
                # Only seats are added or taken away, since a command may have changed a name.
                if len(names) != (seats := len(match.players)):
                    self.set_players(match_id, [*names[:seats], *match.players[len(names) :]])
            self._write(
                "UPDATE matches SET aside = ?, result = ? WHERE id = ?",
                msgspec.json.encode(meta).decode(),
                result,
                match_id,
                edit=before != [(result,)],
            )
            if result and before == [(None,)]:
                now, order = today(), self.database.changes + 1
                ended = {"order": order, "ended": now.text if now.sure else "", "dated": False}
                self.set_label(match_id, replace(self.label(match_id), **ended))

    def set_meta(self, match_id: int, meta: MatchMeta) -> None:
        aside = msgspec.json.encode(meta).decode()
        self._write("UPDATE matches SET aside = ? WHERE id = ?", aside, match_id, edit=False)

    def label(self, match_id: int) -> Label:
        return msgspec.convert(self.get(f"games/{match_id}", {}), Label)

    def set_label(self, match_id: int, label: Label) -> None:
        self.set(f"games/{match_id}", msgspec.to_builtins(label))

    def set_players(self, match_id: int, players: Sequence[str]) -> None:
        self._write("UPDATE matches SET players = ? WHERE id = ?", json.dumps(players), match_id)

    def set_date(self, match_id: int, date: Date) -> None:
        self._write(
            "UPDATE matches SET started_at = ?, date_sure = ? WHERE id = ?", *date, match_id
        )

    def rename_board(self, game: str, old: str, new: str) -> None:
        self._write(
            "UPDATE matches SET aside = json_set(aside, '$.board', ?)"
            " WHERE game = ? AND json_extract(aside, '$.board') = ?",
            new,
            game,
            old,
        )

    def load(self, match_id: int) -> Stored:
        record, history = read_match(self.database.read, match_id)
        ((date, sure, aside),) = self.database.read(
            "SELECT started_at, date_sure, aside FROM matches WHERE id = ?", match_id
        )
        meta, label = msgspec.json.decode(aside, type=MatchMeta), self.label(match_id)
        identity = label.identity or _identity(match_id, meta.seed)
        record = replace(record, id=identity, date=date, date_sure=bool(sure), ended=label.ended)
        return Stored(match_id, record, history, meta, label)

    def identities(self) -> dict[str, int]:
        rows = self.database.read(
            "SELECT id, json_extract(label.value, '$.identity'), json_extract(aside, '$.seed')"
            f" FROM {_LABELLED}"
        )
        return {identity or _identity(id, seed): id for id, identity, seed in rows}

    def latest(self) -> int | None:
        rows = self.database.read(
            f"SELECT id FROM {_LABELLED} WHERE {_REAL} AND NOT {_DISCARDED}"
            " ORDER BY id DESC LIMIT 1"
        )
        return rows[0][0] if rows else None

    def _listed(self, where: str) -> list[Listing]:
        """Latest first."""
        rows = self.database.read(
            f"SELECT id, game, players, started_at, date_sure FROM {_LABELLED}"
            f" WHERE {where} ORDER BY id DESC"
        )
        return [
            Listing(id, game, _NAMES.decode(who), Date(date, bool(sure)))
            for id, game, who, date, sure in rows
        ]

    def every(self) -> list[Listing]:
        return self._listed("true")

    def unfinished(self) -> list[Listing]:
        return self._listed(f"result IS NULL AND {_REAL} AND NOT {_DISCARDED}")

    def discarded(self) -> list[Listing]:
        return self._listed(_DISCARDED)

    def finished(self, game: str = "*", latest: int = -1, ids: range = _ALL) -> list[Finished]:
        """Those that count, in the order that they were begun."""
        rows = self.database.read(
            "SELECT id, game, players, started_at, date_sure, json_extract(aside, '$.played'),"
            f" result, {_LABEL} FROM {_LABELLED} WHERE result IS NOT NULL AND NOT {_DISCARDED}"
            " AND game GLOB ? AND id >= ? AND id < ? ORDER BY id DESC LIMIT ?",
            game,
            ids.start,
            ids.stop,
            latest,
        )
        games = (
            Finished(
                id,
                key,
                _NAMES.decode(who),
                Date(date, bool(sure)),
                seconds or 0,
                _RESULT.decode(result),
                _LABELS.decode(label),
            )
            for id, key, who, date, sure, seconds, result, label in reversed(rows)
        )
        return [each for each in games if each.result.played]

    def get(self, key: str, default: Any = None) -> Any:
        rows = self.database.read("SELECT value FROM settings WHERE key = ?", key)
        return json.loads(rows[0][0]) if rows else default

    def under(self, prefix: str) -> dict[str, Any]:
        """Every setting whose key begins so, by the rest of its key."""
        rows = self.database.read("SELECT key, value FROM settings WHERE key GLOB ?", f"{prefix}*")
        return {key.removeprefix(prefix): json.loads(value) for key, value in rows}

    def set(self, key: str, value: Any) -> None:
        statement, values = setting(key, value)
        self._write(statement, *values)

    def forget(self, key: str) -> None:
        self._write("DELETE FROM settings WHERE key = ?", key)


def _founders(match: Match) -> int:
    return match.founders if match.players[match.founders :] else 0


def _identity(match_id: int, seed: str) -> str:
    """The same in every copy of a journal, and it does not give away the box's dice."""
    return hashlib.sha256(f"{match_id}:{seed}".encode()).hexdigest()[:32]

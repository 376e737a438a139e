"""A long game's checkpoints, kept beside the journal so that a restart need not replay it.

The file is only a cache: it is never synced or backed up, and is passed over unless it matches.
"""

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from companion import engine, games
from companion.engine.checkpoints import Checkpoint
from companion.engine.match import Match
from companion.engine.record import Record

FILE_NAME = "checkpoint"
SHORTEST = 256  # moves. A shorter game replays in no time, and need not wear the card
BEHIND = 48  # so that the latest moves are replayed, and can be told and undone at once
EVERY = 64
_DIGEST = 32  # bytes
_Packed = list[tuple[int, bytes]]


class Bookmark:
    def __init__(self, journal: Path) -> None:
        self._file = journal.with_name(FILE_NAME)
        self._at = 0

    def read(self, record: Record) -> list[Checkpoint]:
        with suppress(OSError, msgspec.DecodeError):
            stored = self._file.read_bytes() if len(record.moves) >= SHORTEST else b""
            packed = stored[_DIGEST:]
            found = [Checkpoint(*each) for each in msgspec.msgpack.decode(packed, type=_Packed)]
            if found and stored[:_DIGEST] == _digest(record, found[-1].moves, packed):
                self._at = found[-1].moves
                return found
        return []

    def follow(self, match: Match) -> None:
        """After a move or an undo."""
        if len(match.moves) < SHORTEST or self._at <= len(match.moves) - BEHIND < self._at + EVERY:
            return
        if (found := match.checkpoints(BEHIND)) and found[-1].moves != self._at:
            self._at = found[-1].moves
            packed = msgspec.msgpack.encode([(each.moves, each.pickled) for each in found])
            with suppress(OSError):
                self._file.write_bytes(_digest(match.record(), self._at, packed) + packed)


def _digest(record: Record, moves: int, packed: bytes) -> bytes:
    """Of the checkpoints, and of everything that they were worked out from."""
    game = record.game, len(record.players), record.rules, record.rules_version
    source = json.dumps([_code(record.game), game, record.moves[:moves]]).encode()
    return hashlib.sha256(source + packed).digest()


@cache
def _code(game: str) -> list[tuple[int, int]]:
    """Any upgrade may change what a state holds, or mend a rule."""
    folders = Path(engine.__file__).parent, Path(games.__file__).parent / game
    files = sorted(file for folder in folders for file in folder.rglob("*.py"))
    return [(found.st_size, found.st_mtime_ns) for found in map(Path.stat, files)]

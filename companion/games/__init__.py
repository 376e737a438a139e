"""The games that the box knows. A new one is a folder here, and an entry in `HOME`."""

import importlib
import importlib.util
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from companion.engine.checkpoints import Checkpoint
from companion.engine.errors import Refusal
from companion.engine.extras import Lookup
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.record import Record
from companion.games import hill, leggz, race, zombieland

# The first rows of the home screen. Scripts and fingers know their numbers, so add at the end.
HOME: tuple[Game[Any, Any] | Lookup, ...] = (
    zombieland.GAME,
    hill.GAME,
    leggz.GAME,
    hill.BOULDER_ONLY,
    race.GAME,
)
GAMES: dict[str, Game[Any, Any]] = {each.key: each for each in HOME if isinstance(each, Game)}


def open_match(record: Record, known: Sequence[Checkpoint] = ()) -> Match:
    if record.game not in GAMES:
        raise Refusal(f"{record.game[:40]!r} is not one of {', '.join(GAMES)}", field="game")
    return Match(GAMES[record.game], record, known)


def plugin(game: str, name: str) -> ModuleType | None:
    """A game's `study`, `printing` or `commands`, if it has one. Each is imported when wanted."""
    module = f"{__name__}.{game}.{name}"
    return importlib.import_module(module) if importlib.util.find_spec(module) else None


def static_folder(game: str) -> Path:
    """Where a game may keep `art.svg`, and `view.js` with `view.css`."""
    return Path(__file__).parent / game / "static"

"""Zombieland's own steps that wait for a choice. Each brings its own prompt."""

from dataclasses import dataclass

from companion.engine.icons import ARROW, BACK_ARROW, UNKNOWN
from companion.engine.messages import Names, Text, Varied, msg
from companion.engine.scene import Choice
from companion.engine.state import SEAT, number_in
from companion.engine.track.questions import Decision
from companion.games.zombieland import amulets, words
from companion.games.zombieland.icons import AMULET
from companion.games.zombieland.state import Land, Player


def _exposed(land: Land, holding: int) -> list[str]:
    moves = []
    for player in land.players:
        is_rival = player.alive and player is not land.mover
        if is_rival and player.amulets >= holding and not land.is_sheltered(player):
            moves.append(SEAT[player.seat])
    return moves


def _chosen(land: Land, move: str) -> Player:
    return land.players[number_in(move) - 1]


@dataclass
class Steal(Decision):
    count: int
    cue = BACK_ARROW + AMULET + UNKNOWN

    def options(self, land: Land) -> list[str]:
        return _exposed(land, 1)

    def ask(self, land: Land) -> Text:
        return msg("Rob who?")

    def answer(self, land: Land, move: str) -> None:
        if move:
            amulets.give(land, _chosen(land, move), land.mover, self.count)
        else:
            land.note(words.NOBODY_TO_ROB)


@dataclass
class Give(Decision):
    count: int
    cue = AMULET + ARROW + UNKNOWN

    def options(self, land: Land) -> list[str]:
        return [SEAT[rival.seat] for rival in land.rivals()] if land.mover.amulets else []

    def ask(self, land: Land) -> Text:
        return msg("Who gets it?")

    def answer(self, land: Land, move: str) -> None:
        if move:
            amulets.give(land, land.mover, _chosen(land, move), self.count)
        else:
            land.note(words.NOTHING_TO_GIVE, land.mover.seat)


class TakeOrPut(Decision):
    def options(self, land: Land) -> list[str]:
        return (["take"] if land.island else []) + (_exposed(land, 2) or _exposed(land, 1))

    def ask(self, land: Land) -> Text:
        return msg("Take or put?") if land.island else msg("Who drops?")

    def choice(self, land: Land, move: str, names: Names) -> Choice:
        if move == "take":
            # Rivals are under their own numbers, which leaves the mover's free.
            label = Varied(msg("Take {amulet}1", amulet=words.AMULET), spoken=msg("Take 1"))
            return Choice(land.mover.seat, label, move, picture="amulet", sign="+" + AMULET)
        rival = super().choice(land, move, names)
        drops = min(2, _chosen(land, move).amulets)
        named = {"name": rival.label, "n": drops}
        label = Varied(msg("{name} -{n}", **named), spoken=msg("{name} drops {n}", **named))
        return rival._replace(label=label, sign=f"{rival.sign}-{drops}")

    def answer(self, land: Land, move: str) -> None:
        if move == "take":
            amulets.take(land, 1)
        elif move:
            amulets.drop(land, _chosen(land, move), 2)
        else:
            land.note(words.NOTHING_TO_TAKE)

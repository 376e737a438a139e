"""What a printed kit is to be made of. The command and the page order one in the same way."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

from companion.engine.emblems import EMBLEMS
from companion.engine.errors import Refusal, about
from companion.engine.messages import msg
from companion.engine.names import check_name, folded, spelling_of, tidy
from companion.library import Library
from companion.library.boards import Board
from companion.library.house_rules import RuleSets

Party = int | Sequence[str] | None  # how many, or who in order of seat, or anybody


class Order(msgspec.Struct):
    game: str
    rules: dict[str, Any]  # with the board, as in a record
    title: str  # of the family's own board
    parties: list[int]  # the numbers of players that it is for
    names: list[str]  # by seat, if they were given
    tokens: list[tuple[str, str]]  # each one's emblem, and its owner if it has one
    paper: str = "a4"
    size: str = "plywood"


def draft(
    library: Library, game: str, given: dict[str, Any] | None, board: Board | None, party: Party
) -> Order:
    """Only reads the library, so it is quick. With no board, it has the one that setup offers.

    With no rules `given`, it has the set that goes with the board, if the party can play by that.
    """
    rules, title, paired = given or {}, "", ""
    shelf, sets = library.boards.get(game), library.house_rules[game]
    if shelf and (board or rules.get(shelf.kind.key) is None):
        board = board or shelf.to_print()
        rules, title = rules | {shelf.kind.key: board.value}, "" if board.built_in else board.name
        paired = shelf.rules_for(board) if given is None else ""
    owners = library.players.own_emblems()
    names, parties = [], [party] if isinstance(party, int) else []
    if isinstance(party, Sequence):
        names, parties = [spelling_of(name, owners) or tidy(name) for name in party], [len(party)]
        _check(names)
    if parties and parties[0] not in (fits := sets.game.parties):
        cause = msg("this game is for {least} to {most}, not {n}", n=parties[0])
        raise Refusal(cause.given(least=fits[0], most=fits[-1]), field="players")
    if names:
        owners = dict(zip(names, library.players.emblems(names), strict=True))
    spare = [(emblem, "") for emblem in EMBLEMS if emblem not in owners.values()]
    tokens = [(emblem, name) for name, emblem in owners.items()] + spare
    order = Order(game, rules, title, parties, names, tokens)
    if paired:
        with suppress(Refusal):
            playable(tuned := msgspec.structs.replace(order, rules=sets.get(paired) | rules), sets)
            return tuned
    return order


def _check(names: Sequence[str]) -> None:
    with about(field="players"):
        for name in names:
            check_name(name)
        if len(set(map(folded, names))) < len(names):
            raise Refusal(msg("A name is given twice"))


def playable(order: Order, sets: RuleSets) -> Order:
    """Refuses what cannot be played. Like setup, it makes room for a large party."""
    if not order.parties:
        return msgspec.structs.replace(order, parties=sets.parties(order.rules, [{}]))
    seats = order.parties[0]
    rules = sets.with_room({}, seats) | order.rules
    sets.check(rules, seats)
    return msgspec.structs.replace(order, rules=rules)

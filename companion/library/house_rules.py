"""Named sets of one game's house rules. A set belongs to no party and no board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from companion.engine.errors import OutOfRange, Refusal
from companion.engine.game import Game
from companion.engine.messages import minutes, msg
from companion.engine.setting import Number
from companion.library.pairings import Pairings
from companion.library.shelf import Shelf
from companion.storage.journal import Journal

DESIGNERS = "Designer's"  # the empty set, as typed in a command
NO_SUCH_SET = msg("There are no house rules called “{name}”.")
LABELLED = msg("{name}: {what}")


class RuleSets(Shelf):
    def __init__(self, journal: Journal, game: Game[Any, Any]) -> None:
        super().__init__(journal, f"rules/{game.key}", [DESIGNERS])
        self.game = game
        self.tonights = ("first", game.boards and game.boards.key)  # which a set leaves out

    @property
    def usual(self) -> dict[str, Any]:
        return _plain(self.game.rules_type())

    def changes(self, rules: Mapping[str, Any]) -> dict[str, Any]:
        """What differs from the designer's rules."""
        usual = self.usual
        return {key: value for key, value in _plain(rules).items() if value != usual[key]}

    def as_set(self, rules: Mapping[str, Any]) -> dict[str, Any]:
        """As it would be stored. Refuses an unknown key, or a value of the wrong type."""
        own = {key: value for key, value in rules.items() if key not in self.tonights}
        changes = self.changes(_plain(self.game.read_rules(own)))
        return {key: sorted(v) if isinstance(v, list) else v for key, v in changes.items()}

    def add(self, name: str, value: Any) -> str:
        return super().add(name, _worth_keeping(self.as_set(value)))

    def replace(self, name: str, value: Any, was: Any = None) -> None:
        super().replace(name, _worth_keeping(self.as_set(value)), was)

    def check(self, rules: Mapping[str, Any], seats: int) -> None:
        """Refuses what that many cannot play, and names the rule at fault by its label."""
        try:
            self.game.start(rules, seats)
        except Refusal as refusal:
            raise self._labelled(refusal) from None

    def _follow(self, old: str, new: str) -> None:
        Pairings(self._journal, self.game.key).follow_rules(old, new)

    def _labelled(self, refusal: Refusal) -> Refusal:
        game, key = self.game, refusal.field.removeprefix("rules.").partition(".")[0]
        settings = game.settings(game.rules_type(), ("",) * game.seats[0])
        if rule := next(
            (each for each in (*settings, game.boards) if each and each.key == key), None
        ):
            if (
                isinstance(refusal, OutOfRange)
                and isinstance(rule, Number)
                and rule.show is minutes
            ):
                least, most = minutes(rule.values[0]), minutes(rule.values[-1])
                refusal.cause = msg("must be from {least} to {most}", least=least, most=most)
            refusal.cause = LABELLED.given(name=rule.label, what=refusal.cause)
        return refusal

    def with_room(self, rules: dict[str, Any], seats: int) -> dict[str, Any]:
        """For a large party, in a game that has a rule to allow one."""
        if (most := self.game.most_rule) and seats > (self.usual | rules)[most]:
            return rules | {most: seats}
        return rules

    def parties(self, rules: dict[str, Any], boards: Sequence[dict[str, Any]]) -> list[int]:
        """The numbers of players who could use these on any of `boards`. Refuses if none could."""
        fitting, refusals, game = [], [], self.game
        most = (self.usual | rules).get(game.most_rule, game.seats[-1])
        for seats in (each for each in game.parties if each in game.seats or each <= most):
            for board in boards:
                try:
                    self.game.start(rules | board, seats)
                except Refusal as refusal:
                    refusals.append(refusal)
                else:
                    fitting.append(seats)
                    break
        if fitting:
            return fitting
        # A seat that is out of range says more about the party that was tried than the rules.
        often = Counter(map(str, refusals))
        best = max(refusals, key=lambda each: (not isinstance(each, OutOfRange), often[str(each)]))
        raise self._labelled(best)


def _worth_keeping(rules: dict[str, Any]) -> dict[str, Any]:
    if not rules:
        raise Refusal(msg("These are the designer's rules. Change one first"))
    return rules


def _plain(rules: object) -> dict[str, Any]:
    """As they come back from JSON, so that a tuple equals its list."""
    return msgspec.json.decode(msgspec.json.encode(rules), type=dict[str, Any])

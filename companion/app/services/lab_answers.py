"""The lab's answers, as words for players and rules to play by."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import msgspec

from companion.engine.changes import Change, alters_board, changed, subject, told
from companion.engine.messages import (
    Capitalised,
    Joined,
    Names,
    Sentence,
    Text,
    listed,
    msg,
    plural,
)
from companion.games import GAMES

Question = Mapping[str, Any]  # has the game, seats and rules
Answer = Mapping[str, Any]

NEVER_ENDS = msg("This may never end!")
UNEVEN = msg("One seat still wins too often.")
_CHANGES = msg("Changes: {n}")  # a row's own number comes just before it
MOST_LISTED = 6


class Offer(NamedTuple):
    changes: list[Text]  # none, if the game is best as it is
    subject: Text  # of those, in a few letters
    forecast: Text
    rules: dict[str, Any]  # the question's, with the changes made
    alters_board: bool
    figures: dict[str, Any]

    def as_json(self) -> dict[str, Any]:
        """With its messages still to be worded."""
        keys = ("changes", "forecast", "rules", "alters_board")
        return {key: getattr(self, key) for key in keys} | self.figures


class Problem(NamedTuple):
    kind: str  # endless, unreached, uneven or waiting
    words: Text
    spaces: tuple[int, ...] = ()  # to mark on the board


def forecast(answer: Answer | None) -> Text:
    """Of any answer to a forecast or a diagnosis."""
    if not answer:
        return msg("Timing it…") if answer is None else ""
    if answer["endless"]:
        return NEVER_ENDS
    usual = _roundish(answer["median"] / 60, round)
    long = _roundish(answer["p95"] / 60, math.ceil)
    return msg("About {usual} min, rarely over {long}", usual=usual, long=max(long, usual + 1))


def _roundish(minutes: float, whole: Callable[[float], int]) -> int:
    return max(1, whole(minutes)) if minutes < 15 else 5 * whole(minutes / 5)


def chances(names: Names, answer: Answer) -> list[Text]:
    shares = zip(names, answer["wins"], answer["without"], strict=True)
    return [
        msg("{name}: {n}% ({was})", name=name, n=round(100 * share), was=round(100 * was))
        for name, share, was in shares
    ]


def figures(answer: Answer) -> dict[str, Any]:
    """The median is of the games that finished, if any did."""
    return {
        "minutes": round(answer["median"] / 60, 2) if answer["unfinished"] < 1 else None,
        "endless": answer["endless"],
        "win_rate": [round(share, 3) for share in answer["wins"]],
        "even": not answer["uneven"],
        "games": answer["games"],
    }


def offers(question: Question, answer: Answer) -> list[Offer]:
    """Best first. A tuning has one to three, and a diagnosis one at most."""
    game, seats, found = GAMES[question["game"]], question["seats"], []
    for each in answer["offers"]:
        changes = msgspec.convert(each["changes"], list[Change])
        words = [told(game, seats, change) for change in changes]
        about = (
            subject(game, seats, changes[0])
            if len(changes) == 1
            else _CHANGES.given(n=len(changes))
        )
        rules = changed(game, question["rules"], changes)
        redrawn = any(alters_board(game, change) for change in changes)
        found.append(Offer(words, about, forecast(each), rules, redrawn, figures(each)))
    return found


def verdict(question: Question, answer: Answer) -> Text:
    """What to say above a tuning's offers."""
    if not answer["reached"]:
        return msg("I cannot get to {n} min", n=question["tune"])
    if answer["offers"][0]["changes"]:
        return msg("For {n} min, try", n=question["tune"])
    return msg("It fits already!")


def problems(question: Question, answer: Answer) -> Iterator[Problem]:
    """Of a diagnosis, worst first."""
    game = GAMES[question["game"]]
    boards, rules = game.boards, game.read_rules(question["rules"])
    causes = boards.warnings(getattr(rules, boards.key), rules) if boards else ()
    said: list[Text] = [Sentence(Capitalised(cause)) for cause in causes]
    if answer["endless"]:
        words = msg("This game may never end: {n}% of the games that I tried went on and on.")
        said.insert(0, words.given(n=round(100 * answer["unfinished"])))
    spaces = tuple(answer["unreached"])
    if boards and (course := boards.course) and course.hopeless in causes:
        # What ends the game is among the spaces that are cut off, so that is one problem.
        end = len(getattr(rules, boards.key)) - 1 if course.ends else None
        others = tuple(at for at in spaces if at != end)
        yield Problem("endless", Joined(*said, *([_unreached(others)] if others else [])), spaces)
        said, spaces = [], ()
    if said:
        yield Problem("endless", Joined(*said))
    if spaces:
        yield Problem("unreached", _unreached(spaces), spaces)
    if answer["uneven"]:
        wins = answer["wins"]
        best, worst = max(wins), min(wins)
        words = msg("Seat {best} wins {most}% of games, and seat {worst} only {least}%.")
        seats = {"best": wins.index(best) + 1, "worst": wins.index(worst) + 1}
        yield Problem(
            "uneven", words.given(**seats, most=round(100 * best), least=round(100 * worst))
        )
    if answer["waiting"]:
        words = plural(
            "In {share}% of games somebody is out before halfway, and waits about {n} minute.",
            "In {share}% of games somebody is out before halfway, and waits about {n} minutes.",
            share=round(100 * answer["waiting"]["share"]),
            n=round(answer["waiting"]["seconds"] / 60),
        )
        yield Problem("waiting", words)


def _unreached(spaces: tuple[int, ...]) -> Text:
    if len(spaces) > MOST_LISTED:
        return plural(
            "Nobody can reach {n} space, from space {first} on.",
            "Nobody can reach {n} spaces, the first of which is space {first}.",
            n=len(spaces),
            first=spaces[0],
        )
    return plural(
        "Nobody can reach space {spaces}.",
        "Nobody can reach spaces {spaces}.",
        n=len(spaces),
        spaces=listed([str(each) for each in spaces]),
    )

"""Rotten LeggZ, for a table that has never played it."""

from collections.abc import Iterator, Sequence

from companion.engine.icons import (
    ARROW,
    CROWN,
    HOUSE,
    OK,
    RUNNER,
    SLAP,
    ZOMBIE,
    icon,
    token,
    tokens,
)
from companion.engine.lesson import Learners, Lesson, Slide, tip
from companion.engine.messages import Joined, minutes, msg, plural
from companion.engine.phrases import Crowd, Happening
from companion.games.leggz import explain
from companion.games.leggz.chart import Phase
from companion.games.leggz.deck import ATTRIBUTES, HAND, MATCH, SUITS
from companion.games.leggz.icons import BITE
from companion.games.leggz.state import Chase, Rules

_CARDS, _DECK, _DISCARD = icon("cards"), icon("deck"), icon("discard")
_SUPER, _STOPWATCH = icon("super-action"), icon("stopwatch")
_HEART, _CLUB = SUITS["hearts"], SUITS["clubs"]


def slides(chase: Chase, learners: Learners) -> list[Slide]:
    finishing = (
        msg("Got your matches? Slap your number on the box. You are safe!")
        if learners.numbers
        else msg("Got your matches? Pick your name on the box. You are safe!")
    )
    return [
        *([] if learners.begun else _laying_out(chase)),
        *_a_round(chase),
        *_playing_cards(),
        Slide((SLAP if learners.numbers else token(1)) + ARROW + HOUSE, finishing),
        *_bites(chase.rules),
        *_house_rules(chase.rules, learners),
    ]


def _laying_out(chase: Chase) -> Iterator[Slide]:
    yield Slide(
        token(1) + _DECK + token(2) + _DECK,
        msg("Take an action deck each, or a pack of cards. Shuffle it."),
    )
    if not chase.deck:
        yield Slide(
            RUNNER + _HEART,
            msg("Take a character card each. Its symbols are matches already made."),
        )


def _a_round(chase: Chase) -> Iterator[Slide]:
    zone = HOUSE + _HEART + _CLUB
    if chase.deck:
        yield Slide(zone, msg("The box deals a Safe Zone, and shows the matches that you need."))
    else:
        cards = plural(
            "Each round, turn up a location and {n} attribute.",
            "Each round, turn up a location and {n} attributes of different types.",
            n=ATTRIBUTES,
        )
        yield Slide(zone, cards)
        yield Slide(zone, msg("That is the Safe Zone. It shows the matches that you need."))
    yield Slide(OK + ARROW + RUNNER, msg("OK starts a round. All play at once!"))


def _playing_cards() -> Iterator[Slide]:
    hand = plural("Hold at most {n} card.", "Hold at most {n} cards.", n=HAND)
    yield Slide(
        f"{_DECK}{ARROW}{_CARDS}{HAND}",
        Joined(msg("Draw from your deck, or take your top discard."), hand),
    )
    yield Slide(
        _CARDS + ARROW + _DISCARD,
        msg("Discard any cards you like. Deck empty? Reshuffle your hand and discards."),
    )
    yield Slide(
        f"{_HEART * MATCH}=1",
        plural("{n} card of a type makes a match.", "{n} cards of a type make a match.", n=MATCH),
    )
    yield Slide(
        f"{_SUPER}=1", msg("A super-action, or an ace, can be a match alone, but only once.")
    )


def _bites(rules: Rules) -> Iterator[Slide]:
    last = (
        msg("The last one in is bitten, unless somebody was caught.")
        if rules.spare_last
        else msg("The last one in is bitten.")
    )
    yield Slide(RUNNER + ARROW + BITE, last)
    yield Slide(f"{BITE}{rules.bites}{ARROW}{ZOMBIE}", explain.turning(rules))
    yield Slide(
        ZOMBIE + ARROW + RUNNER + BITE,
        msg("Zombies make matches too, to catch you. Caught? You are bitten."),
    )
    yield Slide(RUNNER + CROWN, msg("The last human wins!"))


def _house_rules(rules: Rules, learners: Learners) -> Iterator[Slide]:
    if seats := rules.zombies:
        undead = plural("{others} begins as a zombie.", "{others} begin as zombies.", n=len(seats))
        yield Slide(tokens(seats) + ZOMBIE, undead.given(others=Crowd(seats, learners.names)))
    if seats := rules.head_starts:
        early = plural(
            "{n} second of head start for {others}.",
            "{n} seconds of head start for {others}.",
            n=rules.head_start,
            others=Crowd(seats, learners.names),
        )
        yield Slide(tokens(seats) + RUNNER, early)
    if limit := rules.time_limit:
        late = plural(
            "After {n} second, runners are caught.", "After {n} seconds, runners are caught."
        )
        if not limit % 60:
            late = plural(
                "After {n} minute, runners are caught.", "After {n} minutes, runners are caught."
            )
        yield Slide(_STOPWATCH + minutes(limit), late.given(n=limit if limit % 60 else limit // 60))
    if rules.advanced:
        yield Slide(RUNNER + _SUPER, msg("Your abilities are in the game menu."))


def tips(chase: Chase) -> dict[str, Slide]:
    rules = chase.rules
    return {
        "breather": tip(
            RUNNER + ARROW + BITE,
            msg("The Breather"),
            Joined(explain.biting(rules), explain.turning(rules), msg("Now shuffle your cards.")),
        ),
        "zombie": Slide(
            ZOMBIE + ARROW + RUNNER,
            msg(
                "Zombies play on, with no super-actions. Make your matches, "
                "lay your card on a runner, and tell the box."
            ),
        ),
    }


def topics(chase: Chase, phase: Phase, happenings: Sequence[Happening]) -> Iterator[str]:
    """From the tally, since the latest move may be a deal, and a virus strikes during a run."""
    if chase.last_run:
        yield "breather"
    if any(player.zombie for player in chase.present()):
        yield "zombie"


LESSON = Lesson(slides, tips, topics)

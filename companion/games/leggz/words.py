"""What the box says has happened in Rotten LeggZ."""

from companion.engine.icons import ARROW, HOUSE, RUNNER, ZOMBIE
from companion.engine.messages import Figure, minutes, msg, plural
from companion.engine.phrases import Mood, Phrase
from companion.games.leggz.icons import BITE

# A deal is silent on the OLED, which goes on showing the Breather's news.
CHARACTER = Phrase(msg("{name} is the {card}."), "")
LOCATION = Phrase(msg("The Safe Zone is: {card}."), "")
ATTRIBUTE = Phrase(
    plural("{card} demands {n} match of {suit}.", "{card} demands {n} matches of {suit}."), ""
)
SUITS = {
    "spades": msg("spades"),
    "hearts": msg("hearts"),
    "diamonds": msg("diamonds"),
    "clubs": msg("clubs"),
}

_NOW_A_ZOMBIE = msg("{icon} {others}!", icon=ZOMBIE)
USED = Phrase(msg("{name} uses {ability}. {text}"), msg("{name}: {text}"), msg("{ability}!"))
USED_ON = Phrase(
    msg("{name} uses {ability} on {others}. {text}"),
    msg("{name} on {others}: {text}"),
    msg("{ability}!"),
)
CURED = Phrase(
    msg("{name} uses the miracle cure: {others} is human again."),
    msg("{name} cures {others}!"),
    msg("{others} is cured!"),
    mood=Mood.GOOD,
)
THREW_TOY = Phrase(
    msg("{name} throws the chew toy: {others} stops chasing."),
    msg("Chew toy! {others} stops."),
    msg("{others} stops."),
    mood=Mood.GOOD,
)
INFECTED = Phrase(
    msg("{name} uses the super virus: {others} is now undead."),
    msg("{name} infects {others}!"),
    _NOW_A_ZOMBIE,
    mood=Mood.DOOM,
)
ABILITIES = (USED, USED_ON, CURED, THREW_TOY, INFECTED)

RUN = Phrase(msg("Round {n}: RUN!"), sign=RUNNER)
SAFE = Phrase(
    msg("{name} is safe, {place}."),
    msg("{name} is {place}."),
    "",
    mood=Mood.GOOD,
    sign=ARROW + HOUSE,
)
SAFE_AT = Phrase(
    msg("{name} is safe, {place} at {time}."),
    msg("{name} is {place} at {time}."),
    "",
    mood=Mood.GOOD,
    sign=ARROW + HOUSE,
)
CATCH = Phrase(
    msg("{name} catches somebody."),
    msg("{name} caught one!"),
    "",
    mood=Mood.BAD,
    sign=BITE,
)
CATCH_AT = Phrase(
    msg("{name} catches somebody at {time}."),
    msg("{name} caught one!"),
    "",
    mood=Mood.BAD,
    sign=BITE,
)
TIME_UP = Phrase(msg("Time is up."), msg("Time's up!"))
CAUGHT = Phrase(plural("{others} is caught.", "{others} are caught.", by="count"), "")
LAST_IN = Phrase(msg("{others} is last in."), "")
BITTEN = Phrase(
    plural("{others} takes a bite.", "{others} take a bite.", by="count"),
    plural("{others} is bitten.", "{others} are bitten.", by="count"),
    msg("Bitten: {others}."),
    mood=Mood.BAD,
)
TURNED = Phrase(
    plural("{others} is now undead.", "{others} are now undead.", by="count"),
    plural("{others} turns zombie!", "{others} turn zombie!", by="count"),
    _NOW_A_ZOMBIE,
    mood=Mood.DOOM,
)
HORDE = Phrase(msg("No human is left."), terse="")

FIXED_BITES = Phrase(msg("Fixed: {player}'s bites are {n}."), terse=msg("Fixed."))
FIXED_HUMAN = Phrase(msg("Fixed: {player} is human."), terse=msg("Fixed."))
FIXED_ZOMBIE = Phrase(msg("Fixed: {player} is a zombie."), terse=msg("Fixed."))
FIXED_ORDER = Phrase(
    msg("Fixed: the order was {others}. That round's bites are taken back."),
    msg("Fixed: bites redone."),
    msg("Redone."),
)
NOW_HUMAN = Phrase(msg("{player} is human again."), terse=msg("{player}: human."))
NOW_BITES = Phrase(plural("{player} now has {n} bite.", "{player} now has {n} bites."))
NO_CATCH = Phrase(msg("{player}'s catch does not count."), msg("No catch."))
NO_ARRIVAL = Phrase(msg("{player}'s arrival does not count."), msg("No arrival."))


def tenths(seconds: float) -> Figure:
    """1:05.3."""
    return Figure(f"{minutes(seconds)}.{int(seconds * 10 + 1e-6) % 10}")

"""What Rotten LeggZ asks at setup, and shows in and between runs."""

from collections.abc import Sequence

from companion.engine.boards import Boards, BuiltIn
from companion.engine.icons import HOUSE, RUNNER, ZOMBIE
from companion.engine.messages import Names, Text, minutes, msg, ordinal
from companion.engine.scene import Chance, Ending, Lane, Race, Ready, Scene, Score
from companion.engine.setting import Number, Setting, Several, Switch, head_start_for, seats_by_name
from companion.engine.state import number_in
from companion.games.leggz import icons
from companion.games.leggz.briefing import briefing, listing
from companion.games.leggz.chart import Phase
from companion.games.leggz.dealer import DEALS
from companion.games.leggz.deck_file import SAMPLE
from companion.games.leggz.fixes import breather_fixes
from companion.games.leggz.sample import name_on
from companion.games.leggz.state import BITES, HEAD_STARTS, TIME_LIMITS, Chase, Player, Rules
from companion.games.leggz.words import ABILITIES, tenths

# The designer aims at two to three minutes a round.
CUES = (120, 180)

DECKS = Boards(
    key="deck",
    label=msg("Cards"),
    title=msg("{game}: cards"),
    built_in=(
        BuiltIn("own", msg("On the table"), None, alias="On the table"),
        BuiltIn("sample", msg("Box deals"), SAMPLE, alias="Box deals"),
    ),
    lines=listing,
)


def scene(chase: Chase, phase: Phase, options: Sequence[str], names: Names) -> Scene:
    if phase in DEALS:
        return Chance()
    moves = {number_in(move): move for move in options if " " in move}
    lanes = [_lane(chase, player, moves.get(player.seat, "")) for player in chase.present()]
    if phase is Phase.OVER:
        scores = tuple(Score(lane.seat, lane.tally) for lane in lanes)
        return Ending(
            tuple(chase.winners),
            scores,
            "" if chase.humans() else msg("The horde"),
            tuple(breather_fixes(chase, names)),
        )
    if phase is not Phase.RUNNING:
        if chase.deck and not chase.last_run:
            # There are no results yet, and everybody wants to know who they are.
            cast = (name_on(chase.character(player)) for player in chase.present())
            lanes = [Lane(e.seat, e.icon, result=name) for e, name in zip(lanes, cast, strict=True)]
        order = [*chase.arrivals, *chase.caught, *(lane.seat for lane in lanes)]
        lanes.sort(key=lambda lane: order.index(lane.seat))
        offers = tuple(breather_fixes(chase, names))
        return Ready(chase.round, "run", tuple(lanes), offers, briefing(chase))
    done = dict.fromkeys(chase.arrivals, HOUSE) | dict.fromkeys(chase.catches, icons.BITE)
    lanes = [lane._replace(icon=done.get(lane.seat, lane.icon)) for lane in lanes]
    times = [*chase.arrivals.values(), *chase.catches.values()]
    # The warning would hide an ability's text.
    warn = chase.catches and not any(each.what in ABILITIES for each in chase.log)
    early = tuple(lane.seat for lane in lanes if lane.seat in chase.rules.head_starts)
    return Race(
        chase.round,
        tuple(lanes),
        latest=max(filter(None, times), default=0.0),
        cues=CUES,
        warning=msg("Caught? Don't press") if warn else "",
        warning_sign=icons.BITE + RUNNER + icons.NO_SLAP,
        limit=chase.rules.time_limit,
        limit_move="time-up",
        head_start=chase.rules.head_start if early else 0,
        early=early,
    )


def _lane(chase: Chase, player: Player, move: str) -> Lane:
    seat = player.seat
    place: Text = ""
    result: Text = msg("caught") if seat in chase.caught else ""
    if seat in chase.arrivals:
        place, seconds = ordinal(list(chase.arrivals).index(seat) + 1), chase.arrivals[seat]
        result = place if seconds is None else tenths(seconds)
    if player.zombie:
        return Lane(seat, ZOMBIE, ZOMBIE, result, place, move)
    return Lane(seat, RUNNER, f"{player.bites}{icons.BITE}", result, place, move)


def settings(_: Rules, names: Names) -> list[Setting]:
    return [
        Number("bites", msg("Bites to turn"), BITES),
        Several("zombies", msg("Begin as zombies"), seats_by_name(names)),
        Number("time_limit", msg("Time limit"), TIME_LIMITS[::5], absent=msg("none"), show=minutes),
        Switch("spare_last", msg("Catch spares last")),
        head_start_for(names),
        Number("head_start", msg("Head start"), HEAD_STARTS, show=minutes, needs="head_starts"),
        Switch("advanced", msg("Advanced cards")),
    ]

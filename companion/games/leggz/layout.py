"""How everybody stands, for laying the table again."""

from companion.engine.icons import ARROW, BED, RUNNER, ZOMBIE, token
from companion.engine.lesson import Slide
from companion.engine.messages import Joined, Names, Text, msg, plural
from companion.games.leggz.icons import BITE
from companion.games.leggz.sample import name_on
from companion.games.leggz.state import Chase, Player


def layout(chase: Chase, names: Names) -> list[Slide]:
    return [_player(chase, player, names[player.seat - 1]) for player in chase.players]


def _player(chase: Chase, player: Player, name: Text) -> Slide:
    sign, side = ZOMBIE, msg("{name} is a zombie.")
    if not player.zombie:
        sign = f"{RUNNER}{player.bites}{BITE}"
        side = plural(
            "{name} is human, with {n} bite.", "{name} is human, with {n} bites.", n=player.bites
        )
    card = msg("They are the {card}.", card=name_on(chase.character(player))) if chase.deck else ""
    gone = msg("They have left the game.") if player.left else ""
    picture = token(player.seat) + ARROW + sign + BED * player.left
    return Slide(picture, Joined(side.given(name=name), card, gone))

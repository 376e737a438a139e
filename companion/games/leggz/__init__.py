"""Rotten LeggZ, by Will Nickley, version 0_1_2, September 2014."""

from companion.engine.game import Game, Scoring
from companion.engine.icons import RUNNER
from companion.engine.messages import msg
from companion.games.leggz import (
    briefing,
    changes,
    explain,
    fixes,
    icons,
    picture,
    prompts,
    report,
    state,
)
from companion.games.leggz.chart import CHART
from companion.games.leggz.dealer import DEAL_WORDS
from companion.games.leggz.layout import layout
from companion.games.leggz.lesson import LESSON
from companion.games.leggz.recap import recap, skits
from companion.games.leggz.rules import STEPS
from companion.games.leggz.tales import TALES

GAME: Game[state.Rules, state.Chase] = Game(
    key="leggz",
    title="Rotten LeggZ",
    seats=range(2, 9),
    set_up=state.set_up,
    chart=CHART,
    steps=STEPS,
    scoring=Scoring(
        msg("Bites"), lambda chase: [player.bites for player in chase.players], icons.BITE
    ),
    scene=prompts.scene,
    rules_type=state.Rules,
    settings=prompts.settings,
    change_words=changes.WORDS,
    seat_rules=("zombies", "head_starts"),
    boards=prompts.DECKS,
    amendments=fixes.AMENDMENTS,
    rolls=(),
    deals=DEAL_WORDS,
    timed=True,
    seconds_a_turn=170,
    report=report.report,
    picture=picture.picture,
    icon=RUNNER,
    emblem="bite",
    lesson=LESSON,
    layout=layout,
    explain=explain.explain,
    hints=briefing.hints,
    recap=recap,
    skits=skits,
    tales=TALES,
)

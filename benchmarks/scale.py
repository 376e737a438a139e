"""CPU time of a press, an undo and a resume, as the game and the journal grow."""

import itertools
import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure, ms
from benchmarks.games import Player, records
from companion.engine.record import Record, parse_record
from companion.games import open_match
from companion.storage.rows import MatchMeta
from tests.rig import DATE

SHORT, LONG, LONGEST, STORED = 200, 2_000, 19_800, 5_000
ROUNDS, BATCH = 7, 16  # a batch of undos meets every distance from a checkpoint
FAR = 160  # undos: past the moves that a resume replays, and two rewritings of its checkpoints
NOISE = 1.1  # two identical boxes can differ by this much
UNDO, UNDO_TO_PRESS, RESUME = 1.2, 2, 1.5
NAMES = ("Ada", "Ben", "Zoë", "Dev")
DEADLY = ("space zombie-attack", "space kiss-a-zombie", "space leaky-boat", "cross")
BLANK = "space blank"  # pressed as 8, then 5


def measure(folder: Path) -> Iterator[Figure]:
    cases = ((SHORT, 0), (LONG, 0), (LONG, STORED), (LONGEST, 0))
    actions = {
        "press": (_press, BATCH),
        "undo": (_undo, BATCH),
        "resume": (_resume, 3),
        "first undo": (_first_undo, 1),
    }
    times: dict[str, list[list[float]]] = {name: [] for name in actions}
    with ExitStack() as opened:
        players = []
        for moves, stored in cases:
            player = opened.enter_context(closing(Player(folder / f"{moves}-{stored}")))
            _store_games(player, stored)
            players.append(player.load("zombieland", _long_game(moves), NAMES))
            wait_for_threads()
        for _ in range(ROUNDS):
            for name, (action, repeats) in actions.items():
                times[name] += [[action(player) for player in players] for _ in range(repeats)]
        runs = [[_run_back(player) for player in players[1::2]] for _ in range(ROUNDS)]
        checks = [_check(players[2]) for _ in range(ROUNDS)]

    press, undo, resume, first = (
        [*map(median, zip(*each, strict=True))] for each in times.values()
    )
    at = f"CPU: at {SHORT} moves; at {LONG:,}; with {STORED:,} games stored too; at {LONGEST:,}"
    for name, spent, most in (("A press", press, NOISE), ("An undo", undo, UNDO)):
        met = max(spent) <= most * spent[0]
        yield Figure(f"{name}, {at}", _beside_first(spent), target=f"{most}× at most", met=met)
    for name, spent in (("An undo", undo), ("The first undo after a restart", first)):
        shares = [each / its for each, its in zip(spent, press, strict=True)]
        yield Figure(
            f"{name}, against a press, in those four cases",
            ", ".join(f"{each:.2f}×" for each in shares),
            target=f"{UNDO_TO_PRESS}× at most",
            met=max(shares) <= UNDO_TO_PRESS,
        )
    yield Figure(
        f"{FAR} undos in a row after a restart, CPU: median and slowest at {LONG:,} moves; "
        f"at {LONGEST:,}",
        "; ".join(
            f"{ms(median(map(median, each)))}, {ms(median(map(max, each)))}"
            for each in zip(*runs, strict=True)
        ),
    )
    yield Figure(
        f"A resume to its first frame, {at}",
        _beside_first(resume),
        target=f"{RESUME}× at most, for the third",
        met=resume[2] <= RESUME * resume[0],
    )
    yield Figure(
        f"The check of {STORED:,} games that follows it, for which a press would wait",
        ms(median(checks)),
    )


def _beside_first(times: list[float]) -> str:
    first, *rest = times
    return "; ".join([ms(first), *(f"{ms(each)} ({each / first:.2f}×)" for each in rest)])


def wait_for_threads() -> None:
    """A check or a backup that was still running would slow the next box."""
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()


def _long_game(length: int) -> list[str]:
    """Seeded random play that nobody wins, ending where a space is to be called."""
    chance = random.Random(1)
    match = open_match(Record(game="zombieland", players=NAMES))
    while len(match.moves) < length:
        # Blank spaces bring it to exactly its length.
        padding = len(match.moves) > length - 30 and BLANK in match.options
        harmless = [move for move in match.options if move not in DEADLY]
        match.play(BLANK if padding else chance.choice(harmless))
    return match.moves


def _store_games(player: Player, count: int) -> None:
    """One in ten is left unfinished."""
    matches = [
        open_match(parse_record(json.dumps({**record, "moves": moves})))
        for record in records()
        for moves in [record["moves"]] * 9 + [record["moves"][:-1]]
    ]
    for match in itertools.islice(itertools.cycle(matches), count):
        player.journal.add(match, MatchMeta("seed"), DATE)


def _cpu(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began


def _press(player: Player) -> float:
    before = len(player.moves)
    player.press("8")
    spent = _cpu(lambda: player.press("5"))
    assert player.moves[before:] == [BLANK]
    return spent


def _undo(player: Player) -> float:
    before = len(player.moves)
    spent = _cpu(lambda: player.press("back"))
    assert len(player.moves) == before - 1
    return spent


def _resume(player: Player) -> float:
    before = player.moves
    player.close()
    spent = _cpu(player.switch_on)
    assert player.moves == before
    wait_for_threads()
    player.wait(1)
    wait_for_threads()
    return spent


def _first_undo(player: Player) -> float:
    _press(player)
    _resume(player)
    return _undo(player)


def _run_back(player: Player) -> list[float]:
    for _ in range(FAR):
        _press(player)
    _resume(player)
    return [_undo(player) for _ in range(FAR)]


def _check(player: Player) -> float:
    """By the clock, since it is on a thread of its own."""
    player.close()
    player.switch_on()
    began = time.perf_counter()
    player.journal.database.wait_for_check()
    return time.perf_counter() - began

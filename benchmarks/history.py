"""How long the record book takes with years of games in it, and what that costs a press."""

import itertools
import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure, ms, percentile
from benchmarks.games import records
from companion.book import read_book
from companion.engine.record import parse_record
from companion.games import open_match
from companion.runtime.interpreter import settled
from companion.storage.journal import Journal
from companion.storage.rows import MatchMeta
from tests.rig import DATE
from tests.web.table.served import Served

GAMES, ROUNDS = 5_000, 9
QUICK, INSTANT = 0.5, 0.1
ONE_FRAME = 0.0233  # on the I2C wire
LOOK_EVERY = 0.002


def measure(folder: Path) -> Iterator[Figure]:
    with closing(Served(folder, burst=10_000)) as table, settled():
        table.do(lambda rig: _store(rig.journal, GAMES))
        on_box = [table.do(lambda rig: _time_reading(rig.journal)) for _ in range(ROUNDS)]
        yield _figure("read for the OLED or a command", on_box, QUICK)
        yield _figure("its page, after a new game", [_anew(table) for _ in range(ROUNDS)], QUICK)
        for name, path, most in (
            ("another page of games", "/api/book/pages/200", INSTANT),
            ("one game's story and chart", "/api/games/4", INSTANT),
            ("as CSV", "/api/book.csv", QUICK),
            ("as JSON", "/api/book.json", QUICK),
        ):
            yield _figure(name, [_fetch(table, path) for _ in range(ROUNDS)], most)
        waits = [wait for _ in range(ROUNDS) for wait in _waits(table)]
    worst = percentile(waits, 99)
    yield Figure(
        "Wait for the loop while a page works out that book: median, 99th percentile",
        f"{ms(median(waits))}, {ms(worst)}",
        target=f"under a frame's {ms(ONE_FRAME)}",
        met=worst < ONE_FRAME,
    )


def _figure(name: str, times: list[float], most: float) -> Figure:
    taken = median(times)
    name = f"The book of {GAMES:,} games, {name}: median"
    return Figure(name, ms(taken), target=f"under {ms(most)}", met=taken < most)


def _store(journal: Journal, count: int) -> None:
    matches = [open_match(parse_record(json.dumps(record))) for record in records()]
    for match in itertools.islice(itertools.cycle(matches), count):
        journal.add(match, MatchMeta("seed"), DATE)


def _time_reading(journal: Journal) -> float:
    began = time.perf_counter()
    assert len(read_book(journal).games) == GAMES
    return time.perf_counter() - began


def _fetch(table: Served, path: str) -> float:
    began = time.perf_counter()
    reply = table.joined("GET", path)
    assert reply.status == 200, reply.body
    return time.perf_counter() - began


def _anew(table: Served) -> float:
    table.do(lambda rig: _store(rig.journal, 1))
    return _fetch(table, "/api/book")


def _waits(table: Served) -> Iterator[float]:
    """An errand waits in the queue that a press would."""
    table.do(lambda rig: _store(rig.journal, 1))
    with ThreadPoolExecutor(1) as phone:
        fetching = phone.submit(_fetch, table, "/api/book")
        while not fetching.done():
            began = time.perf_counter()
            yield table.rig.loop.ask(lambda _: time.perf_counter()).result() - began
            time.sleep(LOOK_EVERY)
        fetching.result()

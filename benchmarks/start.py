"""From starting Python to the box's first frame, with a game to resume; and to the simulator."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing
from pathlib import Path
from statistics import median

from benchmarks import wire
from benchmarks.baseline import ABSENT, BASELINE, export
from benchmarks.figure import Figure, ms
from benchmarks.games import Player, records
from benchmarks.process import SIDES, Process, box, python

ROUNDS = 15
ALLOWED = 1.4  # times the bare import
BARE = "import gpiozero, luma.oled.device, transitions; print(flush=True)"
NEEDED = f"import click, msgspec, smbus2, sqlite3; {BARE}"
FRAME = wire.seconds(1034)  # 1,024 bytes of picture, and 10 that address them
SIMULATOR = ("-u", "-m", "companion", "run", "--sim", "--no-browser", "--port=0", "--data=data")
Start = Callable[[], AbstractContextManager[Process]]


def measure(folder: Path) -> Iterator[Figure]:
    yield from _box(folder)
    yield _simulator(folder / "now", folder / "before")


def _box(folder: Path) -> Iterator[Figure]:
    record = max(records(), key=lambda each: len(each["moves"]))
    for side in SIDES:
        with closing(Player(folder / side)) as player:
            moves, names = record["moves"][:-1], record["players"]
            player.load(record["game"], moves, names, **record["rules"])
    ours, stock, bare, needed = _in_turns(
        lambda: box("ours", folder / "ours"),
        lambda: box("stock", folder / "stock"),
        lambda: python(folder, "-c", BARE),
        lambda: python(folder, "-c", NEEDED),
    )
    yield Figure(
        "Start to first frame: median",
        f"{ms(ours)} ({ours / bare:.2f}×)",
        f"{ms(stock)} ({stock / bare:.2f}×)",
        f"at most {ALLOWED}× the bare import's {ms(bare)}",
        ours <= ALLOWED * bare,
    )
    least = needed + FRAME
    yield Figure(
        "The same with none of our code: the libraries that it needs, and a frame's wire time",
        f"{ms(least)} ({least / bare:.2f}×)",
    )


def _simulator(now: Path, before: Path) -> Figure:
    """Python looks for the package in its working folder first."""
    name, target = f"The simulator's start, against commit {BASELINE}: median", "no slower"
    before.mkdir()
    if not export(BASELINE, before):
        return Figure(name, ABSENT, target=target)
    ours, theirs = _in_turns(lambda: python(now, *SIMULATOR), lambda: python(before, *SIMULATOR))
    told = f"{ms(ours)} against {ms(theirs)} ({ours / theirs:.2f}×)"
    return Figure(name, told, target=target, met=ours <= theirs)


def _in_turns(*starts: Start) -> list[float]:
    # The first round only writes bytecode and fills the disk's cache.
    rounds = [[_time(start) for start in starts] for _ in range(1 + ROUNDS)][1:]
    return [*map(median, zip(*rounds, strict=True))]


def _time(start: Start) -> float:
    began = time.perf_counter()
    with start():
        return time.perf_counter() - began

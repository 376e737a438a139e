"""Puts the box together, on real devices or simulated ones, and runs it."""

import os
import secrets
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from companion.app.box import Box
from companion.app.input.events import DiceEvent, Throw
from companion.app.ports import Host
from companion.devices import system
from companion.devices.config import Config
from companion.devices.dice.radio import open_radio
from companion.devices.dice.wired import WiredDice
from companion.devices.network.clock import SystemClock
from companion.devices.network.wifi import WifiWorker
from companion.devices.panel import Panel, open_panel
from companion.devices.profiles import stick_faces
from companion.devices.speaker import find_speaker
from companion.devices.voice import ESPEAK, Voice
from companion.engine.errors import Refusal
from companion.engine.messages import Wording, msg
from companion.runtime.interpreter import settled
from companion.runtime.lab_worker import LabWorker
from companion.runtime.loop import Inbox, Loop
from companion.storage import restoring
from companion.storage.calendar import today
from companion.storage.journal import Journal
from companion.storage.resilient import ResilientDatabase
from companion.web import load_aiohttp
from companion.web.table.lifecycle import TablePageRunner


def run_box(
    config: Config, folder: Path, config_file: Path | None = None, language: Wording | None = None
) -> None:
    _run_box(config, folder, config_file, language)
    # systemd starts it again by itself, and allows longer for that than its watchdog would.
    while restoring.is_due(folder) and "NOTIFY_SOCKET" not in os.environ:
        _run_box(config, folder, config_file, language)


def _run_box(
    config: Config, folder: Path, config_file: Path | None, language: Wording | None
) -> None:
    inbox = Inbox()
    with ExitStack() as opened:
        # The data is locked first, so that a second copy never touches the first one's pins.
        database, host = _open_data(opened, folder, config_file, system.power_off)
        panel = opened.enter_context(closing(open_panel(config, inbox.put)))
        page = opened.enter_context(closing(TablePageRunner(config.table, folder, time.monotonic)))
        wifi = opened.enter_context(closing(WifiWorker(folder)))
        host = replace(
            host,
            table_page=page,
            has_stick=bool(stick_faces(config)),
            wifi=wifi,
            language=language,
            set_clock=SystemClock(folder).set,
        )
        loop = _assemble(opened, database, panel, inbox, host)
        loop.step()  # the first frame does not wait for dice
        _attach(opened, loop, WiredDice(inbox.put, config.dice.port))
        # Under systemd the output is the system log, which is no place for a token.
        page.attach(loop, _announce if sys.stdout.isatty() else None)
        _run(loop)


def run_simulator(
    config: Config,
    folder: Path,
    port: int,
    ready: Callable[[str], None],
    language: Wording | None = None,
    config_file: Path | None = None,
) -> None:
    """`ready` is given the page's URL."""
    load_aiohttp()
    port = _simulate(config, folder, port, ready, language, config_file)
    while restoring.is_due(folder):
        _simulate(config, folder, port, lambda _: None, language, config_file)


def _simulate(
    config: Config,
    folder: Path,
    port: int,
    ready: Callable[[str], None],
    language: Wording | None,
    config_file: Path | None,
) -> int:
    """Returns the port that it used."""
    from companion.devices.mock import mock_panel
    from companion.web.simulator import BrowserDisplay, Simulator
    from companion.web.simulator.dice_cup import DiceCup

    def stay_on() -> None:
        raise Refusal(msg("Stop the simulator with Ctrl-C"))

    def put_throws(event: DiceEvent) -> None:
        # The cup is always there, so it shows no plug, and must not mask a real unit's.
        if isinstance(event, Throw):
            inbox.put(event)

    inbox, display = Inbox(), BrowserDisplay()
    with ExitStack() as opened:
        database, host = _open_data(opened, folder, config_file, stay_on)
        panel = opened.enter_context(closing(mock_panel(config, inbox.put, display)))
        page = opened.enter_context(closing(TablePageRunner(config.table, folder, time.monotonic)))
        loop = _assemble(
            opened, database, panel, inbox, replace(host, table_page=page, language=language)
        )
        cup = opened.enter_context(closing(DiceCup()))
        _attach(opened, loop, WiredDice(inbox.put, config.dice.port))
        _attach(opened, loop, WiredDice(put_throws, cup.path))
        ready(url := opened.enter_context(closing(Simulator(loop, display, cup))).start(port))
        page.attach(loop, _announce)
        _run(loop)
    return int(url.rstrip("/").rpartition(":")[2])


def _announce(url: str) -> None:
    print(f"Join the table page at {url}", flush=True)


def _attach(opened: ExitStack, loop: Loop, dice: WiredDice) -> None:
    opened.callback(dice.close)
    dice.ask(loop.box.wanted)
    loop.askers.append(dice.ask)


def _open_data(
    opened: ExitStack, folder: Path, config_file: Path | None, power_off: Callable[[], None]
) -> tuple[ResilientDatabase, Host]:
    notice = restoring.finish(folder)
    database = opened.enter_context(closing(ResilientDatabase(folder)))
    if notice:  # a phone asked for that, and must not be shut out by the backup's own setting
        Journal(database).set("table_page", True)
    date = partial(today, folder=folder)
    return database, Host(
        secrets.token_hex, date, power_off, config_file=config_file, notice=notice
    )


def _assemble(
    opened: ExitStack, database: ResilientDatabase, panel: Panel, inbox: Inbox, host: Host
) -> Loop:
    if radio := open_radio(inbox.put):
        opened.callback(radio.close)
    voice = opened.enter_context(closing(Voice(find=find_speaker)))
    lab_worker = opened.enter_context(closing(LabWorker(inbox.put)))
    say = voice.say if shutil.which(ESPEAK[0]) else None
    host = replace(
        host,
        radio=radio,
        speak=say,
        ask_lab=lab_worker.ask,
        set_volume=voice.set_volume,
        set_accent=voice.set_accent,
        usual_language=panel.config.language,
    )
    box = Box(database, frozenset(panel.config.button_pins), host, time.monotonic())
    loop = Loop(box, panel, inbox, time.monotonic)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.stop())

    def thread_died(death: threading.ExceptHookArgs) -> None:
        # A box with no button thread looks alive, so end it and let systemd begin again.
        threading.__excepthook__(death)
        loop.stop(failed=True)

    threading.excepthook = thread_died
    return loop


def _run(loop: Loop) -> None:
    with settled():
        loop.run(system.Watchdog())
    if loop.failed:
        raise SystemExit(1)

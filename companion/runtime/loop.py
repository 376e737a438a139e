"""The one thread that owns the box: events in, frames and tunes out."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from companion.app.box import Box
from companion.app.input.events import Event, Tick, Wanted
from companion.app.tunes import Tune
from companion.app.views import Frame
from companion.devices.debounce import Debouncer, Edge
from companion.devices.panel import Panel
from companion.devices.profiles import stick_faces
from companion.devices.system import Watchdog
from companion.screen import draw

T = TypeVar("T")


@dataclass(frozen=True)
class Errand:
    """Work that another thread wants done on the loop's."""

    work: Callable[[Box], Any]
    result: Future[Any] = field(default_factory=Future)


# SimpleQueue, because its put is safe in a signal handler. None only wakes the loop.
Inbox = SimpleQueue[Edge | Event | Errand | None]


class Loop:
    def __init__(self, box: Box, panel: Panel, inbox: Inbox, clock: Callable[[], float]) -> None:
        self.box = box
        self.panel = panel
        self.listeners: list[Callable[[Tune], None]] = []
        self.askers: list[Callable[[Wanted], None]] = []  # electronic dice; they must not block
        self._wanted: Wanted | None = None
        # Pages, told of each change after the OLED has its frame. Each takes its own snapshots.
        self.followers: list[Callable[[Box, float], None]] = []
        self._edition: object = None
        self._inbox = inbox
        self._clock = clock
        self._debouncer = Debouncer(stick_faces(panel.config))
        self._errands: list[Errand] = []
        self._shown: Frame | None = None
        self._stopping = False
        self.failed = False

    def ask(self, work: Callable[[Box], T]) -> Future[T]:
        """From any thread: run `work` once every earlier edge is handled, saved and drawn."""
        errand = Errand(work)
        self._inbox.put(errand)
        return errand.result

    def stop(self, failed: bool = False) -> None:
        """From any thread, or a signal handler."""
        self.failed |= failed
        self._stopping = True
        self._inbox.put(None)

    def run(self, watchdog: Watchdog) -> None:
        self.step()
        watchdog.ready()
        while not self._stopping:
            watchdog.feed(self._clock())
            self.step(wait=max(0.0, min(self.deadline - self._clock(), watchdog.interval)))

    @property
    def deadline(self) -> float:
        """When something next falls due with no press; infinite if nothing will."""
        return min(self.box.deadline, self._debouncer.deadline, self.panel.buzzer.deadline)

    def step(self, wait: float = 0.0) -> None:
        """Handle all that is queued or due, after waiting up to `wait` seconds for an event."""
        edges, others = self._collect(wait)
        now = self._clock()
        events: list[Event] = [*self._debouncer.feed(edges, now), *others]
        for event in sorted(events, key=lambda each: getattr(each, "at", -math.inf)):
            self.box.handle(event, now)
        if self._errands:
            self.box.wait_for_journal()
        self.box.handle(Tick(), now)
        self._present(now)
        # `back` acts on release, so a tap is not handled until its release has settled.
        if self._errands and not self._debouncer.settling:
            self._run_errands()

    def _collect(self, wait: float) -> tuple[list[Edge], list[Event]]:
        edges, others = [], []
        with suppress(Empty):
            item = self._inbox.get(timeout=wait)
            while True:
                if isinstance(item, Edge):
                    edges.append(item)
                elif isinstance(item, Errand):
                    self._errands.append(item)
                elif item is not None:
                    others.append(item)
                item = self._inbox.get_nowait()
        return edges, others

    def _present(self, now: float) -> None:
        frame = self.box.frame(now)
        if frame != self._shown:
            self._shown = frame
            guard = self.box.faults.guard
            image = guard(lambda: draw(frame), None)
            if image := image or guard(lambda: draw(self.box.plain_frame()), None):
                self.panel.display.show(image, frame.light)
        if (wanted := self.box.wanted) != self._wanted:
            self._wanted = wanted
            for asker in self.askers:
                asker(wanted)
        now = self._clock()  # a slow commit must not eat the first notes
        self.box.shown(now)
        if tune := self.box.take_tune():
            self.panel.buzzer.play(tune, now)
            for listener in self.listeners:
                listener(tune)
        self.panel.buzzer.advance(now)
        self.box.announce(now)
        if (edition := self.box.edition) != self._edition:
            self._edition = edition
            for follower in self.followers:
                follower(self.box, now)

    def _run_errands(self) -> None:
        errands, self._errands = self._errands, []
        for errand in errands:
            if not errand.result.set_running_or_notify_cancel():
                continue
            try:
                result = errand.work(self.box)
            except Exception as error:
                errand.result.set_exception(error)
                continue
            # The work may have made a move.
            self.box.handle(Tick(), self._clock())
            self._present(self._clock())
            errand.result.set_result(result)

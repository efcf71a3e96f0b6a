"""Keeping a message up to date: one request at a time, always with the latest state."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable

from bot.delivery.faults import REQUEST_ERRORS, Fault, describe, fault_of
from bot.store.database import StorageTrouble
from bot.tables.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_DELAYS = (0, 6, *(10,) * 30, 300)
"""Seconds after each failure in a row, the last for ever. discord.py has already retried a 5xx by itself."""
THROTTLED_DELAY = 60
"""A 429 that discord.py gave up on is a ban in the making, so not even a change cuts this wait short."""
PAINT_PATIENCE = 60
PLACE_HELD_AT_MOST = 1


class SyncedMessage(ABC):
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._outdated = False
        self._failures = 0
        self._painting = False
        self._throttled = False

    @property
    def idle(self) -> bool:
        return not (self._painting or self._outdated)

    def mark(self, then: Callable[[], None] = lambda: None) -> bool:
        """The state has changed. Changes that come during a request are shown together by the next.

        True if this began a run of requests, at the end of which `then` is called.
        """
        self._outdated = True
        if self._painting or self._throttled:
            return False
        self._painting = True
        self._tasks.cancel(self)
        self._tasks.start(self._catch_up(then))
        return True

    @abstractmethod
    async def paint(self) -> None:
        """Show the present state. A request's error is raised only if it is worth trying again."""

    async def _catch_up(self, then: Callable[[], None]) -> None:
        try:
            while self._outdated:
                self._outdated = False
                async with asyncio.timeout(PAINT_PATIENCE):
                    await self.paint()
                self._failures = 0
        except (*REQUEST_ERRORS, StorageTrouble) as error:
            delay = RETRY_DELAYS[min(self._failures, len(RETRY_DELAYS) - 1)]
            self._throttled = fault_of(error) is Fault.THROTTLED
            delay = THROTTLED_DELAY if self._throttled else delay
            log.warning("A message is behind (%s); trying again in %d s", describe(error), delay)
            self._failures += 1
            self._outdated = True
            self._tasks.later(self, delay, self._try_again)
        finally:
            self._painting = False
            then()

    def _try_again(self) -> None:
        self._throttled = False
        self.mark()


class Backlog:
    """Messages that can wait. Only a few are painted at once, and only one while the bot is
    `pressed`, so under load they lag and answers do not."""

    def __init__(self, tasks: Tasks, at_once: int, pressed: Callable[[], bool]) -> None:
        self._tasks = tasks
        self._at_once = at_once
        self._pressed = pressed
        self._waiting: dict[SyncedMessage, None] = {}
        self._places: set[object] = set()

    def __contains__(self, painter: SyncedMessage) -> bool:
        return painter in self._waiting

    def add(self, painter: SyncedMessage) -> None:
        self._waiting[painter] = None
        self._fill()

    def _fill(self) -> None:
        while self._waiting and len(self._places) < (1 if self._pressed() else self._at_once):
            painter = next(iter(self._waiting))
            del self._waiting[painter]
            self._admit(painter)

    def _admit(self, painter: SyncedMessage) -> None:
        place = object()

        def make_room() -> None:
            self._tasks.cancel(place)
            self._places.discard(place)
            self._fill()

        if painter.mark(then=make_room):
            self._places.add(place)
            # A table whose requests hang gives up its place, or a few such would hold up all the others.
            self._tasks.later(place, PLACE_HELD_AT_MOST, make_room)

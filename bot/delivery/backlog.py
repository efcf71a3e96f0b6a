"""A queue for messages that can wait."""

from collections.abc import Callable

from bot.delivery.synced_message import SyncedMessage
from bot.tables.tasks import Tasks

PLACE_HELD_AT_MOST = 1


class Backlog:
    """Messages that can wait. Only a few are synced at once, and only one while the bot is
    `pressed`, so under load they lag and answers do not."""

    def __init__(self, tasks: Tasks, at_once: int, pressed: Callable[[], bool]) -> None:
        self._tasks = tasks
        self._at_once = at_once
        self._pressed = pressed
        self._waiting: dict[SyncedMessage, None] = {}
        self._places: set[object] = set()

    def __contains__(self, message: SyncedMessage) -> bool:
        return message in self._waiting

    def add(self, message: SyncedMessage) -> None:
        self._waiting[message] = None
        self._fill()

    def _fill(self) -> None:
        while self._waiting and len(self._places) < (1 if self._pressed() else self._at_once):
            message = next(iter(self._waiting))
            del self._waiting[message]
            self._admit(message)

    def _admit(self, message: SyncedMessage) -> None:
        place = object()

        def make_room() -> None:
            self._tasks.cancel(place)
            self._places.discard(place)
            self._fill()

        if message.mark(then=make_room):
            self._places.add(place)
            # A table whose requests hang gives up its place, or a few such would hold up all the others.
            self._tasks.later(place, PLACE_HELD_AT_MOST, make_room)

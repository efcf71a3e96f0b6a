"""How one part of the bot tells the others that something has changed, without knowing who cares."""

from collections import defaultdict
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias, TypeVar

from bot.runtime.tasks import Tasks

E = TypeVar("E")
Listener: TypeAlias = Callable[[E], Coroutine[Any, Any, None] | None]


class Events:
    """An event is a plain value, and its type says what happened. Most types are in `bot.model.events`."""

    def __init__(self) -> None:
        self._listeners: dict[type, list[Listener[Any]]] = defaultdict(list)
        self._tasks = Tasks()

    def on(
        self, kind: type[E], listener: Listener[E], when: Callable[[E], object] = lambda event: True
    ) -> None:
        """A plain listener is called at once, perhaps under a lock. An async one runs as a task of its own."""
        self._listeners[kind].append(lambda event: listener(event) if when(event) else None)

    def emit(self, event: object) -> None:
        """Call this once the change is on disk."""
        for listener in self._listeners[type(event)]:
            if work := listener(event):
                self._tasks.start(work)

    async def close(self) -> None:
        await self._tasks.close()

"""The tables' clock. It stops while the bot is down or cut off, so that such time counts against nobody."""

from collections.abc import Callable


class Clock:
    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        """Unix time."""
        self._behind = 0.0
        self._stopped_at: float | None = None

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self.wall() - self._behind if self._stopped_at is None else self._stopped_at

    def stop(self, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at

    def start(self) -> None:
        if self._stopped_at is not None:
            self._behind = self.wall() - self._stopped_at
            self._stopped_at = None

    def on_the_wall(self, time: float) -> int:
        behind = self._behind if self._stopped_at is None else self.wall() - self._stopped_at
        return round(time + behind)

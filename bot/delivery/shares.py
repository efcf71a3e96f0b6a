"""What has just been shared, so that a double tap posts once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from bot.model.limits import MINUTE
from bot.model.refusal import Refusal
from bot.screens.parts import Screen

REMEMBERED = 1000


class Shares:
    def __init__(self, now: Callable[[], float]) -> None:
        self._recent: TTLCache[tuple[int, int, Screen], None] = TTLCache(REMEMBERED, MINUTE, now)

    @contextmanager
    def once(self, channel_id: int, user_id: int, screen: Screen) -> Iterator[None]:
        """Refuses what this person posted here within a minute. A post that fails can be tried again at once."""
        key = channel_id, user_id, screen
        if key in self._recent:
            raise Refusal("just-shared")
        self._recent[key] = None
        try:
            yield
        except BaseException:
            self._recent.pop(key, None)
            raise

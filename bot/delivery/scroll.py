"""How far up its channel a message has been pushed. Only the ids of the latest messages are kept, in memory."""

from collections import deque
from contextlib import suppress

from cachetools import LRUCache

CHANNELS_FOLLOWED = 2000
OUT_OF_SIGHT = 8
"""About a phone's screen of chat."""


class Scroll:
    def __init__(self) -> None:
        self._latest: LRUCache[int, deque[int]] = LRUCache(CHANNELS_FOLLOWED)

    def posted(self, channel_id: int, message_id: int) -> None:
        self._latest.setdefault(channel_id, deque(maxlen=2 * OUT_OF_SIGHT)).append(message_id)

    def deleted(self, channel_id: int, message_id: int) -> None:
        with suppress(KeyError, ValueError):
            self._latest[channel_id].remove(message_id)

    def below(self, channel_id: int, message_id: int) -> list[int]:
        return [later for later in self._latest.get(channel_id, ()) if later > message_id]

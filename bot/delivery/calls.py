"""Choosing whom a call reaches. The keeper posts it, as a kind of `CallMessage`."""

import asyncio
import secrets
from collections.abc import Collection
from random import Random

from cachetools import TTLCache

from bot.delivery.transport.channels import Channels
from bot.model.calls import PEOPLE_A_CALL, Called
from bot.model.limits import MINUTE
from bot.runtime.clock import Clock
from bot.store import Store
from bot.store.placements import Placement

OUT_OF_SIGHT_FOR = 5 * MINUTE
PEOPLE_REMEMBERED = 5000


class Calls:
    def __init__(self, store: Store, channels: Channels, clock: Clock, rng: Random) -> None:
        self._stored = store.calls
        self._channels = channels
        self._clock = clock
        self._rng = rng
        self._unseeing: TTLCache[tuple[int, int], None] = TTLCache(
            PEOPLE_REMEMBERED, OUT_OF_SIGHT_FOR, clock.wall
        )
        """Who was found not to see which channel. Calls that reach nobody are not limited, so must not ask again."""

    async def call(self, kind: str, about_id: str, guild_id: int, channel_id: int, called: Called) -> int:
        """Call those whom the limits allow, and give their number. Refuses a member who has called too often.

        `kind` names the `CallMessage` that words the call, and `about_id` is its table or tournament.
        """
        placement = Placement(kind, f"{about_id}:{secrets.token_hex(4)}", guild_id, channel_id)
        return await self._stored.add(placement, called, self._clock.wall())

    async def call_willing(
        self,
        kind: str,
        about_id: str,
        guild_id: int,
        channel_id: int,
        game: str,
        without: Collection[int | None] = (),
        caller_id: int | None = None,
    ) -> int:
        """Like `call`, for those who asked to be called for the game and can see the channel.

        Each of them costs a request to look up, so a long list is drawn from by lot.
        """
        willing = await self._stored.willing(guild_id, game, self._clock.wall())
        others = [
            user_id
            for user_id in willing
            if user_id not in without and (channel_id, user_id) not in self._unseeing
        ]
        drawn = self._rng.sample(others, min(len(others), PEOPLE_A_CALL))
        sees = await asyncio.gather(*(self._channels.is_seen_by(channel_id, user_id) for user_id in drawn))
        ids = tuple(user_id for user_id, can_see in zip(drawn, sees, strict=True) if can_see)
        self._unseeing.update({(channel_id, user_id): None for user_id in drawn if user_id not in ids})
        return await self.call(kind, about_id, guild_id, channel_id, Called("willing", ids, caller_id))

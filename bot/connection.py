"""Whether Discord can be heard on each shard. The tables' clock is told, and counts no silence against anyone.

A cut network closes no socket for a minute or more, and a frozen process notices nothing at all. So a shard also
counts as cut off, from when it was last heard, once a heartbeat goes unanswered or the bot has missed its own looks.
"""

import asyncio
from contextlib import suppress
from time import perf_counter

import discord
from discord.gateway import DiscordWebSocket, KeepAliveHandler

from bot.delivery.faults import REQUEST_ERRORS
from bot.tables.clock import EVERY_SHARD, Clock, Shard

LOOK_EVERY = 1.0
SILENT_AFTER = 3.0
"""Seconds for a heartbeat's answer, or between two looks."""
ANSWER_LOOKED_FOR_EVERY = 0.05


class Connection:
    def __init__(self, client: discord.AutoShardedClient, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._starting = True
        self._looked_at: float | None = None
        self._heard_at: dict[int, float] = {}
        self._silent_at: dict[int, float] = {}
        self._disconnected: set[int] = set()

    def starting(self) -> None:
        """How many shards there are is not known yet."""
        self._clock.cut_off(EVERY_SHARD)

    def connected(self, shard_id: int) -> None:
        if self._starting:
            self._starting = False
            self._clock.reconnected(EVERY_SHARD)
            for other in range(self._shard_count):
                self.disconnected(other)
        self._disconnected.discard(shard_id)
        self._silent_at.pop(shard_id, None)
        self._clock.reconnected(self._shard(shard_id))

    def disconnected(self, shard_id: int) -> None:
        self._disconnected.add(shard_id)
        self._clock.cut_off(self._shard(shard_id))

    async def watch(self) -> None:
        """For as long as the gateway is in use."""
        while True:
            for shard_id in self._look():
                await self._ask(shard_id)
            await asyncio.sleep(LOOK_EVERY)

    async def check(self, guild_id: int) -> None:
        """Ask Discord for a sign of life from this server's shard, and wait until it comes or is overdue."""
        if self._looked_at is None:  # no gateway is in use, as in the demo
            return
        shard_id, asked_at = (guild_id >> 22) % self._shard_count, perf_counter()
        self._look()
        if await self._ask(shard_id):
            while self._clock.runs_for(guild_id) and self._heard_at.get(shard_id, asked_at) < asked_at:
                await asyncio.sleep(ANSWER_LOOKED_FOR_EVERY)
                self._look()

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1

    def _shard(self, shard_id: int) -> Shard:
        return Shard(shard_id, self._shard_count)

    def _look(self) -> list[int]:
        """Tell the clock of each shard that has gone silent or is heard again. Gives those that have gone silent."""
        now, newly_silent = perf_counter(), []
        frozen = self._looked_at is not None and now - self._looked_at > SILENT_AFTER
        self._looked_at = now
        for shard_id in range(self._shard_count):
            if (found := self._socket(shard_id)) is None:
                self._heard_at.pop(shard_id, None)
                continue
            sent, heard = found[1]._last_send, found[1]._last_recv
            if shard_id in self._silent_at:
                if heard > self._silent_at[shard_id]:
                    self.connected(shard_id)
            elif frozen or heard < sent < now - SILENT_AFTER:
                # What was read on waking had waited in the socket, and says nothing of the time between.
                self._clock.cut_off(self._shard(shard_id), now - self._heard_at.get(shard_id, heard))
                self._silent_at[shard_id] = now
                newly_silent.append(shard_id)
            self._heard_at[shard_id] = heard
        return newly_silent

    async def _ask(self, shard_id: int) -> bool:
        """Send a heartbeat, which Discord answers at once, unless one is on its way. False without a socket."""
        if (found := self._socket(shard_id)) is None:
            return False
        socket, heartbeats = found
        if heartbeats._last_recv >= heartbeats._last_send:
            heartbeats._last_send = perf_counter()
            with suppress(*REQUEST_ERRORS, discord.ConnectionClosed):
                # Not `send_heartbeat`, which goes past discord.py's limit on what a socket may send.
                await socket.send_as_json(heartbeats.get_payload())
        return True

    def _socket(self, shard_id: int) -> tuple[DiscordWebSocket, KeepAliveHandler] | None:
        """discord.py has no public way to ask when a shard was last heard."""
        shard = None if shard_id in self._disconnected else self._client.get_shard(shard_id)
        socket = shard._parent.ws if shard else None
        return (socket, socket._keep_alive) if socket and socket._keep_alive else None

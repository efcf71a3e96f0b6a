"""Opening threads. Discord can make that wait for minutes, so nobody's click waits for it long."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil

import discord
from cachetools import LRUCache

from bot.delivery.languages import Languages
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.faults import REQUEST_ERRORS, Fault, describe, fault_of, lasting_fault
from bot.model.events import ThreadsTried
from bot.model.limits import MINUTE
from bot.model.table import Table
from bot.model.tournament import Tournament
from bot.runtime.reconciler import Passing, Reconciler
from bot.screens.signpost import thread_title
from bot.store import Store
from bot.store.placements import MessageKey
from bot.tables.holding import NoThread, without_thread
from bot.tables.room import Room
from bot.tables.scenes import scene_of
from bot.tournaments.hall import Hall

log = logging.getLogger(__name__)

REFUSED_FOR = MINUTE
"""How long a tournament waits before it asks again for a thread that Discord has refused."""
ANSWER_WAITS = 1
"""Seconds for which a table's first deal is kept from its channel, in case it can go straight to its thread."""
SERVERS_REMEMBERED = 1000


class Threads:
    def __init__(
        self, store: Store, channels: Channels, room: Room, hall: Hall, languages: Languages
    ) -> None:
        self._store = store
        self._events = store.events
        self._channels = channels
        self._room = room
        self._hall = hall
        self._languages = languages
        self._allowed_from: LRUCache[int, float] = LRUCache(SERVERS_REMEMBERED)
        """When each server may have its next thread. Part of Discord's limit is shared by all its channels."""
        self._opening: set[str] = set()
        self._delayed: set[str] = set()
        self._unsaved: dict[str, int] = {}
        """A tournament's thread that could not be saved is kept, or a full disk would fill the channel with them."""
        self._tried: dict[str, asyncio.Event] = {}
        self._for_tables = Reconciler[str]("The thread of table {}".format, self._move_table)
        self._for_tournaments = Reconciler[str]("A thread of tournament {}".format, self._open_all)

    async def close(self) -> None:
        await self._for_tables.close()
        await self._for_tournaments.close()

    def require_possible(self, table: Table) -> None:
        """Raises `NoThread` if asking Discord for one under the table's channel is known to be in vain."""
        if not self._channels.can_have_threads(table.channel_id):
            raise NoThread("no-threads-here")
        if not self._channels.allows_threads(table.channel_id):
            raise NoThread("thread-permissions")
        if (wait := self._wait_on(table.guild_id)) > 0:
            raise NoThread("thread-wait", count=ceil(wait / MINUTE))

    def ask_for_table(self, table_id: str) -> None:
        """Move the table to a thread under its line, or under its own message if it has the channel."""
        self._for_tables.wake(table_id)

    async def open_for_table(self, table_id: str) -> None:
        """Like `ask_for_table`, and wait a moment for it. If it takes long, play goes on where it is meanwhile."""
        tried = self._tried.setdefault(table_id, asyncio.Event())
        self.ask_for_table(table_id)
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_WAITS):
                await tried.wait()

    def open_for_tournament(self, tournament_id: str) -> None:
        self._for_tournaments.wake(tournament_id)

    def is_opening(self, tournament_id: str) -> bool:
        return tournament_id in self._opening

    def is_delayed(self, tournament_id: str) -> bool:
        return tournament_id in self._delayed

    async def _move_table(self, table_id: str) -> None:
        try:
            table = await self._room.get(table_id)
            if table.status in ("lobby", "playing") and (table.awaits_thread or table.parent_id is None):
                await self._open_under_message(table)
        finally:
            if tried := self._tried.pop(table_id, None):
                tried.set()

    async def _open_under_message(self, table: Table) -> None:
        """A table that has no channel meanwhile is not kept waiting through a long rate limit."""
        key = MessageKey("signpost" if table.awaits_thread else "table", table.id)
        placement = await self._store.placements.load(key)
        if placement is None or placement.message_id is None:
            return None
        if table.awaits_thread and self._wait_on(table.guild_id) > 0:
            return await self._room.change_if_open(table.id, without_thread)
        title = thread_title(await self._languages.words(table), scene_of(table))
        opening = partial(self._channels.open_thread, table.channel_id, placement.message_id, title)
        try:
            thread_id = await self._when_allowed(table.guild_id, opening)
        except REQUEST_ERRORS as error:
            if not (table.awaits_thread and fault_of(error) is Fault.THROTTLED):
                lasting_fault(error)
            log.warning("Table %s gets no thread: %s", table.id, describe(error))
            # If the line is gone, the keeper posts it again and the thread is then asked for anew.
            if fault_of(error) is not Fault.MESSAGE_GONE:
                await self._room.change_if_open(table.id, without_thread)
            return None
        # Someone may have opened that thread already, and a table in it.
        if await self._store.tables.holding(thread_id):
            return await self._room.change_if_open(table.id, without_thread)
        return await self._room.change_if_open(
            table.id, lambda now: replace(now, channel_id=thread_id, parent_id=table.channel_id)
        )

    async def _open_all(self, tournament_id: str) -> None:
        """Each table begins as soon as it has its thread. After a failure the rest wait, and the message says so."""
        if not ((await self._hall.get(tournament_id)).threads_wanted or tournament_id in self._delayed):
            return
        self._opening.add(tournament_id)
        try:
            while (tournament := await self._hall.get(tournament_id)).threads_wanted:
                await self._open_next(tournament)
            self._delayed.discard(tournament_id)
        except Exception:
            self._delayed.add(tournament_id)
            raise
        finally:
            self._opening.remove(tournament_id)
            self._events.emit(ThreadsTried(tournament_id))

    async def _open_next(self, tournament: Tournament) -> None:
        number, channel_id = tournament.threads_wanted[0], tournament.channel_id
        if not self._channels.allows_threads(channel_id):
            raise Passing("a permission is missing", wait=REFUSED_FOR)
        if tournament.id not in self._unsaved:
            name = (await self._languages.words(tournament.guild_id))("tournament-thread", number=number + 1)
            opening = partial(
                self._channels.open_bare_thread, channel_id, name, tournament.setup.pace == "slow"
            )
            try:
                self._unsaved[tournament.id] = await self._when_allowed(tournament.guild_id, opening)
            except REQUEST_ERRORS as error:
                if lasting_fault(error) is not Fault.CHANNEL_GONE:
                    raise Passing(describe(error), wait=REFUSED_FOR) from None
                return await self._hall.cancel(tournament.id)
        await self._hall.change(tournament.id, lambda now: now.with_thread(number, self._unsaved[now.id]))
        del self._unsaved[tournament.id]
        return None

    async def _when_allowed(self, guild_id: int, opening: Callable[[], Awaitable[int]]) -> int:
        if (wait := self._wait_on(guild_id)) > 0:
            raise Passing("Discord has asked for a wait", wait=wait)
        try:
            return await opening()
        except discord.RateLimited as limit:
            self._allowed_from[guild_id] = self._room.clock.now() + limit.retry_after
            raise

    def _wait_on(self, guild_id: int) -> float:
        return self._allowed_from.get(guild_id, 0) - self._room.clock.now()

"""All the tables. A change is applied under its table's lock and committed, and only then is its event emitted."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from cachetools import LRUCache

from bot.model import limits
from bot.model.events import ChannelDeleted, ServerLeft
from bot.model.refusal import Refusal
from bot.model.scene import Scene
from bot.model.table import Table
from bot.runtime.clock import Clock
from bot.runtime.locks import KeyedLocks
from bot.store import Store
from bot.store.database import StorageTrouble
from bot.store.loading import DamagedTable
from bot.tables import play
from bot.tables.scenes import scene_of
from bot.tables.timing import Scheduled, Timing, time_to_move, wait_begins_anew
from engine.game import Seat

log = logging.getLogger(__name__)

TABLES_IN_MEMORY = 750
"""This is more than one process can keep in play at once. Any other table is read again when it is needed."""
CLOSED_TABLES_IN_MEMORY = 20


class TableChanged(NamedTuple):
    before: Table | None
    """None for a new table."""
    after: Table
    scheduled: Scheduled | None
    """What the bot does next."""

    @property
    def guild_id(self) -> int:
        return self.after.guild_id


class TableSetAside(NamedTuple):
    """A table's rows were found damaged, and it has been closed with no result."""

    table_id: str


Prepare: TypeAlias = Callable[[Table], Awaitable[None]]
"""Is called with a table that is about to be saved. Saving may yet fail, so it must show nothing."""


class Room:
    def __init__(self, store: Store, clock: Clock, timing: Timing) -> None:
        self.clock = clock
        self.timing = timing
        self._stored = store.tables
        self._choices = store.choices
        self._events = store.events
        self._open: LRUCache[str, Table] = LRUCache(TABLES_IN_MEMORY)
        self._closed: LRUCache[str, Table] = LRUCache(CLOSED_TABLES_IN_MEMORY)
        self._lock = KeyedLocks()
        store.events.on(ChannelDeleted, lambda event: self._lose(self._stored.open_around(event.channel_id)))
        store.events.on(ServerLeft, lambda event: self._lose(self._stored.open_in_server(event.guild_id)))

    async def get(self, table_id: str) -> Table:
        """Raises `Refusal` if there is no such table. A damaged one is set aside, and raises `DamagedTable`."""
        if table := self._open.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def find(self, table_id: str) -> Table | None:
        """Like `get`, but gives None for a table that has not been opened."""
        try:
            return await self.get(table_id)
        except Refusal as refusal:
            if refusal.code != "unknown-button":
                raise
        return None

    async def load_undamaged(self, table_ids: Iterable[str]) -> list[Table]:
        tables = []
        for table_id in table_ids:
            with suppress(DamagedTable):
                tables.append(await self.get(table_id))
        return tables

    def forget(self, table_id: str) -> None:
        """Drop the copy in memory of a table whose stored rows were changed directly."""
        self._open.pop(table_id, None)
        self._closed.pop(table_id, None)

    def forget_closed(self, guild_id: int) -> None:
        for table in [table for table in self._closed.values() if table.guild_id == guild_id]:
            self.forget(table.id)

    def scene(self, table: Table, viewer: Seat | None = None) -> Scene:
        allowed = time_to_move(table)
        return scene_of(table, viewer, self.clock.on_the_wall(table, allowed) if allowed else None)

    async def add(self, table: Table) -> Table:
        async with self._lock(f"server {table.guild_id}"), self._lock(table.id):
            active = () if table.kind.private else await self._stored.active_in_server(table.guild_id)
            if len(active) >= limits.TABLES_A_SERVER:
                raise Refusal("too-many-tables", most=limits.TABLES_A_SERVER)
            language = table.language or (await self._choices.server_language(table.guild_id)).latest
            now = self.clock.now()
            return await self._commit(None, replace(table, language=language, since=now, host_heard=now))

    async def change(
        self, table_id: str, change: Callable[[Table], Table], prepare: Prepare | None = None
    ) -> Table:
        """The table once the change is on disk. Raises `Refusal`, and then nothing has changed."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            if before.closed:
                raise Refusal("closed")
            after = change(before)
            if after.moves == before.moves and after == before:  # comparing rounds is slow
                return before
            since = self.clock.now() if wait_begins_anew(before, after) else before.since
            after = replace(after, version=before.version + 1, since=since)
            if prepare:
                await prepare(after)
            return await self._commit(before, after)

    async def change_if_open(self, table_id: str, change: Callable[[Table], Table]) -> None:
        """Like `change`, but does nothing if the table has closed or been set aside."""
        try:
            await self.change(table_id, change)
        except Refusal as refusal:
            if refusal.code not in ("closed", "damaged"):
                raise

    async def set_aside(self, table_id: str) -> None:
        """Close a table whose damage was found after loading, as in an earlier round."""
        async with self._lock(table_id):
            await self._set_aside(table_id)

    async def _lose(self, table_ids: Awaitable[list[str]]) -> None:
        """Stop the tables whose channel has gone. One that cannot be stopped now finds out at its next request."""
        for table_id in await table_ids:
            with suppress(StorageTrouble):
                await self.change_if_open(table_id, play.lose_channel)

    async def _set_aside(self, table_id: str) -> None:
        if await self._stored.set_aside(table_id, self.clock.wall()):
            log.error("Table %s is damaged, and has been set aside with its rows. Run doctor.", table_id)
            self.forget(table_id)
            self._events.emit(TableSetAside(table_id))

    async def _load(self, table_id: str) -> Table:
        try:
            table = (
                self._open.get(table_id) or self._closed.get(table_id) or await self._stored.load(table_id)
            )
        except DamagedTable:
            await self._set_aside(table_id)
            raise
        if table is None:
            raise Refusal("unknown-button")
        self._keep(table)
        return table

    def _keep(self, table: Table) -> None:
        self.forget(table.id)
        (self._closed if table.closed else self._open)[table.id] = table

    async def _commit(self, before: Table | None, after: Table) -> Table:
        scheduled = await self.timing.next_at(after)
        due = after.since + scheduled.after if scheduled else None
        await self._stored.save(before, after, due, self.clock.wall())
        self._keep(after)
        self._events.emit(TableChanged(before, after, scheduled))
        return after

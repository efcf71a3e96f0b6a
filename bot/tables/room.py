"""All the tables. Every change goes through here: lock, apply, commit, unlock, and only then tell."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.model import limits
from bot.model.refusal import Refusal
from bot.model.scene import Scene
from bot.model.table import Table
from bot.store import Store
from bot.store.database import StorageTrouble
from bot.tables import play, steps
from bot.tables.chores import Chores
from bot.tables.clock import Clock
from bot.tables.reviews import Reviews
from bot.tables.steps import Step
from bot.tables.thinkers import MOVE_PATIENCE, Thinkers
from engine.game import Seat

log = logging.getLogger(__name__)

TABLES_IN_MEMORY = 1000
CLOSED_TABLES_IN_MEMORY = 20
RETRY_AFTER = 6
GRACE_AFTER_TROUBLE = limits.MINUTE
"""Nobody runs out of time this soon after a move could not be saved."""
CLOCK_SAVED_EVERY = limits.HOUR
"""After a crash the clock resumes from its last saved time or the last move, which errs in the players' favour."""
SHORTEST_SEARCH = 1
"""With a shorter pause than this, the table waits for `hard`, which could otherwise never search."""
TIMER_SLACK = 0.01


class Room:
    def __init__(self, store: Store, clock: Clock, thinkers: Thinkers, pause: float, rng: Random) -> None:
        self.clock = clock
        self.thinkers = thinkers
        self.reviews = Reviews(thinkers)
        self.rng = rng
        self.on_change: Callable[[Table], None] = lambda table: None
        self._store = store
        self._pause = pause
        self._open: LRUCache[str, Table] = LRUCache(TABLES_IN_MEMORY)
        self._closed: LRUCache[str, Table] = LRUCache(CLOSED_TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._chores = Chores()
        self._grace_until = float("-inf")

    async def resume(self) -> None:
        """Set every open table's timer. The clock stays stopped until it is started."""
        schedule = await self._store.tables.schedule()
        saved = await self._store.database.fact("clock")
        self.clock.stop(max([*(since for _, since, _ in schedule), saved or 0]) or None)
        for table_id, _, due in schedule:
            self._wake_at(table_id, due)
        self._chores.every(CLOCK_SAVED_EVERY, self._save_clock)

    async def close(self) -> None:
        await self._chores.close()
        self.thinkers.close()
        await self._save_clock()

    async def get(self, table_id: str) -> Table:
        if table := self._open.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    def forget(self, table_id: str) -> None:
        """Drop the copy in memory of a table whose stored rows were changed directly."""
        self._open.pop(table_id, None)
        self._closed.pop(table_id, None)

    def scene(self, table: Table, viewer: Seat | None = None) -> Scene:
        timed = table.to_act is not None and table.to_act.playing
        return Scene.of(table, viewer, self.clock.on_the_wall(steps.deadline(table)) if timed else None)

    async def add(self, table: Table) -> Table:
        await self.make_way(table.channel_id, table.host_id)
        async with self._lock(f"server {table.guild_id}"), self._lock(table.id):
            if len(await self._store.tables.active_in_server(table.guild_id)) >= limits.TABLES_A_SERVER:
                raise Refusal("too-many-tables", most=limits.TABLES_A_SERVER)
            return await self._commit(None, replace(table, since=self.clock.now()))

    async def make_way(self, channel_id: int, user_id: int) -> None:
        """Close the channel's lobby if it is idle, or if nobody but this person is in it."""

        def give_way(table: Table) -> Table:
            idle = self.clock.now() - table.since >= limits.LOBBY_IDLE_AFTER
            alone = all(one.user_id == user_id for one in table.people)
            return play.expire(table) if table.status == "lobby" and (idle or alone) else table

        if table_id := await self._store.tables.holding(channel_id):
            await self.change_if_open(table_id, give_way)

    async def change(self, table_id: str, change: Callable[[Table], Table]) -> Table:
        """The table once the change is on disk. Raises `Refusal`, and then nothing has changed."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            if before.closed:
                raise Refusal("closed")
            after = change(before)
            if after == before:
                return before
            since = self.clock.now() if steps.wait_begins_anew(before, after) else before.since
            return await self._commit(before, replace(after, version=before.version + 1, since=since))

    async def change_if_open(self, table_id: str, change: Callable[[Table], Table]) -> Table:
        try:
            return await self.change(table_id, change)
        except Refusal as refusal:
            if refusal.code != "closed":
                raise
            return await self.get(table_id)

    async def step(self, table: Table) -> Step | None:
        user_id = table.to_act.user_id if table.to_act else None
        lone_card = user_id is not None and (await self._store.choices.preferences(user_id)).lone_card
        return steps.next_step(table, self._pause, lone_card)

    def reconsider(self, table_id: str) -> None:
        """Look at the table now: something outside it has changed what is due."""
        self._wake_in(table_id, 0)

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: str) -> Table:
        table = (
            self._open.get(table_id) or self._closed.get(table_id) or await self._store.tables.load(table_id)
        )
        if table is None:
            raise Refusal("unknown-button")
        self._keep(table)
        return table

    def _keep(self, table: Table) -> None:
        self.forget(table.id)
        (self._closed if table.closed else self._open)[table.id] = table

    async def _commit(self, before: Table | None, after: Table) -> Table:
        step = await self.step(after)
        try:
            await self._store.tables.save(before, after, step.due if step else None, self.clock.wall())
        except StorageTrouble:
            self._grace_until = self.clock.now() + GRACE_AFTER_TROUBLE
            raise
        self._keep(after)
        if step is None:
            self._chores.cancel(after.id)
        elif step.kind == "computer":
            # It thinks during the pause, so that a hard choice takes no longer than none.
            self._wake_in(after.id, 0)
        else:
            self._wake_at(after.id, step.due)
        self.on_change(after)
        return after

    def _wake_at(self, table_id: str, due: float) -> None:
        self._wake_in(table_id, due - self.clock.now())

    def _wake_in(self, table_id: str, seconds: float) -> None:
        if seconds > 0:
            self._chores.later(table_id, seconds, lambda: self._chores.start(self._wake(table_id)))
        else:
            self._chores.cancel(table_id)
            self._chores.start(self._wake(table_id))

    async def _wake(self, table_id: str) -> None:
        try:
            await self._take_step(await self.get(table_id))
        except StorageTrouble:
            self._wake_in(table_id, RETRY_AFTER)
        except Exception:
            log.exception("Table %s could not go on", table_id)
            self._wake_in(table_id, limits.MINUTE)

    async def _take_step(self, table: Table) -> None:
        step = await self.step(table)
        if step is None or await self.get(table.id) is not table:
            return self.reconsider(table.id) if step else None
        due = max(step.due, self._grace_until) if step.kind == "clock" else step.due
        if not self.clock.running:
            return self._wake_in(table.id, max(due - self.clock.now(), 1))
        if step.kind != "computer" and due > self.clock.now() + TIMER_SLACK:
            return self._wake_at(table.id, due)
        change = await self._decide(table, step)
        if (rest_of_pause := min(due - self.clock.now(), self._pause)) > TIMER_SLACK:
            await asyncio.sleep(rest_of_pause)
        # Whatever changed the table in the meantime has set its next timer, and this step is void.
        await self.change_if_open(table.id, lambda now: change(now) if now.version == table.version else now)
        return None

    async def _decide(self, table: Table, step: Step) -> Callable[[Table], Table]:
        if step.kind == "expire":
            return play.expire
        if step.kind == "deal":
            return lambda table: play.deal(table, self.rng)
        player, maker = table.to_act, step.kind
        assert player is not None and table.play is not None
        # A search that outlasted the pause would hold up the table, and show that there was a choice.
        patience = self._pause if self._pause >= SHORTEST_SEARCH else MOVE_PATIENCE
        view, seed = table.play.round.view(player.seat), self.rng.getrandbits(32)
        move = step.move or await self.thinkers.move(table.setup.game, view, player.level, seed, patience)
        return lambda table: play.make(table, move, maker)

    async def _save_clock(self) -> None:
        with suppress(StorageTrouble):
            await self._store.database.set_fact("clock", self.clock.now())

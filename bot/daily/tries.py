"""Today's deal, and each person's one try at it, which lasts until the day ends."""

import hmac
import secrets
from dataclasses import replace
from random import Random

from bot.daily.picking import pick
from bot.model.daily import OPPONENTS, DailyDeal, PickedDeal
from bot.model.kind import DAILY, Purpose
from bot.model.player import Player
from bot.model.preferences import Language
from bot.model.refusal import Refusal
from bot.model.setup import Setup
from bot.model.table import Table
from bot.runtime.locks import KeyedLocks
from bot.runtime.reconciler import Reconciler, until
from bot.runtime.workers import WORKER_ERRORS
from bot.store import Store
from bot.tables import play
from bot.tables.computers import Computers
from bot.tables.private import private_table
from bot.tables.room import Room, TableChanged
from engine.game import AnyGame, Deal, Seat


class Tries:
    def __init__(self, room: Room, store: Store, computers: Computers, rng: Random) -> None:
        self._room = room
        self._wall = room.clock.wall
        self._stored = store.daily.deals
        self._choices = store.choices
        self._computers = computers
        self._rng = rng
        self._opening = KeyedLocks()
        self._days: Reconciler[None] = Reconciler(lambda _: "Closing the daily deal", self._close_days)
        self._next_end = float("inf")
        store.events.on(TableChanged, self._changed)

    async def start(self) -> None:
        self._days.wake(None)

    async def close(self) -> None:
        await self._days.close()

    async def open(
        self, guild_id: int, channel_id: int, game: AnyGame, person: Player, language: Language | None = None
    ) -> Table:
        """The person's table for today, whether it is new, under way or finished."""
        assert person.user_id is not None
        async with self._opening((guild_id, game.name)):
            deal = await self._todays(guild_id, game)
            table_id = _table_id(deal, person.user_id)
            if not await self._stored.has_table(table_id):
                await self._stored.add_try(deal, table_id)
                table = try_table("daily", guild_id, channel_id, person, deal)
                await self._room.add(replace(table, id=table_id, language=language))
        table = await self._room.get(table_id)
        if table.player(person.user_id) is None or table.status == "stopped":
            raise Refusal("daily-tried", when=f"<t:{int(deal.day.ends_at)}:R>")
        return table

    async def _todays(self, guild_id: int, game: AnyGame) -> DailyDeal:
        day = await self._stored.today(guild_id, game.name, self._wall())
        if deal := await self._stored.on(guild_id, game.name, day.date):
            return deal
        setup = await self._choices.setup(guild_id, game)
        cards, seat = await picked(self._computers, setup, self._rng)
        day = await self._stored.today(guild_id, game.name, self._wall())
        await self._stored.note_days_off(guild_id, game.name, day.date, self._wall())
        await self._stored.add(guild_id, day, setup, cards, seat, secrets.token_bytes(32))
        return await self._todays(guild_id, game)

    def _changed(self, event: TableChanged) -> None:
        """A new try may be the next to end, and a move after the end means that the timer is late."""
        if event.after.kind is DAILY and (event.before is None or self._wall() >= self._next_end):
            self._days.wake(None)

    async def _close_days(self, _key: None) -> float | None:
        now = self._wall()
        for table_id in await self._stored.overdue(now):
            await self._room.change_if_open(table_id, play.expire)
        end = await self._stored.close_days(now)
        self._next_end = end or float("inf")
        return None if end is None else until(end, now)


async def picked(computers: Computers, setup: Setup, rng: Random) -> tuple[Deal, Seat]:
    try:
        return await computers.work(pick, setup.game, setup.rules, rng.getrandbits(256))
    except WORKER_ERRORS:
        raise Refusal("daily-not-dealt") from None


def try_table(purpose: Purpose, guild_id: int, channel_id: int, person: Player, deal: PickedDeal) -> Table:
    return private_table(
        purpose,
        guild_id,
        channel_id,
        person,
        setup=deal.setup,
        deal=deal.deal,
        seat=deal.seat,
        level=OPPONENTS,
    )


def _table_id(deal: DailyDeal, user_id: int) -> str:
    """The id is the same all day, so not even erasure gives a second try. Without the secret it names nobody."""
    if deal.secret is None:  # the day has just been closed, or the system's time has been set back
        raise Refusal("daily-not-dealt")
    return hmac.new(deal.secret, str(user_id).encode(), "sha256").hexdigest()[:16]

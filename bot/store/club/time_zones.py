"""Each server's time zone, in which its days, weeks and months begin."""

from zoneinfo import ZoneInfo

from bot.model.time_zone import DEFAULT_ZONE
from bot.store.club.recount_requests import ASK_FOR_RECOUNT
from bot.store.database import Database
from bot.store.rows import Read
from engine.games import GAMES


async def zone_of(read: Read, guild_id: int) -> ZoneInfo:
    rows = await read("SELECT name FROM time_zones WHERE guild_id = ?", (guild_id,))
    return ZoneInfo(next((name for (name,) in rows), DEFAULT_ZONE))


class TimeZones:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> ZoneInfo:
        """UTC until a manager has chosen."""
        return await zone_of(self._database.rows, guild_id)

    async def set(self, guild_id: int, zone: ZoneInfo) -> None:
        """The boards for the week and the month follow once the recounts that this asks for are done."""
        async with self._database.transaction() as db:
            if zone.key != (await zone_of(db.execute_fetchall, guild_id)).key:
                await db.execute("INSERT OR REPLACE INTO time_zones VALUES (?, ?)", (guild_id, zone.key))
                await db.executemany(ASK_FOR_RECOUNT, [(guild_id, game) for game in GAMES])

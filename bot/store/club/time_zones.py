"""Each server's time zone, in which its days, weeks and months begin."""

from sqlite3 import Connection
from zoneinfo import ZoneInfo

from bot.model.events import RecountAsked, SettingsChanged
from bot.store.club.recounts import ASK_FOR_RECOUNT
from bot.store.database import Database, insert
from bot.store.rows import ZONE, zone_of
from engine.games import GAMES


class TimeZones:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> ZoneInfo:
        """The server's zone, which is UTC until one has been confirmed."""
        ((name,),) = await self._database.rows(ZONE, (guild_id,))
        return ZoneInfo(name)

    async def is_confirmed(self, guild_id: int) -> bool:
        return (
            await self._database.row("SELECT 1 FROM time_zones WHERE guild_id = ?", (guild_id,)) is not None
        )

    async def set(self, guild_id: int, zone: ZoneInfo) -> None:
        """Store the zone, and ask for the recounts that move the week's and the month's boards into it."""

        def write(db: Connection) -> None:
            if zone.key != zone_of(db, guild_id).key:
                db.executemany(ASK_FOR_RECOUNT, [(guild_id, game) for game in GAMES])
            db.execute(insert("time_zones", ("guild_id", "name"), "REPLACE"), (guild_id, zone.key))

        await self._database.run(write)
        self._database.events.emit(RecountAsked(guild_id))
        self._database.events.emit(SettingsChanged(guild_id))

"""Saving tables and finding them."""

import sqlite3

from bot.model.refusal import Refusal
from bot.model.table import Play, Table
from bot.store import changes, loading
from bot.store.database import Database
from bot.store.loading import SET_ASIDE

PUBLIC = "purpose IS NULL"


class StoredTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Table | None, after: Table, due: float | None, at: float) -> None:
        """Commit one change, whole. Raises `Refusal`, and then nothing is stored."""
        try:
            if before is None:
                await self._database.run(changes.write_new, after, due, at)
            else:
                await self._database.run(changes.write_change, before, after, due, at)
        except sqlite3.IntegrityError as error:
            if "tables.channel_id" in str(error):
                raise Refusal("channel-busy") from None
            raise

    async def load(self, table_id: str) -> Table | None:
        """Raises `DamagedTable`."""
        return await loading.table(self._database.rows, table_id)

    async def finished_round(self, table: Table, round_number: int) -> Play | None:
        """Raises `DamagedTable`."""
        return await loading.finished_round(self._database.rows, table, round_number)

    async def set_aside(self, table_id: str, at: float) -> bool:
        """Close a damaged table with no result, and keep its rows. False if it was not open."""
        closing = "UPDATE tables SET status = ?, closed_at = ?, due = NULL WHERE id = ? AND closed_at IS NULL"
        return await self._database.run(
            lambda db: db.execute(closing, (SET_ASIDE, at, table_id)).rowcount > 0
        )

    async def holding(self, channel_id: int) -> str | None:
        """The lobby or match that has the channel."""
        found = await self._ids(
            f"channel_id = ? AND status IN ('lobby', 'playing') AND {PUBLIC} AND parent_id IS NOT channel_id",
            channel_id,
        )
        return found[0] if found else None

    async def last_ended_in(self, channel_id: int, user_id: int) -> str | None:
        """The match that closed there last, of the public ones and this person's private ones.

        One that was abandoned, and closed by itself later, does not count.
        """
        found = await self._ids(
            "channel_id = ? AND status IN ('finished', 'stopped') AND moves > 0"
            f" AND ({PUBLIC} OR purpose = 'match' AND host_id = ?) ORDER BY closed_at DESC LIMIT 1",
            channel_id,
            user_id,
        )
        return found[0] if found else None

    async def open_in_channel(self, channel_id: int) -> list[str]:
        """The channel's open public tables, newest first."""
        return await self._ids(
            f"channel_id = ? AND closed_at IS NULL AND {PUBLIC} ORDER BY opened_at DESC", channel_id
        )

    async def is_succeeded(self, closed: Table) -> bool:
        """Whether a public table that opened after this one closed now has its channel."""
        later = await self._ids(
            f"channel_id = ?1 AND parent_id IS NOT ?1 AND closed_at IS NULL AND {PUBLIC}"
            " AND opened_at >= (SELECT closed_at FROM tables WHERE id = ?2)",
            closed.channel_id,
            closed.id,
        )
        return bool(later)

    async def open_around(self, channel_id: int) -> list[str]:
        """The tables in the channel, and those in threads that a line there leads to."""
        return await self._ids(
            f"(channel_id = ?1 OR parent_id = ?1) AND closed_at IS NULL AND {PUBLIC}", channel_id
        )

    async def opened_after(self, closed: Table, channel_id: int, user_id: int) -> list[str]:
        """The person's lobbies and matches of the same game that have opened since, near either channel."""
        return await self._ids(
            f"guild_id = ?1 AND closed_at IS NULL AND status IN ('lobby', 'playing') AND {PUBLIC} AND game = ?2"
            " AND (channel_id IN (?3, ?4) OR parent_id IN (?3, ?4))"
            " AND opened_at >= (SELECT closed_at FROM tables WHERE id = ?5)"
            " AND EXISTS (SELECT 1 FROM players WHERE table_id = id AND user_id = ?6)",
            closed.guild_id,
            closed.setup.game.name,
            closed.channel_id,
            channel_id,
            closed.id,
            user_id,
        )

    async def open_in_server(self, guild_id: int) -> list[str]:
        return await self._ids("guild_id = ? AND closed_at IS NULL", guild_id)

    async def active_in_server(self, guild_id: int) -> list[str]:
        return await self._ids(
            f"guild_id = ? AND closed_at IS NULL AND status IN ('lobby', 'playing') AND {PUBLIC}", guild_id
        )

    async def private_of(self, user_id: int) -> list[str]:
        """The person's open private tables on every server, newest first."""
        return await self._ids(
            "host_id = ? AND purpose IS NOT NULL AND closed_at IS NULL ORDER BY rowid DESC", user_id
        )

    async def open_with_any(self, user_ids: list[int], guild_id: int) -> list[str]:
        theirs = f"user_id IN ({', '.join('?' * len(user_ids))})"
        return await self._ids(
            f"guild_id = ? AND closed_at IS NULL AND EXISTS (SELECT 1 FROM players WHERE table_id = id AND {theirs})",
            guild_id,
            *user_ids,
        )

    async def channels_of(self, user_id: int) -> list[int]:
        """Every channel in which the person has had a place at a table."""
        return await self._database.column(
            f"SELECT DISTINCT channel_id FROM players JOIN tables ON id = table_id WHERE user_id = ? AND {PUBLIC}",
            (user_id,),
        )

    async def schedule(self) -> list[tuple[str, float]]:
        """Each open table's id, and when the bot next acts there by itself."""
        rows = await self._database.rows("SELECT id, due FROM tables WHERE closed_at IS NULL")
        return [(row["id"], row["due"]) for row in rows]

    async def _ids(self, condition: str, *values: int | str) -> list[str]:
        return await self._database.column(f"SELECT id FROM tables WHERE {condition}", values)

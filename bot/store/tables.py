"""Saving tables, finding them, and loading them by replay."""

import sqlite3
from dataclasses import replace
from itertools import groupby

from bot.model.refusal import Refusal
from bot.model.setup import Setup
from bot.model.table import Play, Table
from bot.store import changes
from bot.store.database import Database
from bot.store.rows import play_from, player_from, setup_from
from engine.match import Match


class StoredTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Table | None, after: Table, due: float | None, at: float) -> None:
        """Commit one change, whole. Raises `Refusal`, and then nothing is stored."""
        if before and (statements := changes.plain_move(before, after, due, at)):
            await self._database.write_all(statements)
            return
        try:
            async with self._database.transaction() as db:
                if before is None:
                    await changes.write_new(db, after, due, at)
                else:
                    await changes.write_change(db, before, after, due, at)
        except sqlite3.IntegrityError as error:
            if "tables.channel_id" in str(error):
                raise Refusal("channel-busy") from None
            raise

    async def load(self, table_id: str) -> Table | None:
        row = await self._database.row("SELECT * FROM tables WHERE id = ?", (table_id,))
        if row is None:
            return None
        rows = await self._database.rows(
            "SELECT * FROM players WHERE table_id = ? ORDER BY position", (table_id,)
        )
        players = [player_from(player) for player in rows]
        bench = tuple(one for one in players if one.presence in ("waiting", "replaced"))
        table = Table(
            setup=setup_from(row),
            seats=tuple(players[: len(players) - len(bench)]),
            bench=bench,
            **{
                column: row[column]
                for column in (
                    "id",
                    "guild_id",
                    "channel_id",
                    "host_id",
                    "status",
                    "moves",
                    "version",
                    "since",
                )
            },
        )
        deals = await self._database.rows(
            "SELECT * FROM deals WHERE table_id = ? ORDER BY number", (table_id,)
        )
        if not deals:
            return table
        return replace(
            table, match=await self._match(table, deals), play=await self._play(table.setup, deals[-1])
        )

    async def finished_round(self, table: Table, round_number: int) -> Play | None:
        if not 1 <= round_number <= len(table.sheet):
            return None
        deal = await self._database.row(
            "SELECT * FROM deals WHERE table_id = ? AND round_number = ? ORDER BY number DESC LIMIT 1",
            (table.id, round_number),
        )
        return await self._play(table.setup, deal) if deal else None

    async def holding(self, channel_id: int) -> str | None:
        """The lobby or match that has the channel."""
        found = await self._ids("channel_id = ? AND status IN ('lobby', 'playing')", channel_id)
        return found[0] if found else None

    async def latest_in(self, channel_id: int) -> str | None:
        found = await self._ids("channel_id = ? ORDER BY opened_at DESC, rowid DESC LIMIT 1", channel_id)
        return found[0] if found else None

    async def open_in_channel(self, channel_id: int) -> list[str]:
        """Newest first."""
        return await self._ids("channel_id = ? AND closed_at IS NULL ORDER BY opened_at DESC", channel_id)

    async def open_in_server(self, guild_id: int) -> list[str]:
        return await self._ids("guild_id = ? AND closed_at IS NULL", guild_id)

    async def active_in_server(self, guild_id: int) -> list[str]:
        return await self._ids(
            "guild_id = ? AND closed_at IS NULL AND status IN ('lobby', 'playing')", guild_id
        )

    async def open_with(self, user_id: int, guild_id: int, game: str) -> list[str]:
        """The person's tables on a server, latest move first."""
        return await self._ids(
            "guild_id = ? AND closed_at IS NULL AND game = ?"
            " AND EXISTS (SELECT 1 FROM players WHERE table_id = id AND user_id = ?) ORDER BY since DESC",
            guild_id,
            game,
            user_id,
        )

    async def schedule(self) -> list[tuple[str, float, float]]:
        """Each open table's id, `since` and `due`."""
        rows = await self._database.rows("SELECT id, since, due FROM tables WHERE closed_at IS NULL")
        return [(row["id"], row["since"], row["due"]) for row in rows]

    async def _ids(self, condition: str, *values: int | str) -> list[str]:
        return [
            row[0] for row in await self._database.rows(f"SELECT id FROM tables WHERE {condition}", values)
        ]

    async def _match(self, table: Table, deals: list[sqlite3.Row]) -> Match:
        rows = await self._database.rows(
            "SELECT round_number, score FROM scores WHERE table_id = ? ORDER BY round_number, seat",
            (table.id,),
        )
        match = Match(table.setup.game, len(table.seats), table.setup.length, deals[0]["dealer"])
        for _, scores in groupby(rows, key=lambda row: row["round_number"]):
            match = match.after(tuple(row["score"] for row in scores))
        void = sum(deal["round_number"] > len(match.sheet) and deal["ended_at"] is not None for deal in deals)
        return replace(match, void_in_a_row=void)

    async def _play(self, setup: Setup, deal: sqlite3.Row) -> Play:
        moves = await self._database.rows(
            "SELECT seat, move, maker FROM moves WHERE table_id = ? AND deal = ? ORDER BY number",
            (deal["table_id"], deal["number"]),
        )
        return play_from(setup, deal, moves)

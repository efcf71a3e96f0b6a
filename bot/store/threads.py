"""The threads that the bot has opened for tables, and the titles that it has yet to bring up to date."""

from collections.abc import Iterable

from bot.store.database import Database

ASK_TO_RENAME = "INSERT OR IGNORE INTO threads_to_rename (thread_id) VALUES (?)"


class StoredThreads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest_table(self, thread_id: int) -> str | None:
        """The table of which the thread's title and the line that leads to it tell."""
        row = await self._database.row(
            "SELECT id FROM tables WHERE channel_id = ?1 AND parent_id != ?1 ORDER BY rowid DESC",
            (thread_id,),
        )
        return row[0] if row else None

    async def opened_for(self, host_id: int, parent_id: int, since: float) -> int:
        """How many threads this host's tables have had under the channel since that Unix time."""
        rows = await self._database.rows(
            "SELECT DISTINCT channel_id FROM tables WHERE parent_id = ? AND opened_at > ? AND host_id = ?",
            (parent_id, since, host_id),
        )
        return len(rows)

    async def to_rename(self) -> list[int]:
        return await self._database.column("SELECT thread_id FROM threads_to_rename")

    async def ask_to_rename(self, thread_ids: Iterable[int]) -> None:
        await self._database.write_all((ASK_TO_RENAME, (thread_id,)) for thread_id in thread_ids)

    async def renamed(self, thread_id: int) -> None:
        await self._database.write("DELETE FROM threads_to_rename WHERE thread_id = ?", (thread_id,))

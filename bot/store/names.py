"""Keeping people's names as Discord shows them now. Only those who have sat at a table or been challenged have one."""

import json
from collections.abc import AsyncIterator, Iterable
from sqlite3 import Connection

from cachetools import LRUCache

from bot.model.names import Named, likeness, told_apart
from bot.store.database import Database

CACHED = 20_000
NAMED_AT_ONCE = 500

Renamed = dict[int, str]
"""The new name of each person whose name has changed."""


class Names:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored: LRUCache[tuple[int, int], Named | None] = LRUCache(CACHED)

    async def stored(self, guild_id: int, user_id: int) -> Named | None:
        key = user_id, guild_id
        if key in self._stored:
            return self._stored[key]
        row = await self._database.row(
            "SELECT user_id, display, handle FROM names WHERE user_id = ? AND guild_id = ?", key
        )
        return self._stored.setdefault(key, Named(*row) if row else None)

    async def shown(self, guild_id: int, user_id: int) -> str | None:
        row = await self._database.row(
            "SELECT shown FROM names WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)
        )
        return row[0] if row else None

    async def save(self, guild_id: int, named: Named) -> Renamed:
        """Store the name, on the boards and at closed tables too. The caller must rename at the open tables."""
        renamed = await self._database.run(_save, guild_id, named)
        self._stored[named.user_id, guild_id] = named
        return renamed

    async def take_in_earlier(self) -> AsyncIterator[tuple[int, Renamed]]:
        """Tell apart the names that a migration brought in. Yields each server with what changed there."""
        while await self._database.row("SELECT 1 FROM names WHERE likeness IS NULL LIMIT 1"):
            for change in await self._database.run(_take_in_some):
                yield change

    async def erase(self, user_id: int) -> None:
        await self._database.write("DELETE FROM names WHERE user_id = ?", (user_id,))
        for key in [key for key in self._stored if key[0] == user_id]:
            del self._stored[key]


async def shown_names(database: Database, guild_id: int, user_ids: Iterable[int]) -> dict[int, str]:
    rows = await database.rows(
        "SELECT user_id, shown FROM names WHERE user_id IN (SELECT value FROM json_each(?)) AND guild_id = ?",
        (json.dumps(list(user_ids)), guild_id),
    )
    return {row[0]: row[1] for row in rows}


def _save(db: Connection, guild_id: int, named: Named) -> Renamed:
    before = db.execute(
        "SELECT likeness FROM names WHERE user_id = ? AND guild_id = ?", (named.user_id, guild_id)
    ).fetchall()
    db.execute(
        "INSERT INTO names (guild_id, user_id, display, handle, likeness, shown) VALUES (?, ?, ?, ?, ?, '')"
        " ON CONFLICT DO UPDATE SET (display, handle, likeness)"
        " = (excluded.display, excluded.handle, excluded.likeness)",
        (guild_id, *named, likeness(named.display)),
    )
    renamed: Renamed = {}
    for alike in {likeness(named.display), *(row[0] for row in before)}:
        renamed |= _tell_apart(db, guild_id, alike)
    return renamed


def _take_in_some(db: Connection) -> list[tuple[int, Renamed]]:
    changes = []
    for guild_id, user_id, display in db.execute(
        f"SELECT guild_id, user_id, display FROM names WHERE likeness IS NULL LIMIT {NAMED_AT_ONCE}"
    ).fetchall():
        alike = likeness(display)
        db.execute(
            "UPDATE names SET likeness = ? WHERE user_id = ? AND guild_id = ?", (alike, user_id, guild_id)
        )
        changes.append((guild_id, _tell_apart(db, guild_id, alike)))
    return changes


def _tell_apart(db: Connection, guild_id: int, alike: str) -> Renamed:
    rows = db.execute(
        "SELECT user_id, display, handle, shown FROM names WHERE likeness = ? AND guild_id = ?",
        (alike, guild_id),
    ).fetchall()
    names = told_apart([Named(*row[:3]) for row in rows])
    renamed = {user_id: names[user_id] for user_id, *_, shown in rows if names[user_id] != shown}
    values = [{"name": name, "user": user_id, "guild": guild_id} for user_id, name in renamed.items()]
    for statement in (
        "UPDATE names SET shown = :name WHERE user_id = :user AND guild_id = :guild",
        "UPDATE members SET name = :name WHERE user_id = :user AND guild_id = :guild",
        "UPDATE players SET name = :name WHERE user_id = :user"
        " AND EXISTS (SELECT 1 FROM tables WHERE id = table_id AND guild_id = :guild AND closed_at IS NOT NULL)",
    ):
        db.executemany(statement, values)
    return renamed

"""People's preferences and servers' defaults. Every frame reads them, so they are cached."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from cachetools import LRUCache

from bot.model.preferences import Language, Preferences
from bot.model.setup import Setup
from bot.store.database import Database
from bot.store.rows import setup_columns, setup_from
from engine.game import AnyGame

CACHED = 10_000


class Choices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._preferences: LRUCache[int, Preferences] = LRUCache(CACHED)
        self._languages: LRUCache[int, Language | None] = LRUCache(CACHED)
        self._changing = asyncio.Lock()

    async def preferences(self, user_id: int) -> Preferences:
        if user_id in self._preferences:
            return self._preferences[user_id]
        row = await self._database.row("SELECT * FROM preferences WHERE user_id = ?", (user_id,))
        found = Preferences()
        if row:
            switches = {name: bool(row[name]) for name in ("text_only", "four_colour", "lone_card", "dms")}
            found = Preferences(language=row["language"], nudge=row["nudge"], **switches)
        # A change that was saved during the read is the newer.
        return self._preferences.setdefault(user_id, found)

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        if preferences == Preferences():
            await self._database.write("DELETE FROM preferences WHERE user_id = ?", (user_id,))
        else:
            await self._database.write(
                "INSERT OR REPLACE INTO preferences"
                " VALUES (:user_id, :language, :text_only, :four_colour, :nudge, :lone_card, :dms)",
                {"user_id": user_id, **asdict(preferences)},
            )
        self._preferences[user_id] = preferences

    async def prefer(self, user_id: int, **changes: Any) -> None:
        """Change some preferences. Two changes made at once both hold."""
        async with self._changing:
            await self.set_preferences(user_id, replace(await self.preferences(user_id), **changes))

    async def language(self, guild_id: int) -> Language | None:
        """None until the server's first table."""
        if guild_id in self._languages:
            return self._languages[guild_id]
        row = await self._database.row("SELECT language FROM servers WHERE guild_id = ?", (guild_id,))
        return self._languages.setdefault(guild_id, row[0] if row else None)

    async def set_language(self, guild_id: int, language: Language) -> None:
        await self._database.write("INSERT OR REPLACE INTO servers VALUES (?, ?)", (guild_id, language))
        self._languages[guild_id] = language

    async def setup(self, guild_id: int, game: AnyGame) -> Setup:
        """What the server's new tables of this game start from."""
        row = await self._database.row(
            "SELECT *, 0 AS practice FROM server_setups WHERE guild_id = ? AND game = ?",
            (guild_id, game.name),
        )
        return setup_from(row) if row else Setup.usual(game)

    async def change_setup(self, guild_id: int, game: AnyGame, change: Callable[[Setup], Setup]) -> None:
        async with self._changing:
            await self.set_setup(guild_id, change(await self.setup(guild_id, game)))

    async def set_setup(self, guild_id: int, setup: Setup) -> None:
        await self._database.write(
            "INSERT OR REPLACE INTO server_setups VALUES (:guild_id, :game, :rules, :rounds, :target, :pace)",
            {"guild_id": guild_id, **setup_columns(setup)},
        )

"""Which language a message is in."""

from bot.locales import Words
from bot.model.preferences import Language
from bot.model.table import Table
from bot.store.choices import Choices


class Languages:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices

    async def at_table(self, table: Table, reader_id: int | None = None) -> Words:
        """For every message of a table. Without a reader, for those that everyone sees."""
        return await self._for_reader(await self._choices.language_at(table), reader_id)

    async def on_server(self, guild_id: int, reader_id: int | None = None) -> Words:
        """The server's language, unless the reader has chosen another."""
        return await self._for_reader(await self._choices.language(guild_id) or "en", reader_id)

    async def _for_reader(self, public: Language, reader_id: int | None) -> Words:
        chosen = (await self._choices.preferences(reader_id)).language if reader_id else None
        return Words(chosen or public, public)

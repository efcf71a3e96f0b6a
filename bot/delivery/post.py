"""What every message of a table needs in order to be kept up to date."""

from dataclasses import dataclass

from bot.delivery.channels import Channels
from bot.delivery.scroll import Scroll
from bot.locales import Words
from bot.store import Store
from bot.tables.room import Room
from bot.tables.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Post:
    room: Room
    store: Store
    channels: Channels
    scroll: Scroll
    tasks: Tasks

    async def words(self, guild_id: int, user_id: int | None = None) -> Words:
        """The server's language, unless the reader has chosen another."""
        chosen = (await self.store.choices.preferences(user_id)).language if user_id else None
        return Words(chosen or await self.store.choices.language(guild_id) or "en")

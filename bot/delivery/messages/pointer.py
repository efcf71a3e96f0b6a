"""The answer to a mention of the bot, which points to the front door."""

from cachetools import TTLCache

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.servers import Servers
from bot.model.events import BotMentioned
from bot.model.limits import MINUTE
from bot.runtime.clock import Clock
from bot.screens.door.front import pointer
from bot.store import Store
from bot.store.placements import Placement

ONCE_A_CHANNEL_IN = 10 * MINUTE
CHANNELS_REMEMBERED = 2000


class Pointer(MessageKind):
    """Its subject is the message that mentioned the bot. An answer that a restart has cut off is dropped."""

    name = "pointer"

    def __init__(
        self, keeper: Keeper, store: Store, clock: Clock, languages: Languages, servers: Servers
    ) -> None:
        self._keeper = keeper
        self._store = store
        self._languages = languages
        self._servers = servers
        self._answered: TTLCache[int, str] = TTLCache(CHANNELS_REMEMBERED, ONCE_A_CHANNEL_IN, clock.wall)
        """Each channel in which a mention has lately been taken up, with that mention."""
        store.events.on(BotMentioned, self._mentioned)

    async def wanted(self, placement: Placement) -> Wanted:
        if self._answered.get(placement.channel_id) != placement.subject:
            return Wanted(last=True)
        door = await self._store.doors.of(placement.guild_id)
        if door and not self._servers.is_seen_from(door.channel_id, placement.channel_id):
            door = None
        return Wanted(pointer(await self._languages.words(placement.guild_id), door), last=True)

    async def _mentioned(self, event: BotMentioned) -> None:
        if event.channel_id not in self._answered and self._servers.can_post(event.channel_id):
            placement = Placement(self.name, str(event.message_id), event.guild_id, event.channel_id)
            self._answered[event.channel_id] = placement.subject
            await self._store.placements.add(placement)
            self._keeper.mark(placement.key, event.guild_id)

"""The front door, as it is posted once when the bot is added to a server."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.servers import Servers
from bot.model.events import LanguageChanged, ServersArrived, SettingsChanged
from bot.model.limits import DAY, MINUTE
from bot.model.setup import FIRST_GAME
from bot.runtime.clock import Clock
from bot.screens.door.front import front_door
from bot.store import Store
from bot.store.placements import MessageKey, Placement, StoredPlacements

OWED_FOR = 7 * DAY
"""A welcome that comes later would only puzzle. This also keeps a bot that has lost its database quiet."""
LOOKS_FOR_A_CHANNEL_EVERY = MINUTE


class Welcome(MessageKind):
    """Its subject is the server, and its edition is the time at which the bot was added.

    Discord has no event for being added while the bot is down, so that time is looked at whenever a server arrives.
    """

    name = "welcome"

    def __init__(
        self, keeper: Keeper, store: Store, clock: Clock, languages: Languages, servers: Servers
    ) -> None:
        self._keeper = keeper
        self._store = store
        self._clock = clock
        self._languages = languages
        self._servers = servers
        store.events.on(ServersArrived, self._arrived)
        keeper.mark_server_on(self, SettingsChanged, LanguageChanged)

    async def behind(self, stored: StoredPlacements) -> list[MessageKey]:
        return []  # every server arrives at login

    async def wanted(self, placement: Placement) -> Wanted:
        screen = front_door(await self._languages.words(placement.guild_id), FIRST_GAME)
        if (edition := await self._recent_addition(placement.guild_id)) not in (None, placement.edition):
            if channel_id := self._servers.welcome_channel(placement.guild_id):
                return Wanted(screen, channel_id=channel_id, edition=edition)
            return Wanted(again_in=LOOKS_FOR_A_CHANNEL_EVERY)
        door = await self._store.doors.of(placement.guild_id)
        if door and door.channel_id == placement.channel_id:  # the channel needs only the placed one
            return Wanted(withdraw=True)
        return Wanted(screen, "stays", may_post=False)

    async def _arrived(self, event: ServersArrived) -> None:
        for guild_id in [event.guild_id] if event.guild_id else self._servers.ids():
            new = Placement(self.name, str(guild_id), guild_id, channel_id=0)
            edition = await self._recent_addition(guild_id)
            if edition and edition != (await self._store.placements.load(new.key) or new).edition:
                await self._store.placements.add(new)
                self._keeper.mark(new.key, guild_id)

    async def _recent_addition(self, guild_id: int) -> str | None:
        """When the bot was added, as an edition. None if that was too long ago, or before welcomes existed."""
        added_at = self._servers.added_at(guild_id) or 0
        is_new = (
            added_at > self._clock.wall() - OWED_FOR and added_at > await self._store.doors.welcomes_from()
        )
        return str(int(added_at)) if is_new else None

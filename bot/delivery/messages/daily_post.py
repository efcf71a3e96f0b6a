"""Each day's invitation to the daily deal, with the day before's winner, where a manager has asked for it."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.faults import Fault
from bot.model.daily import ONE_DAY
from bot.model.events import SettingsChanged
from bot.runtime.clock import Clock
from bot.runtime.reconciler import until
from bot.screens.daily.post import invitation
from bot.store import Store
from bot.store.placements import Placement
from engine.games import GAMES


class DailyPostMessage(MessageKind):
    """Its subject is `<server>:<game>`, and its edition is the date."""

    name = "daily"

    def __init__(self, keeper: Keeper, store: Store, clock: Clock, languages: Languages) -> None:
        self._store = store
        self._clock = clock
        self._languages = languages
        keeper.mark_server_on(self, SettingsChanged)

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        if fault is Fault.CHANNEL_GONE:
            await self._store.daily.posts.channel_gone(channel_id)

    async def wanted(self, placement: Placement) -> Wanted:
        stored, guild_id = self._store.daily, placement.guild_id
        game = GAMES[placement.subject.partition(":")[2]]
        if (channel_id := (await stored.posts.of(guild_id, game)).channel_id) is None:
            return Wanted()
        day = await stored.deals.today(guild_id, game.name, now := self._clock.wall())
        again_in = until(day.ends_at, now)
        if day.date.isoformat() <= (placement.edition or ""):
            return Wanted(again_in=again_in)
        before = await stored.deals.on(guild_id, game.name, day.date - ONE_DAY)
        results = await stored.results.of_day(before) if before else None
        screen = invitation(await self._languages.words(guild_id), game, day, results)
        return Wanted(screen, channel_id=channel_id, edition=day.date.isoformat(), again_in=again_in)

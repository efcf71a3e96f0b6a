"""What the messages that go under a tournament's own have in common: its calls, and its series' league."""

from abc import abstractmethod
from typing import ClassVar

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.messages.tournament import TournamentMessage
from bot.locales import Words
from bot.model.limits import MINUTE
from bot.model.tournament import Tournament
from bot.runtime.clock import Clock
from bot.runtime.reconciler import until
from bot.store import Store
from bot.store.placements import Placement
from bot.tournaments.hall import Hall
from bot.tournaments.organising import without_barred

REMINDED_BEFORE = 30 * MINUTE


class NightMessage(MessageKind):
    """Its subject is a tournament. It is looked at after that tournament's own message, and so comes below it."""

    waits: ClassVar[float] = 0
    """The seconds between a look at the tournament's message and the look at this one."""

    def __init__(self, keeper: Keeper, store: Store, hall: Hall, clock: Clock, languages: Languages) -> None:
        self._store = store
        self._hall = hall
        self._clock = clock
        self._languages = languages
        keeper.mark_below(self, TournamentMessage, after=self.waits)

    @abstractmethod
    async def _of(self, words: Words, tournament: Tournament, placement: Placement) -> Wanted: ...

    async def wanted(self, placement: Placement) -> Wanted:
        tournament = await as_seated(self._store, self._hall, placement.subject)
        return await self._of(await self._languages.words(placement.guild_id), tournament, placement)

    def _until_reminder(self, tournament: Tournament, starts_at: float) -> float | None:
        """None once it is time. A sign-up that is posted shortly before its start is given half its time to fill."""
        now = self._clock.wall()
        notice = starts_at - now + self._clock.waited(tournament)
        due = starts_at - min(REMINDED_BEFORE, notice / 2)
        return until(due, now) if now < due else None


async def as_seated(store: Store, hall: Hall, tournament_id: str) -> Tournament:
    """The tournament without barred people, who stay on its sign-up until it starts."""
    tournament = await hall.get(tournament_id)
    return without_barred(tournament, await store.moderation.under(tournament.guild_id, "barred"))

"""A tournament's one public message, which is in turn its sign-up, standings and podium."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper, MessageVisited
from bot.delivery.messages.kind import MessageKind, Policy, Wanted
from bot.delivery.threads import Threads
from bot.delivery.transport.faults import Fault
from bot.model.events import LanguageChanged, NamesChanged, ThreadsTried
from bot.screens.tournament.standings import tournament_screen
from bot.store import Store
from bot.store.placements import MessageKey, Placement, StoredPlacements
from bot.tournaments.hall import Hall, TournamentChanged

NEW_SIGN_UP_WAITS = 15
"""Seconds in which the command's answer becomes the sign-up's message, or last week's podium and league are posted."""


def tournament_key(tournament_id: str) -> MessageKey:
    return MessageKey(TournamentMessage.name, tournament_id)


class TournamentMessage(MessageKind):
    """Its edits and the opening of its threads go by turns. Discord may count both against one limit of the
    channel's, which discord.py learns route by route."""

    name = "tournament"

    def __init__(
        self, keeper: Keeper, store: Store, hall: Hall, languages: Languages, threads: Threads
    ) -> None:
        self._store = store
        self._hall = hall
        self._languages = languages
        self._threads = threads
        store.events.on(
            TournamentChanged,
            lambda event: keeper.mark(
                tournament_key(event.after.id), after=0 if event.after.version else NEW_SIGN_UP_WAITS
            ),
        )
        store.events.on(ThreadsTried, lambda event: keeper.mark(tournament_key(event.tournament_id)))
        store.events.on(
            MessageVisited,
            lambda event: threads.open_for_tournament(event.key.subject),
            when=lambda event: event.key.kind == self.name,
        )
        keeper.mark_server_on(self, LanguageChanged, NamesChanged)

    async def behind(self, stored: StoredPlacements) -> list[MessageKey]:
        return await stored.tournaments_behind()

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        if fault is Fault.CHANNEL_GONE:
            await self._hall.cancel(subject)

    async def wanted(self, placement: Placement) -> Wanted:
        if self._threads.is_opening(placement.subject):
            return Wanted()
        tournament = await self._hall.get(placement.subject)
        screen = tournament_screen(
            (await self._languages.words(tournament.guild_id)).about(tournament.setup.game.name),
            await self._store.tournaments.bulletin(tournament),
            self._hall.deadline(tournament),
            self._threads.is_delayed(tournament.id),
        )
        policy: Policy = (
            "anew" if tournament.ending == "finished" else "follows" if tournament.stages else "stays"
        )
        # A sign-up that came to nothing is not worth a new message.
        may_post = bool(tournament.stages) or not tournament.ending
        return Wanted(screen, policy, may_post, version=tournament.version, last=tournament.phase == "closed")

"""The podium of a season that a manager has ended."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.model.events import StandingsChanged
from bot.model.leaderboard import Board
from bot.screens.club.podium import podium
from bot.store import Store
from bot.store.placements import Placement


class SeasonPodium(MessageKind):
    """Its subject is `<server>:<game>:<season>`."""

    name = "podium"

    def __init__(self, keeper: Keeper, store: Store, languages: Languages) -> None:
        self._standings = store.standings
        self._languages = languages
        keeper.mark_server_on(self, StandingsChanged)

    async def wanted(self, placement: Placement) -> Wanted:
        _, game, season = placement.subject.split(":")
        board = Board(placement.guild_id, game, int(season))
        if placement.message_id or (best := await self._standings.best_of(board)) is None:
            return Wanted(last=True)
        words = (await self._languages.words(placement.guild_id)).about(game)
        return Wanted(podium(words, best, await self._standings.under_way(board)), last=True)

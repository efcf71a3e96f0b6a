"""A leaderboard or a league that a manager has placed in a channel."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.faults import Fault
from bot.model.events import LanguageChanged, NamesChanged, SettingsChanged, StandingsChanged
from bot.model.leaderboard import ALL_TIME, Board
from bot.model.period import Period
from bot.runtime.clock import Clock
from bot.runtime.reconciler import until
from bot.screens.club.leaderboard import standing_board
from bot.screens.tournament.league import league_screen, no_league
from bot.store import Store
from bot.store.placements import Placement
from bot.tables.room import TableChanged
from bot.tournaments.hall import TournamentChanged


class BoardMessage(MessageKind):
    name = "board"
    seconds_between_edits = 30

    def __init__(self, keeper: Keeper, store: Store, clock: Clock, languages: Languages) -> None:
        self._store = store
        self._clock = clock
        self._languages = languages
        keeper.mark_server_on(self, SettingsChanged, LanguageChanged)
        keeper.mark_server_on(self, StandingsChanged, NamesChanged, unhurried=True)
        keeper.mark_server_on(
            self, TableChanged, when=lambda event: event.after.closed and event.after.sheet, unhurried=True
        )
        keeper.mark_server_on(
            self,
            TournamentChanged,
            when=lambda event: event.after.series_id and event.after.phase == "closed",
            unhurried=True,
        )

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        if fault is Fault.CHANNEL_GONE and (placed := await self._store.standing_boards.get(subject)):
            await self._store.standing_boards.take_down(placed.guild_id, placed.game)

    async def wanted(self, placement: Placement) -> Wanted:
        placed, standings = await self._store.standing_boards.get(placement.subject), self._store.standings
        if placed is None:
            return Wanted(withdraw=True, last=True)
        words = await self._languages.words(placed.guild_id)
        if placed.span == "league":
            league = await self._store.leagues.latest(placed.guild_id, placed.game)
            return Wanted(league_screen(words, league) if league else no_league(words, placed.game), "stays")
        season, again_in = ALL_TIME, None
        if placed.span == "season":
            season = await standings.season(placed.guild_id, placed.game)
        elif placed.span != "all":
            zone, now = await self._store.time_zones.of(placed.guild_id), self._clock.wall()
            period = Period.at(placed.span, now, zone)
            season, again_in = period.season, until(period.ends_at(zone), now)
        board = Board(placed.guild_id, placed.game, season)
        board = board._replace(alone=placed.order != "rating" and await standings.plays_alone(board, None))
        found = await standings.leaderboard(board, placed.order, None)
        return Wanted(standing_board(words, found), "stays", again_in=again_in)

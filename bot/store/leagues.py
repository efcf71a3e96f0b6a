"""Reading leagues. Nothing of theirs is stored: each is worked out from its season's dozen tournaments."""

from bot.model.league import WEEKS_A_SEASON, League, Season, league, season_of
from bot.model.tournament import Tournament
from bot.store.club.moderation import Moderation
from bot.store.database import Database
from bot.store.names import shown_names
from bot.store.tournaments import tournament_from


class Leagues:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int, season: Season) -> League | None:
        last = season.number * WEEKS_A_SEASON
        rows = await self._database.rows(
            "SELECT * FROM tournaments WHERE series_id = ? AND week > ? AND week <= ? AND +guild_id = ?"
            " ORDER BY week, closed_at NULLS LAST",
            (season.series_id, last - WEEKS_A_SEASON, last, guild_id),
        )
        weeks = [tournament_from(row) for row in rows]
        if not weeks:
            return None
        names = await shown_names(self._database, guild_id, set().union(*(week.people for week in weeks)))
        return league(weeks, names, await Moderation(self._database).under(guild_id, "hidden"))

    async def of(self, night: Tournament) -> League | None:
        """The league in which this tournament counts, if it is a weekly one."""
        season = Season(night.series_id, season_of(night.week)) if night.series_id else None
        return await self.get(night.guild_id, season) if season else None

    async def last_played(self, guild_id: int, game: str, most: int) -> list[Tournament]:
        """The last night played in each of the server's leagues, newest first."""
        rows = await self._database.rows(
            "SELECT *, max(closed_at) FROM tournaments WHERE guild_id = ? AND game = ? AND ending = 'finished'"
            f" AND series_id IS NOT NULL GROUP BY series_id, (week - 1) / {WEEKS_A_SEASON}"
            " ORDER BY closed_at DESC LIMIT ?",
            (guild_id, game, most),
        )
        return [tournament_from(row) for row in rows]

    async def latest(self, guild_id: int, game: str) -> League | None:
        """The league of the last weekly night that was played."""
        nights = await self.last_played(guild_id, game, most=1)
        return await self.of(nights[0]) if nights else None

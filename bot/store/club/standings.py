"""Reading the boards. No query here looks at more matches as a server plays more of them."""

import asyncio
import sqlite3
from typing import NamedTuple

from bot.model.leaderboard import (
    ALL_TIME,
    LINES_A_PAGE,
    Board,
    Leaderboard,
    Line,
    Order,
    Rival,
    Stats,
    scales_of,
)
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.model.standing import Standing, Tally
from bot.store.club import entries
from bot.store.club.ledger import ON_BOARD, STANDING_COLUMNS
from bot.store.database import Database
from engine.games import GAMES

RATINGS_SHOWN = 100
RIVALS_SHOWN = 5


class Ranking(NamedTuple):
    """In SQL. Each has an index of its own."""

    qualified: str
    merit: str
    among_equals: str


RANKINGS: dict[Order, Ranking] = {
    "wins": Ranking(f"standings WHERE {ON_BOARD} AND user_id > 0", "wins", "matches"),
    "rating": Ranking(
        f"standings WHERE {ON_BOARD} AND user_id > 0 AND rating IS NOT NULL", "rating", "matches"
    ),
    "tally": Ranking(f"tallies WHERE {ON_BOARD} AND scale = ? AND merit IS NOT NULL", "merit", "rounds DESC"),
}


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._checking = asyncio.Lock()
        self._checked = False

    async def rebuild(self) -> None:
        """Work every board and rating out again from the stored matches. Moves wait until it is done."""
        async with self._database.transaction() as db:
            await entries.enter_everything(db)

    async def catch_up(self) -> None:
        """Do the rebuild that a migration has asked for, if any. Whatever reads the boards calls this first."""
        async with self._checking:
            if not self._checked and await self._database.fact(entries.REBUILD_OWED):
                await self.rebuild()
            self._checked = True

    async def season(self, guild_id: int, game: str) -> int:
        ((number,),) = await self._database.rows(
            "SELECT coalesce(max(number), 1) FROM seasons WHERE guild_id = ? AND game = ?", (guild_id, game)
        )
        return int(number)

    async def begin_season(self, guild_id: int, game: str, number: int, at: float) -> None:
        """The number is the one that was confirmed, so a second click begins no second season."""
        if number != await self.season(guild_id, game) + 1:
            raise Refusal("season-begun")
        await self._database.write(
            "INSERT OR IGNORE INTO seasons VALUES (?, ?, ?, ?)", (guild_id, game, number, at)
        )

    async def plays_alone(self, board: Board, user_id: int) -> bool:
        """Whether the board against computers has the person, or anyone, when the other does not."""
        await self.catch_up()
        for who, values in (("user_id = ?", (user_id,)), ("user_id > 0", ())):
            for alone in (False, True):
                if await self._database.row(
                    f"SELECT 1 FROM standings WHERE {ON_BOARD} AND {who} LIMIT 1",
                    (*board._replace(alone=alone), *values),
                ):
                    return alone
        return False

    async def leaderboard(
        self, board: Board, order: Order, reader: Player, scale: str | None = None, page: int = 0
    ) -> Leaderboard:
        """Unless the scale is one that has been played, it is the reader's most played, or else the first."""
        assert reader.user_id is not None
        await self.catch_up()
        known = scales_of(GAMES[board.game])
        played = f"SELECT 1 FROM tallies WHERE {ON_BOARD} AND scale = ? LIMIT 1"
        scales = tuple([one for one in known if await self._database.row(played, (*board, one))])
        if scale is None or scale not in scales:
            tallies = await self._tallies(board, reader.user_id)
            scale = max(scales or known, key=lambda one: tallies.get(one, Tally()).rounds)
        qualified, merit, among_equals = RANKINGS[order]
        values = (*board, scale) if order == "tally" else board

        async def rank_of(value: float) -> int:
            ((better,),) = await self._database.rows(
                f"SELECT count(*) FROM {qualified} AND {merit} > ?", (*values, value)
            )
            return int(better) + 1

        ((count,),) = await self._database.rows(f"SELECT count(*) FROM {qualified}", values)
        pages = max(1, -(-count // LINES_A_PAGE))
        page = min(max(page, 0), pages - 1)
        rows = await self._database.rows(
            f"SELECT user_id, {merit} FROM {qualified} ORDER BY {merit} DESC, {among_equals}, user_id"
            f" LIMIT {LINES_A_PAGE} OFFSET ?",
            (*values, page * LINES_A_PAGE),
        )
        by_merit = {rows[0][1]: await rank_of(rows[0][1])} if rows else {}
        ranks: dict[int, int | None] = {
            user_id: by_merit.setdefault(value, position)
            for position, (user_id, value) in enumerate(rows, start=page * LINES_A_PAGE + 1)
        }
        if reader.user_id not in ranks:
            own = await self._database.row(
                f"SELECT {merit} FROM {qualified} AND user_id = ?", (*values, reader.user_id)
            )
            ranks[reader.user_id] = await rank_of(own[0]) if own else None
        lines = await self._lines(board, scale, ranks)
        return Leaderboard(
            board=board,
            order=order,
            scale=scale,
            scales=scales,
            seasons=await self.season(board.guild_id, board.game),
            page=page,
            pages=pages,
            lines=tuple(lines[user_id] for user_id, _ in rows if user_id in lines),
            own=lines.get(reader.user_id) or Line(None, reader, Standing(), Tally()),
        )

    async def stats(self, guild_id: int, game: str, player: Player, reader_id: int) -> Stats:
        assert player.user_id is not None
        await self.catch_up()
        board, season = Board(guild_id, game, ALL_TIME), await self.season(guild_id, game)
        theirs = player.user_id, guild_id, game
        ratings = await self._database.rows(
            "SELECT rating FROM results INDEXED BY rated_results"
            " WHERE user_id = ? AND guild_id = ? AND game = ? AND rating IS NOT NULL"
            f" ORDER BY match DESC LIMIT {RATINGS_SHOWN}",
            theirs,
        )
        rivals = (
            "SELECT rival_id, name, ahead, level, behind FROM rivals"
            " CROSS JOIN members ON members.user_id = rival_id AND members.guild_id = rivals.guild_id"
            " WHERE rivals.user_id = ? AND rivals.guild_id = ? AND game = ?"
        )
        most_met = await self._database.rows(
            f"{rivals} ORDER BY ahead + level + behind DESC LIMIT {RIVALS_SHOWN}", theirs
        )
        reader = await self._database.row(f"{rivals} AND rival_id = ?", (*theirs, reader_id))
        return Stats(
            game=game,
            player=player,
            standing=await self._standing(board, player.user_id),
            tallies=await self._tallies(board, player.user_id),
            season=season,
            this_season=await self._standing(board._replace(season=season), player.user_id),
            alone=await self._standing(board._replace(alone=True), player.user_id),
            tallies_alone=await self._tallies(board._replace(alone=True), player.user_id),
            ratings=tuple(row[0] for row in reversed(ratings)),
            rivals=tuple(map(_rival, most_met)),
            against_reader=_rival(reader) if reader else None,
        )

    async def _standing(self, board: Board, user_id: int) -> Standing:
        row = await self._database.row(
            f"SELECT {STANDING_COLUMNS} FROM standings WHERE {ON_BOARD} AND user_id = ?", (*board, user_id)
        )
        return Standing(*row) if row else Standing()

    async def _tallies(self, board: Board, user_id: int) -> dict[str, Tally]:
        scales = scales_of(GAMES[board.game])
        rows = await self._database.rows(
            f"SELECT scale, rounds, points FROM tallies WHERE {ON_BOARD} AND user_id = ?"
            f" AND scale IN ({', '.join('?' * len(scales))})",
            (*board, user_id, *scales),
        )
        return {scale: Tally(rounds, points) for scale, rounds, points in rows}

    async def _lines(self, board: Board, scale: str, ranks: dict[int, int | None]) -> dict[int, Line]:
        rows = await self._database.rows(
            f"SELECT user_id, name, coalesce(rounds, 0), coalesce(points, 0), {STANDING_COLUMNS}"
            " FROM standings CROSS JOIN members USING (user_id, guild_id)"
            " LEFT JOIN (SELECT * FROM tallies WHERE scale = ?) USING (guild_id, game, season, alone, user_id)"
            f" WHERE {ON_BOARD} AND user_id IN ({', '.join('?' * len(ranks))})",
            (scale, *board, *ranks),
        )
        return {
            user_id: Line(
                ranks[user_id], Player(name=name, user_id=user_id), Standing(*rest), Tally(rounds, points)
            )
            for user_id, name, rounds, points, *rest in rows
        }


def _rival(row: sqlite3.Row) -> Rival:
    return Rival(Player(name=row["name"], user_id=row["rival_id"]), row["ahead"], row["level"], row["behind"])

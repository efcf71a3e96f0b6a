"""Reading the boards. No query here slows down as a server plays more matches."""

import sqlite3
from dataclasses import replace

from bot.model.events import StandingsChanged
from bot.model.leaderboard import (
    ALL_TIME,
    ORDERS,
    Board,
    BoardLine,
    Leaderboard,
    Order,
    Rival,
    Stats,
    scales_of,
)
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.model.result import First, MatchResult, RatingChange
from bot.model.standing import FIRST_RATING, Standing, Tally
from bot.model.successes import Successes
from bot.model.table import Table
from bot.store.club.ledger import ON_BOARD, STANDING_COLUMNS
from bot.store.club.ranking import BoardRanking
from bot.store.club.recounts import Recounts
from bot.store.database import Database, insert
from bot.store.placements import Placement, placing
from bot.store.rows import ON_THE_BOARDS
from engine.games import GAMES

RATINGS_SHOWN = 100
RIVALS_SHOWN = 5
SEASON = "SELECT coalesce(max(number), 1) FROM seasons WHERE guild_id = ? AND game = ?"
HIDDEN = "(SELECT user_id FROM sanctions WHERE guild_id = ? AND kind = 'hidden')"


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recounts = Recounts(database)

    async def season(self, guild_id: int, game: str) -> int:
        ((number,),) = await self._database.rows(SEASON, (guild_id, game))
        return int(number)

    async def begin_season(
        self, guild_id: int, game: str, number: int, at: float, podium_in: int | None = None
    ) -> None:
        """Begin the season of this number. Any but the next is refused, so a second click begins no other.

        `podium_in` is the channel that gets the podium of the season that ends.
        """

        def write(db: sqlite3.Connection) -> None:
            if number != db.execute(SEASON, (guild_id, game)).fetchone()[0] + 1:
                raise Refusal("season-begun")
            db.execute(
                insert("seasons", ("guild_id", "game", "number", "began_at")), (guild_id, game, number, at)
            )
            if podium_in:
                db.execute(
                    *placing(Placement("podium", f"{guild_id}:{game}:{number - 1}", guild_id, podium_in))
                )

        await self._database.run(write)
        self._database.events.emit(StandingsChanged(guild_id))

    async def under_way(self, board: Board) -> bool:
        """Whether a match of that season has yet to end."""
        row = await self._database.row(
            "SELECT 1 FROM tables WHERE guild_id = ? AND game = ? AND season = ?"
            f" AND closed_at IS NULL AND status != 'lobby' AND {ON_THE_BOARDS}",
            board[:3],
        )
        return row is not None

    async def plays_alone(self, board: Board, user_id: int | None) -> bool:
        """Whether to show the board against computers: only it has the person or, if neither does, anyone."""
        for who, values in (("user_id = ?", (user_id,)), ("user_id > 0", ())):
            for alone in (False, True):
                if await self._database.row(
                    f"SELECT 1 FROM standings WHERE {ON_BOARD} AND {who} LIMIT 1",
                    (*board._replace(alone=alone), *values),
                ):
                    return alone
        return False

    async def leaderboard(
        self, board: Board, order: Order, reader: Player | None, scale: str | None = None, page: int = 0
    ) -> Leaderboard:
        """One page of a board. With no reader, it is the page as everyone sees it."""
        reader_id = reader.user_id if reader else None
        played = f"SELECT 1 FROM tallies WHERE {ON_BOARD} AND scale = ? LIMIT 1"
        known = scales_of(GAMES[board.game])
        scales = tuple([one for one in known if await self._database.row(played, (*board, one))])
        if scale is None or scale not in scales:
            scale = (
                await self._most_played(board, scales, reader_id) if len(scales) > 1 else (scales or known)[0]
            )
        ranking = BoardRanking(self._database, board, order, scale)
        pages = await ranking.pages()
        page = min(max(page, 0), pages - 1)
        lines, own = await ranking.page(page, reader_id)
        ((hidden,),) = await self._database.rows(f"SELECT ? IN {HIDDEN}", (reader_id, board.guild_id))
        return Leaderboard(
            board=board,
            order=order,
            scale=scale,
            scales=scales,
            seasons=await self.season(board.guild_id, board.game),
            page=page,
            pages=pages,
            lines=tuple(lines),
            own=own or BoardLine(None, reader, Standing(), Tally()) if reader and not hidden else None,
            reader_hidden=bool(hidden),
            recounting=await self._recounts.is_owed(board.guild_id, board.game),
        )

    async def best_of(self, board: Board) -> dict[Order, Leaderboard] | None:
        """The first page in each order, against computers if people have not met. None if nobody has played."""
        board = board._replace(alone=await self.plays_alone(board, None))
        pages = {order: await self.leaderboard(board, order, None) for order in ORDERS}
        return pages if pages["wins"].lines else None

    async def result_of(self, table: Table) -> MatchResult:
        """The table's result with its firsts and its changes to all-time ratings. Both are unknown during a recount."""
        if (
            not table.closed
            or table.kind.one_deal
            or await self._recounts.is_owed(table.guild_id, table.setup.game.name)
        ):
            return table.result
        theirs = (
            "FROM matches CROSS JOIN players USING (table_id) CROSS JOIN {} USING (user_id, guild_id, game)"
            f" WHERE table_id = ? AND match = number AND user_id > 0 AND user_id NOT IN {HIDDEN}"
        )
        ratings = await self._database.rows(
            "SELECT user_id, coalesce((SELECT rating FROM results AS earlier INDEXED BY rated_results"
            " WHERE (user_id, guild_id, game) = (results.user_id, results.guild_id, results.game)"
            " AND match < number AND rating IS NOT NULL ORDER BY match DESC LIMIT 1), ?), rating"
            f" {theirs.format('results')} AND rating IS NOT NULL",
            (FIRST_RATING, table.id, table.guild_id),
        )
        firsts = await self._database.rows(
            f"SELECT user_id, kind {theirs.format('firsts')}", (table.id, table.guild_id)
        )
        return replace(
            table.result,
            ratings=tuple(RatingChange(*row) for row in ratings),
            firsts=tuple(First(*row) for row in firsts),
        )

    async def dated(self, table_id: str) -> float | None:
        """When the table closed, or else when its latest round ended, in Unix time."""
        ((at,),) = await self._database.rows(
            "SELECT coalesce(closed_at, (SELECT max(ended_at) FROM deals WHERE table_id = id))"
            " FROM tables WHERE id = ?",
            (table_id,),
        )
        return None if at is None else float(at)

    async def stats(self, guild_id: int, game: str, player: Player, reader_id: int) -> Stats:
        assert player.user_id is not None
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
            f" AND rival_id NOT IN {HIDDEN}"
        )
        most_met = await self._database.rows(
            f"{rivals} ORDER BY ahead + level + behind DESC LIMIT {RIVALS_SHOWN}", (*theirs, guild_id)
        )
        reader = await self._database.row(f"{rivals} AND rival_id = ?", (*theirs, guild_id, reader_id))
        successes = await self._database.rows(
            "SELECT kind, won, tried FROM successes WHERE user_id = ? AND guild_id = ? AND game = ?", theirs
        )
        firsts = await self._database.rows(
            "SELECT kind, closed_at FROM firsts CROSS JOIN matches ON number = match CROSS JOIN tables ON id = table_id"
            " WHERE user_id = ? AND firsts.guild_id = ? AND firsts.game = ?",
            theirs,
        )
        return Stats(
            game=game,
            player=player,
            standing=await self._standing(board, player.user_id),
            tallies=await self._tallies(board, player.user_id),
            season=season,
            this_season=await self._standing(board._replace(season=season), player.user_id),
            alone=await self._standing(board._replace(alone=True), player.user_id),
            tallies_alone=await self._tallies(board._replace(alone=True), player.user_id),
            successes={kind: Successes(won, tried) for kind, won, tried in successes},
            firsts={row["kind"]: row["closed_at"] for row in firsts},
            ratings=tuple(row[0] for row in reversed(ratings)),
            rivals=tuple(map(_rival, most_met)),
            against_reader=_rival(reader) if reader else None,
            recounting=await self._recounts.is_owed(guild_id, game),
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

    async def _most_played(self, board: Board, scales: tuple[str, ...], reader_id: int | None) -> str:
        """The scale on which the reader has played most rounds or, failing that, everyone has."""
        rows = await self._database.rows(
            f"SELECT scale FROM tallies WHERE {ON_BOARD} GROUP BY scale"
            " ORDER BY total(rounds) FILTER (WHERE user_id = ?) DESC, sum(rounds) DESC",
            (*board, reader_id),
        )
        return str(rows[0][0]) if rows else scales[0]


def _rival(row: sqlite3.Row) -> Rival:
    return Rival(Player(name=row["name"], user_id=row["rival_id"]), row["ahead"], row["level"], row["behind"])

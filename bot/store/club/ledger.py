"""Entering rounds and matches on the boards. Play and a rebuild share this, so they cannot disagree."""

from collections import Counter, defaultdict
from itertools import permutations

from aiosqlite import Connection

from bot.model.leaderboard import ALL_TIME, Board
from bot.model.scorecard import Finish, Scorecard
from bot.model.standing import Standing, Tally, rate
from engine.game import AnyGame

ON_BOARD = "guild_id = ? AND game = ? AND season = ? AND alone = ?"
STANDING_COLUMNS = ", ".join(Standing._fields)


class Ledger:
    """Some of one server's boards for one game, held in memory between `read` and `write`."""

    def __init__(self, guild_id: int, game: AnyGame) -> None:
        self._guild_id = guild_id
        self._game = game
        self._standings: dict[tuple[Board, int], Standing] = {}
        self._tallies: dict[tuple[Board, str, int], Tally] = {}
        self._names: dict[int, tuple[float, str]] = {}
        self._meetings: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)
        self._results: list[tuple[int, int, str, int, int | None, int | None]] = []

    async def read(self, db: Connection, card: Scorecard) -> None:
        """Fetch the rows that this table's latest round, and its end, can change."""
        people = [one.user_id for one in card.people_by(len(card.sheet))]
        theirs = f"user_id IN ({', '.join('?' * len(people))})"
        scale = card.setup.rules.scale
        for board in {*self._round_boards(card, len(card.sheet)), *self._boards(card, card.alone)}:
            for user_id, *columns in await db.execute_fetchall(
                f"SELECT user_id, {STANDING_COLUMNS} FROM standings WHERE {ON_BOARD} AND {theirs}",
                (*board, *people),
            ):
                self._standings[board, user_id] = Standing(*columns)
            for user_id, *columns in await db.execute_fetchall(
                f"SELECT user_id, rounds, points FROM tallies WHERE {ON_BOARD} AND scale = ? AND {theirs}",
                (*board, scale, *people),
            ):
                self._tallies[board, scale, user_id] = Tally(*columns)

    def enter_round(self, card: Scorecard, number: int) -> None:
        boards, scale = self._round_boards(card, number), card.setup.rules.scale
        for one in card.people_by(number):
            assert one.user_id is not None
            if one.user_id > 0:
                for board in boards:
                    self._standings.setdefault((board, one.user_id), Standing())
                named = card.opened_at, one.name
                self._names[one.user_id] = max(named, self._names.get(one.user_id, named))
        for user_id, score in zip(card.scorers[number - 1], card.sheet[number - 1], strict=True):
            # An erased person's tally bears on nobody else's, so it is not kept.
            if user_id is not None and user_id > 0:
                for board in boards:
                    rounds, points = self._tallies.get((board, scale, user_id), (0, 0))
                    self._tallies[board, scale, user_id] = Tally(rounds + 1, points + score)

    def enter_match(self, card: Scorecard, number: int) -> None:
        finishes, (all_time, season) = card.finishes(), self._boards(card, card.alone)
        rated = finishes if card.rated else []
        for board in (all_time, season):
            for one in finishes:
                key = board, one.user_id
                self._standings[key] = self._standings.get(key, Standing()).after(one)
            if rated:
                self._rate(board, rated)
        for one, other in permutations(finishes, 2):
            self._meetings[one.user_id, other.user_id][
                (one.place > other.place) - (one.place < other.place)
            ] += 1
        places = {one.user_id: one.place for one in finishes}
        for person in card.people_by(len(card.sheet)):
            assert person.user_id is not None
            place = places.get(person.user_id)
            rating = self._standings[all_time, person.user_id].rating if rated and place else None
            self._results.append((person.user_id, self._guild_id, self._game.name, number, place, rating))

    async def write_results(self, db: Connection) -> None:
        """The one part that grows with every match, so a rebuild writes it as it goes."""
        results, self._results = self._results, []
        if results:
            await db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", results)

    async def write(self, db: Connection) -> None:
        await self.write_results(db)
        await db.executemany(
            f"INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?{', ?' * len(Standing._fields)})",
            [(*board, user_id, *standing) for (board, user_id), standing in self._standings.items()],
        )
        await db.executemany(
            "INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (*board, *key, *tally, tally.merit(self._game.lowest_wins))
                for (board, *key), tally in self._tallies.items()
            ],
        )
        await db.executemany(
            "INSERT INTO members (user_id, guild_id, named_at, name) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET name = excluded.name, named_at = excluded.named_at"
            " WHERE (excluded.named_at, excluded.name) > (named_at, name)",
            [(user_id, self._guild_id, *named) for user_id, named in self._names.items()],
        )
        await db.executemany(
            "INSERT INTO rivals VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
            " ahead = ahead + excluded.ahead, level = level + excluded.level, behind = behind + excluded.behind",
            [
                (user_id, self._guild_id, self._game.name, rival_id, met[-1], met[0], met[1])
                for (user_id, rival_id), met in self._meetings.items()
            ],
        )

    def _round_boards(self, card: Scorecard, round_number: int) -> tuple[Board, Board]:
        return self._boards(card, alone=len(card.people_by(round_number)) == 1)

    def _boards(self, card: Scorecard, alone: bool) -> tuple[Board, Board]:
        all_time = Board(self._guild_id, self._game.name, ALL_TIME, alone)
        return all_time, all_time._replace(season=card.season)

    def _rate(self, board: Board, finishes: list[Finish]) -> None:
        keys = [(board, one.user_id) for one in finishes]
        after = rate([self._standings[key] for key in keys], [one.place for one in finishes])
        self._standings.update(zip(keys, after, strict=True))

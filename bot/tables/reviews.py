"""A finished round replayed, and one seat's decisions in it judged."""

from itertools import accumulate
from typing import Any

from cachetools import LRUCache

from bot.model.table import Play, Table
from bot.tables.thinkers import Thinkers
from engine.game import Round, Seat
from engine.review import Mistake

REVIEWS_REMEMBERED = 200


def positions(table: Table, play: Play) -> list[Round[Any]]:
    """The round before each move, and at its end."""
    start = table.setup.game.start(table.setup.rules, play.deal)
    return list(accumulate(play.made, lambda round, made: round.apply(made.move), initial=start))


class Reviews:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._judged: LRUCache[tuple[str, int, Seat], list[Mistake]] = LRUCache(REVIEWS_REMEMBERED)

    async def mistakes(self, table: Table, play: Play, seat: Seat) -> list[Mistake] | None:
        """Among the moves that the person made themselves. None when the workers are too busy."""
        key = table.id, play.number, seat
        if key not in self._judged:
            decisions = [
                (index, round.view(seat), made.move)
                for index, (round, made) in enumerate(zip(positions(table, play), play.made, strict=False))
                if made.seat == seat and made.maker == "person"
            ]
            found = await self._thinkers.mistakes(table.setup.game, decisions)
            if found is None:
                return None
            self._judged[key] = found
        return self._judged[key]

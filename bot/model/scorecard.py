"""What a table's finished rounds mean for the people who played them."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.model.places import match_places, totals_of, walked_out
from bot.model.player import Player
from bot.model.setup import Setup
from bot.model.status import Status

RATED_FROM_ROUNDS = 3


class Finish(NamedTuple):
    """How one person's match ended."""

    user_id: int
    place: int
    """Among all the seats, computers' too. Those who left share the last."""
    won: bool
    par: float
    """The share of the seats that won."""
    from_the_start: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Scorecard:
    table_id: str
    guild_id: int
    season: int
    setup: Setup
    status: Status
    host_id: int
    opened_at: float
    closed_at: float | None
    players: tuple[Player, ...]
    """The seats, and then the bench."""
    sheet: tuple[tuple[int, ...], ...]
    scorers: tuple[tuple[int | None, ...], ...]
    """Whose tally each score of the sheet goes on."""

    @property
    def totals(self) -> tuple[int, ...]:
        return totals_of(self.sheet, len(self.seats))

    @property
    def places(self) -> tuple[int, ...]:
        return match_places(self.seats, self.totals, self.setup.game.lowest_wins, self.host_id)

    @property
    def seats(self) -> list[Player]:
        """Who sat where in the last finished round."""
        held = (
            one for one in self.players if one.presence != "waiting" and one.first_round <= len(self.sheet)
        )
        latest = {one.seat: one for one in sorted(held, key=lambda one: one.first_round)}
        return [latest[seat] for seat in sorted(latest)]

    def people_by(self, round_number: int) -> list[Player]:
        """Everyone who had held a seat by that round."""
        return [
            one
            for one in self.players
            if one.user_id is not None and one.presence != "waiting" and one.first_round <= round_number
        ]

    def finishes(self) -> list[Finish]:
        places = self.places
        par = places.count(1) / len(places)
        finishes = []
        for one in self.people_by(len(self.sheet)):
            assert one.user_id is not None
            # Past the last seat, because a latecomer may have given theirs a place of its own.
            place = len(places) + 1 if walked_out(one, self.host_id) else places[one.seat]
            finishes.append(Finish(one.user_id, place, place == 1, par, not one.latecomer))
        return finishes

    @property
    def rated(self) -> bool:
        long_enough = len(self.sheet) >= RATED_FROM_ROUNDS
        return long_enough and not self.setup.practice and len(self.people_by(1)) > 1


class HistoryPage(NamedTuple):
    matches: tuple[Scorecard, ...]
    newer: int | None
    """The number of the match that the page before this one begins with."""
    older: int | None

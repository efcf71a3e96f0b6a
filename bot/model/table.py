"""A table: one match in one channel, from its lobby to its end."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from bot.model.player import Player
from bot.model.setup import Setup
from bot.model.status import CLOSED, PAUSED, Status
from engine.game import Deal, Move, Round, Seat
from engine.match import Match

Maker: TypeAlias = Literal["person", "automatic", "clock", "computer"]


class Made(NamedTuple):
    seat: Seat
    move: Move
    maker: Maker


@dataclass(frozen=True, slots=True)
class Play:
    """One deal of the cards, and how far it has been played."""

    number: int
    """From 1, void deals included."""
    round_number: int
    """From 1. A void deal shares its number with the next."""
    deal: Deal
    round: Round[Any]
    made: tuple[Made, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: str
    guild_id: int
    channel_id: int
    setup: Setup
    host_id: int
    seats: tuple[Player, ...]
    bench: tuple[Player, ...] = ()
    """Those who are waiting for a seat, or have been replaced in one."""
    status: Status = "lobby"
    match: Match | None = None
    play: Play | None = None
    moves: int = 0
    """How many have been made in the whole match, which is also the number of the next."""
    version: int = 0
    """Goes up with every change."""
    since: float = 0
    """When the present wait began, on the tables' clock."""

    @property
    def closed(self) -> bool:
        return self.status in CLOSED

    @property
    def paused(self) -> bool:
        return self.status in PAUSED

    @property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        return self.match.sheet if self.match else ()

    @property
    def round_number(self) -> int:
        return self.play.round_number if self.play else 1

    @property
    def to_act(self) -> Player | None:
        if self.status != "playing" or self.play is None or self.play.round.seat is None:
            return None
        return self.seats[self.play.round.seat]

    @property
    def people(self) -> tuple[Player, ...]:
        """Everyone who has held a seat."""
        everyone = (*self.seats, *self.bench)
        return tuple(one for one in everyone if one.user_id is not None and one.presence != "waiting")

    @property
    def offers_hints(self) -> bool:
        return self.setup.practice or len(self.people) == 1

    def player(self, user_id: int) -> Player | None:
        return next((one for one in (*self.seats, *self.bench) if one.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat | None:
        """The seat whose cards this person may see."""
        player = self.player(user_id)
        return player.seat if player and player.presence in ("here", "away") else None

    def seats_in(self, round_number: int) -> tuple[Player, ...]:
        """Who sat where in that round."""
        seats = list(self.seats)
        for one in reversed(self.bench):
            if one.presence == "replaced" and seats[one.seat].first_round > round_number:
                seats[one.seat] = one
        return tuple(seats)

    def with_player(self, player: Player) -> Self:
        seats = (*self.seats[: player.seat], player, *self.seats[player.seat + 1 :])
        return replace(self, seats=seats)

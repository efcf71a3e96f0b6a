"""The daily deal, and people's results on it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple, Self, TypeAlias

from bot.model.limits import DAY
from bot.model.player import Player
from bot.model.setup import Setup
from engine.computer import Level
from engine.game import AnyGame, Deal, Seat

ONE_DAY = timedelta(days=1)
OPPONENTS: Level = "normal"

ScoreVerdict: TypeAlias = Literal["better", "level", "worse"]
"""How a score compares with the par, or with another player's."""
STARS: dict[ScoreVerdict | None, int] = {"better": 3, "level": 2, "worse": 1, None: 1}
"""What each verdict earns on the month's board. Any finish earns a star, so giving a bad deal up never pays."""


class Day(NamedTuple):
    date: date
    ends_at: float

    @classmethod
    def at(cls, now: float, zone: tzinfo, latest: Self | None) -> Self:
        """The day in progress. A new time zone neither moves nor repeats `latest`, the day of the last deal."""
        if latest and now < latest.ends_at:
            return latest
        today = datetime.fromtimestamp(now, zone).date()
        if latest:
            today = max(today, latest.date + ONE_DAY)
        return cls(today, _end_of(today, zone))


def days_off(latest: Day, today: date, zone: tzinfo, down: Sequence[tuple[float, float]]) -> Iterator[date]:
    """The dates from the last deal's to yesterday that could be played for half a day at most.

    Either the bot was `down`, or a new zone cut the date short or skipped it.
    """
    day, began, ended = latest.date, latest.ends_at - DAY, latest.ends_at
    while day < today:
        lost = sum(max(0, min(end, ended) - max(start, began)) for start, end in down)
        if ended - began - lost <= DAY / 2:
            yield day
        day += ONE_DAY
        began, ended = ended, max(ended, _end_of(day, zone))


def _end_of(day: date, zone: tzinfo) -> float:
    return datetime.combine(day + ONE_DAY, time(), zone).timestamp()


@dataclass(frozen=True, slots=True, kw_only=True)
class PickedDeal:
    """A deal that several play from one seat. It holds every card, so no screen is given it."""

    id: int
    setup: Setup
    deal: Deal
    seat: Seat
    par: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyDeal(PickedDeal):
    guild_id: int
    day: Day
    secret: bytes | None = field(repr=False)


class DailyLine(NamedTuple):
    rank: int
    """Equal figures share a rank."""
    player: Player
    figure: int
    """A day's score, or a month's stars."""
    days: int = 1


class Streak(NamedTuple):
    days: int
    best: int

    @classmethod
    def on(cls, day: date, finished: Iterable[date], off: Collection[date] = ()) -> Self:
        """The streak on that day, given the days on which the person finished the deal, oldest first.

        A day that was `off` ends no streak.
        """
        runs: dict[date, int] = {}
        for played in finished:
            before = played - ONE_DAY
            while before in off and before not in runs:
                before -= ONE_DAY
            runs[played] = runs.get(before, 0) + 1
        return cls(runs.get(day, 0), max(runs.values(), default=0))


class DayResults(NamedTuple):
    game: AnyGame
    day: Day
    par: int | None
    lines: Sequence[DailyLine]


def line_of(lines: Iterable[DailyLine], user_id: int) -> DailyLine | None:
    return next((line for line in lines if line.player.user_id == user_id), None)


def verdict(game: AnyGame, score: int, par: int | None) -> ScoreVerdict | None:
    if par is None:
        return None
    return "level" if score == par else "better" if (score < par) == game.lowest_wins else "worse"


def ranked(rows: Iterable[tuple[Player, int, int]], lowest_first: bool) -> list[DailyLine]:
    """Rank rows of `(player, figure, days)`. Rows with equal figures keep their order."""
    ranks: dict[int, int] = {}
    ordered = sorted(rows, key=lambda row: row[1] if lowest_first else -row[1])
    return [DailyLine(ranks.setdefault(row[1], place), *row) for place, row in enumerate(ordered, start=1)]


class DailyPost(NamedTuple):
    """Where a manager has each day's invitation posted."""

    guild_id: int
    game: AnyGame
    channel_id: int | None
    """None while the daily post is turned off."""
    posted_day: date | None

    def is_done(self, today: Day) -> bool:
        return self.posted_day is not None and today.date <= self.posted_day

"""One person's record on one board, and how a match changes it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

from bot.model.scorecard import Finish

PROVISIONAL_UNDER = 5
"""Rated matches."""
TALLY_RANKED_FROM = 10
"""Rounds."""
FIRST_RATING, RATING_STEP = 1000, 20

_MODEL = PlackettLuce()


class Standing(NamedTuple):
    matches: int = 0
    wins: int = 0
    par: float = 0
    """How many of the matches an average seat won."""
    streak: int = 0
    """Wins in a row, or below zero matches in a row without one."""
    best_streak: int = 0
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None
    rating: int | None = None

    @property
    def provisional(self) -> bool:
        return self.rated < PROVISIONAL_UNDER

    def after(self, finish: Finish) -> Self:
        streak = max(self.streak, 0) + 1 if finish.won else min(self.streak, 0) - 1
        return self._replace(
            matches=self.matches + 1,
            wins=self.wins + finish.won,
            par=self.par + finish.par,
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )


class Tally(NamedTuple):
    rounds: int = 0
    points: int = 0

    @property
    def mean(self) -> float:
        return self.points / self.rounds

    def merit(self, lowest_wins: bool) -> float | None:
        """What the tally is ranked by: more is better. None while there are too few rounds."""
        if self.rounds < TALLY_RANKED_FROM:
            return None
        return -self.mean if lowest_wins else self.mean


def rate(standings: Sequence[Standing], places: Sequence[int]) -> list[Standing]:
    """The standings once these people have finished in these places."""
    teams = [[_MODEL.rating(one.mu, one.sigma)] for one in standings]
    return [
        one._replace(
            rated=one.rated + 1,
            mu=skill.mu,
            sigma=skill.sigma,
            # Three deviations under the estimate, so that one lucky match tops no board.
            rating=round(FIRST_RATING + RATING_STEP * skill.ordinal()),
        )
        for one, (skill,) in zip(standings, _MODEL.rate(teams, ranks=list(places)), strict=True)
    ]

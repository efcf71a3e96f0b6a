"""The computer half of Matkalippu."""

from collections.abc import Iterator
from random import Random

from engine.matkalippu.computer.bidding import likeliest_bid, promising_calls
from engine.matkalippu.computer.cardplay import distinct_plays
from engine.matkalippu.computer.contrasts import contrasts
from engine.matkalippu.computer.easy import easy
from engine.matkalippu.computer.normal import normal, quick_move
from engine.matkalippu.computer.reasons import reason
from engine.matkalippu.computer.redeal import redeals
from engine.matkalippu.computer.temperaments import in_character
from engine.matkalippu.computer.weights import WEIGHTS
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.view import MatkalippuView
from engine.strategy import Goal, Reason, Strategy, Temperament
from engine.view import Move, Seat


def with_odds_times(factor: float, chance: float) -> float:
    return factor * chance / (factor * chance + (1 - chance))


class MatkalippuStrategy(Strategy[MatkalippuView]):
    search_work = 110_000

    def redeal(self, view: MatkalippuView, rng: Random) -> MatkalippuRound:
        return next(redeals(view, rng))

    def redeals(self, view: MatkalippuView, rng: Random) -> Iterator[MatkalippuRound]:
        return redeals(view, rng)

    def easy(self, view: MatkalippuView, rng: Random) -> Move:
        return easy(view, rng)

    def normal(self, view: MatkalippuView, rng: Random) -> Move:
        return normal(view, rng)

    def in_character(self, view: MatkalippuView, temperament: Temperament, rng: Random) -> Move:
        return in_character(view, temperament, rng)

    def quick_move(self, round: MatkalippuRound, rng: Random) -> Move:
        return quick_move(round)

    def candidates(self, view: MatkalippuView) -> tuple[Move, ...]:
        return distinct_plays(view) if view.phase == "play" else promising_calls(view)

    def reason(self, view: MatkalippuView, move: Move) -> Reason:
        return reason(view, move)

    def contrast(self, view: MatkalippuView, better: Move, played: Move) -> Reason | None:
        return next(contrasts(view, better, played), None)

    def long_shot(self, view: MatkalippuView) -> Move | None:
        return likeliest_bid(view) if view.phase == "auction" else None

    def baseline(self, view: MatkalippuView) -> Move | None:
        return "pass" if view.phase == "auction" else None

    def succeeded(self, finished: MatkalippuRound, seat: Seat) -> bool:
        return self.gain(finished, seat) > 0

    def goal(self, view: MatkalippuView) -> Goal:
        if view.phase in ("auction", "trump"):
            return "tricks"
        assert view.bid is not None and view.declarer is not None
        decided = view.beaten or view.taken(view.declarer) >= view.bid.tricks
        if view.viewer == view.declarer:
            return "tricks" if decided else "make"
        return "declarers-tricks" if decided else "beat"

    def attained(self, finished: MatkalippuRound, seat: Seat, goal: Goal) -> float | None:
        payment = finished.payment
        if payment is None or (goal == "tricks" and finished.setting.auction.declarer != seat):
            return None
        return float(payment.made == (goal == "make")) if goal in ("make", "beat") else payment.tricks

    def corrected(self, goal: Goal, figure: float) -> float:
        """Play-outs favour the defenders, so the odds are scaled to what comes true against `normal`."""
        return with_odds_times(WEIGHTS["hints"][goal], figure) if goal in WEIGHTS["hints"] else figure

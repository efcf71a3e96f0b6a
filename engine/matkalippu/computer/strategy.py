"""The computer half of Matkalippu."""

from collections.abc import Iterator
from random import Random

from engine.matkalippu.computer.bidding import promising_calls
from engine.matkalippu.computer.cardplay import distinct_plays
from engine.matkalippu.computer.easy import easy
from engine.matkalippu.computer.normal import normal, quick_move
from engine.matkalippu.computer.reasons import reason
from engine.matkalippu.computer.redeal import redeals
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.view import MatkalippuView
from engine.strategy import Reason, Strategy
from engine.view import Move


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

    def quick_move(self, round: MatkalippuRound, rng: Random) -> Move:
        return quick_move(round)

    def candidates(self, view: MatkalippuView) -> tuple[Move, ...]:
        return distinct_plays(view) if view.phase == "play" else promising_calls(view)

    def reason(self, view: MatkalippuView, move: Move) -> Reason:
        return reason(view, move)

"""Matkalippu behind the one game interface."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from engine.game import Deal, Game, Move, Preset, Reason, Seat
from engine.matkalippu import dealing
from engine.matkalippu.redeal import redeal
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.rules import MatkalippuRules
from engine.matkalippu.tricks import DECK
from engine.matkalippu.view import MatkalippuView

__all__ = ["MATKALIPPU"]


class Matkalippu(Game[MatkalippuRules, MatkalippuView]):
    name = "matkalippu"
    players = dealing.PLAYERS
    deck = DECK
    lowest_wins = False
    has_target = False
    presets: ClassVar[Mapping[str, Preset]] = {"traditional": Preset(MatkalippuRules())}
    rules = MatkalippuRules

    def usual_rounds(self, players: int) -> int:
        return players

    def deal(self, players: int, dealer: Seat, rng: Random) -> Deal:
        return dealing.shuffled(players, dealer, rng)

    def start(self, rules: MatkalippuRules, deal: Deal) -> MatkalippuRound:
        dealing.check(deal)
        return MatkalippuRound.start(rules, deal)

    def redeal(self, view: MatkalippuView, rng: Random) -> MatkalippuRound:
        return redeal(view, rng)

    def automatic(self, view: MatkalippuView) -> Move | None:
        return "pass" if view.legal == ("pass",) else None

    def lone_card(self, view: MatkalippuView) -> Move | None:
        return view.legal[0] if view.phase == "play" and len(view.legal) == 1 else None

    def easy(self, view: MatkalippuView, rng: Random) -> Move:
        return rng.choice(view.legal[:1] + view.legal[-1:])

    def normal(self, view: MatkalippuView, rng: Random) -> Move:
        return rng.choice(view.legal[:1] + view.legal[-1:])

    def quick_move(self, round: MatkalippuRound, rng: Random) -> Move:
        return rng.choice(round.legal[:1] + round.legal[-1:])

    def reason(self, view: MatkalippuView, move: Move) -> Reason:
        return Reason("only-move")


MATKALIPPU = Matkalippu()

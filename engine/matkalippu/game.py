"""Matkalippu behind the one game interface."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import ClassVar

from engine.game import Deal, Game, Move, Preset, Reason, Seat
from engine.matkalippu import dealing
from engine.matkalippu.beginner import beginners_move
from engine.matkalippu.bidding import choose_call, promising_calls
from engine.matkalippu.cardplay import choose_card, distinct_plays
from engine.matkalippu.reasons import reason
from engine.matkalippu.redeal import any_round, redeals
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.rules import MatkalippuRules
from engine.matkalippu.tricks import DECK, PLAY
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
    search_work = 110_000

    def usual_rounds(self, players: int) -> int:
        return players

    def deal(self, players: int, dealer: Seat, rng: Random) -> Deal:
        return dealing.shuffled(players, dealer, rng)

    def start(self, rules: MatkalippuRules, deal: Deal) -> MatkalippuRound:
        dealing.check(deal)
        return MatkalippuRound.start(rules, deal)

    def redeal(self, view: MatkalippuView, rng: Random) -> MatkalippuRound:
        return next(redeals(view, rng))

    def redeals(self, view: MatkalippuView, rng: Random) -> Iterator[MatkalippuRound]:
        return redeals(view, rng)

    def automatic(self, view: MatkalippuView) -> Move | None:
        return "pass" if view.legal == ("pass",) else None

    def lone_card(self, view: MatkalippuView) -> Move | None:
        return view.legal[0] if view.phase == "play" and len(view.legal) == 1 else None

    def easy(self, view: MatkalippuView, rng: Random) -> Move:
        return beginners_move(view, rng)

    def normal(self, view: MatkalippuView, rng: Random) -> Move:
        # `quick_move` reads no hidden card, so any round that gives this view will do.
        return self.quick_move(any_round(view, rng), rng)

    def quick_move(self, round: MatkalippuRound, rng: Random) -> Move:
        legal = round.legal
        if len(legal) == 1:
            return legal[0]
        if round.setting.trumps:
            return PLAY[choose_card(round)]
        assert round.seat is not None
        return choose_call(round.setting.auction, round.hands[round.seat])

    def candidates(self, view: MatkalippuView) -> tuple[Move, ...]:
        return distinct_plays(view) if view.phase == "play" else promising_calls(view)

    def reason(self, view: MatkalippuView, move: Move) -> Reason:
        return reason(view, move)


MATKALIPPU = Matkalippu()

"""Ristiseiska behind the game interface."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from engine.cards import DECK, together
from engine.game import Deal, Game, Length, Move, Preset, Reason, Seat
from engine.ristiseiska import players
from engine.ristiseiska.deal import PLAYERS, check, shuffled
from engine.ristiseiska.layout import CARD_OF, SEVEN_OF_CLUBS, layout_of
from engine.ristiseiska.redeal import redeals
from engine.ristiseiska.round import RistiseiskaRound
from engine.ristiseiska.rules import RistiseiskaRules
from engine.ristiseiska.setup import Setup
from engine.ristiseiska.view import RistiseiskaView

__all__ = ["RISTISEISKA"]


class Ristiseiska(Game[RistiseiskaRules, RistiseiskaView]):
    name = "ristiseiska"
    players = PLAYERS
    deck = DECK
    lowest_wins = True
    has_target = True
    presets: ClassVar[Mapping[str, Preset]] = {
        "finnish": Preset(RistiseiskaRules()),
        "french": Preset(
            RistiseiskaRules(opening="six_only", runs=True, giver_search="two"), Length(target=20)
        ),
    }
    rules = RistiseiskaRules

    def usual_rounds(self, players: int) -> int:
        return 3

    def deal(self, players: int, dealer: Seat, rng: Random) -> Deal:
        return shuffled(players, dealer, rng)

    def start(self, rules: RistiseiskaRules, deal: Deal) -> RistiseiskaRound:
        check(deal)
        setup = Setup(rules, len(deal.hands), deal.dealer)
        starter = next((seat for seat, hand in enumerate(deal.hands) if hand & SEVEN_OF_CLUBS), None)
        round = RistiseiskaRound(setup, deal.hands, deal.stock, SEVEN_OF_CLUBS if starter is None else 0)
        round.next_turn(after=deal.dealer if starter is None else starter - 1)
        return round

    def redeal(self, view: RistiseiskaView, rng: Random) -> RistiseiskaRound:
        return next(redeals(view, rng))

    def automatic(self, view: RistiseiskaView) -> Move | None:
        if view.legal == ("pass",) and view.rules.in_force(view.players).get("must_play") != "honour":
            return "pass"
        return view.legal[0] if view.legal and not view.table else None

    def lone_card(self, view: RistiseiskaView) -> Move | None:
        return view.legal[0] if len(view.legal) == 1 and view.legal[0].startswith("play") else None

    def easy(self, view: RistiseiskaView, rng: Random) -> Move:
        return rng.choice(view.legal)

    def normal(self, view: RistiseiskaView, rng: Random) -> Move:
        cards = together(CARD_OF.get(move, 0) for move in view.legal)
        if not cards:
            return view.legal[0]
        return players.quick(
            layout_of(view.rules.opening), view.hand, view.table, cards, view.asker is not None
        )

    def quick_move(self, round: RistiseiskaRound, rng: Random) -> Move:
        return self.normal(round.view(round.seat), rng)

    def reason(self, view: RistiseiskaView, move: Move) -> Reason:
        return Reason("best", CARD_OF.get(move, 0))


RISTISEISKA = Ristiseiska()

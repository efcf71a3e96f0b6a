"""Ristiseiska behind the game interface."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import ClassVar

from engine.cards import DECK, each
from engine.game import Deal, Game, Length, Move, PlayOut, Preset, Reason, Seat
from engine.ristiseiska.deal import PLAYERS, check, shuffled
from engine.ristiseiska.habits import habits_of
from engine.ristiseiska.honour import bluff_tempts
from engine.ristiseiska.layout import SEVEN_OF_CLUBS
from engine.ristiseiska.moves import GIVE
from engine.ristiseiska.play_outs import play_outs
from engine.ristiseiska.players import easy, normal, worth_giving
from engine.ristiseiska.reasons import reason
from engine.ristiseiska.redeal import redeals
from engine.ristiseiska.round import RistiseiskaRound, laid_out
from engine.ristiseiska.rules import RistiseiskaRules
from engine.ristiseiska.scoring import points
from engine.ristiseiska.setup import Setup
from engine.ristiseiska.view import RistiseiskaView

__all__ = ["RISTISEISKA"]

COST_OF_A_POINT = {"cards": 0.05, "ranks": 0.01, "ranks_ace_high": 0.01}
"""What the search reckons a point at, where winning the round is 1."""
GOING_OUT_FIRST = 0.2
"""What it is worth under `last_loses`, where losing is -1."""
GIFTS_TRIED = 6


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
    search_work = 250_000

    def usual_rounds(self, players: int) -> int:
        return 3

    def deal(self, players: int, dealer: Seat, rng: Random) -> Deal:
        return shuffled(players, dealer, rng)

    def start(self, rules: RistiseiskaRules, deal: Deal) -> RistiseiskaRound:
        check(deal)
        setup = Setup(rules, len(deal.hands), deal.dealer)
        starter = next((seat for seat, hand in enumerate(deal.hands) if hand & SEVEN_OF_CLUBS), None)
        round = laid_out(setup, deal.hands, deal.stock, SEVEN_OF_CLUBS if starter is None else 0)
        round.next_turn(after=deal.dealer if starter is None else starter - 1)
        if starter is not None:
            round.playable = SEVEN_OF_CLUBS
        round.list_moves()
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
        return easy(view, rng)

    def normal(self, view: RistiseiskaView, rng: Random) -> Move:
        return normal(view, rng)

    def quick_move(self, round: RistiseiskaRound, rng: Random) -> Move:
        if len(round.legal) == 1:
            return round.legal[0]
        return habits_of(round.setup)[0].move(round.held[round.turn], round.table, round.phase)

    def reason(self, view: RistiseiskaView, move: Move) -> Reason:
        return reason(view, move)

    def redeals(self, view: RistiseiskaView, rng: Random) -> Iterator[RistiseiskaRound]:
        return redeals(view, rng)

    def play_outs(self, view: RistiseiskaView, rng: Random) -> PlayOut:
        return play_outs(view, rng)

    def worth(self, finished: RistiseiskaRound, seat: Seat) -> float:
        setup = finished.setup
        if not setup.first_out:
            return (finished.out[0] == seat if finished.out else 0) * GOING_OUT_FIRST - bool(
                finished.held[seat]
            )
        cost = (
            points(finished.held[seat], setup.scale) + (finished.pantti == seat) * setup.rules.pantti_points
        )
        return -cost * COST_OF_A_POINT[setup.scale] if cost else 1.0

    def favourite(self, view: RistiseiskaView, rng: Random) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        return habits_of(Setup(view.rules, view.players, view.dealer))[0].move(
            view.hand, view.table, view.phase
        )

    def candidates(self, view: RistiseiskaView) -> tuple[Move, ...]:
        if view.asker is not None:
            gifts = sorted(each(view.hand), key=lambda card: -worth_giving(view, card))[:GIFTS_TRIED]
            return tuple(GIVE[card] for card in gifts) + ("challenge",) * ("challenge" in view.legal)
        # Nobody challenges in a play-out, so there a bluff looks safer than it is.
        if view.phase == "turn" and len(view.legal) > 1 and not bluff_tempts(view):
            return tuple(move for move in view.legal if move != "pass")
        return view.legal


RISTISEISKA = Ristiseiska()

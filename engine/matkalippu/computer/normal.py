"""The `normal` computer: `bidding.py` makes its calls and `cardplay.py` plays its cards."""

from random import Random

from engine.matkalippu.computer.bidding import choose_call
from engine.matkalippu.computer.cardplay import choose_card
from engine.matkalippu.computer.redeal import any_round
from engine.matkalippu.moves import PLAY
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.view import MatkalippuView
from engine.view import Move


def normal(view: MatkalippuView, rng: Random) -> Move:
    # `quick_move` reads no hidden card, so any round that gives this view will do.
    return quick_move(any_round(view, rng))


def quick_move(round: MatkalippuRound) -> Move:
    legal = round.legal
    if len(legal) == 1:
        return legal[0]
    if round.setting.trumps:
        return PLAY[choose_card(round)]
    assert round.seat is not None
    return choose_call(round.setting.auction, round.hands[round.seat])

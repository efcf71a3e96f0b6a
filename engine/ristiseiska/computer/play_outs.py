"""Playing a redealt round to its end, as fast as the rules allow."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from engine.ristiseiska.computer.known_cards import any_of
from engine.ristiseiska.computer.opponent_style import style_odds
from engine.ristiseiska.computer.policy import Policy, policies_of
from engine.ristiseiska.round import RistiseiskaRound
from engine.ristiseiska.setup import RoundSetup
from engine.ristiseiska.view import RistiseiskaView
from engine.strategy import PlayOut

CASTS = 499
"""How many ways of giving each seat a style are drawn. The redeals take them in turn."""


def play_out(
    round: RistiseiskaRound, cast: Sequence[Policy | None], rng: Random
) -> tuple[RistiseiskaRound, int]:
    """The finished round, and how many moves it took. A seat with no policy moves at random.

    Nobody bluffs or challenges.
    """
    round = round.copy()
    moves = 0
    while (phase := round.phase) != "over":
        moves += 1
        card, policy = round.playable, cast[round.turn]
        if phase == "turn":
            if not card:
                round.pass_()
            elif card.bit_count() == 1:
                round.play(card)
            elif policy:
                round.play(policy.choose(round.held[round.turn], round.table, phase))
            else:
                round.play(any_of(card, rng))
        elif phase == "bonus":
            if card and policy:
                card = policy.choose(round.held[round.turn], round.table, phase)
            elif card:
                card = any_of(card, rng) if rng.random() * (card.bit_count() + 1) >= 1 else 0
            if card:
                round.play(card)
            else:
                round.stop()
        else:
            hand = round.held[round.turn]
            round.give(policy.choose(hand, round.table, phase) if policy else any_of(hand, rng))
    round.list_moves()
    return round, moves


def play_outs(view: RistiseiskaView, rng: Random) -> PlayOut:
    """Play-outs in which the viewer plays well, and each of the others as they seem to."""
    learnt, by_thumb = policies_of(RoundSetup(view.rules, view.players, view.dealer))
    by_seat: list[Sequence[Policy | None]] = [
        [learnt] * CASTS
        if seat == view.viewer
        else rng.choices((learnt, by_thumb, None), style_odds(view, seat), k=CASTS)
        for seat in range(view.players)
    ]
    casts = cycle(zip(*by_seat, strict=True))

    def play_moves_out(rounds: Sequence[RistiseiskaRound]) -> list[tuple[RistiseiskaRound, int]]:
        cast = next(casts)
        return [play_out(round, cast, rng) for round in rounds]

    return play_moves_out


def play_outs_against_normal(view: RistiseiskaView, rng: Random) -> PlayOut:
    """Play-outs in which the viewer plays well, and all the others by the rules of thumb."""
    learnt, by_thumb = policies_of(RoundSetup(view.rules, view.players, view.dealer))
    cast = [learnt if seat == view.viewer else by_thumb for seat in range(view.players)]
    return lambda rounds: [play_out(round, cast, rng) for round in rounds]

"""What a hand is worth, by regression on the tricks that `normal` takes with it."""

from itertools import islice
from random import Random
from statistics import fmean

import numpy as np

from benchmarks.tune_matkalippu.contracts import contracts, longest
from engine.cards import SUITS, Cards
from engine.matkalippu.computer.strength import Features, as_side_suit, as_trumps, in_defence
from engine.matkalippu.tricks import RISING, SUIT

BIDDABLE = 5.25
"""From this estimate up, a hand is like those on which contracts are played."""


def declaring(hand: Cards, trump: str) -> Features:
    suits = (
        (as_trumps if letter == trump else as_side_suit)(RISING[hand & suit]) for letter, suit in SUIT.items()
    )
    return [feature for features in suits for feature in features]


def defending(hand: Cards, trump: str) -> Features:
    return [one for letter, suit in SUIT.items() for one in in_defence(RISING[hand & suit], letter == trump)]


def least_squares(samples: list[Features], results: list[int]) -> dict[str, float]:
    column = {name: at for at, name in enumerate(sorted({name for one in samples for name, _ in one}))}
    rows = np.zeros((len(samples), len(column)))
    for row, features in zip(rows, samples, strict=True):
        for name, amount in features:
            row[column[name]] += amount
    solved = np.linalg.lstsq(rows, results, rcond=None)[0]
    print(f"{len(samples):,} hands, out by {np.std(rows @ solved - results):.2f} tricks")
    return {name: round(float(solved[at]), 2) for name, at in column.items()}


def logistic(margins: list[float], made: list[bool]) -> tuple[float, float]:
    """The intercept and the slope, by Newton's method."""
    rows, fitted = np.column_stack([np.ones(len(margins)), margins]), np.zeros(2)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-rows @ fitted))
        fitted += np.linalg.solve(rows.T * (chances * (1 - chances)) @ rows, rows.T @ (made - chances))
    return fitted[0], fitted[1]


def fit_strength(deals: int, rng: Random) -> dict[str, dict[str, float]]:
    # A `clubs` or `turned` contract has any trump, so a third are played in a suit drawn at random.
    any_hands = list(
        islice(
            contracts(lambda hand: rng.choice(SUITS) if rng.random() < 1 / 3 else longest(hand), rng), deals
        )
    )
    weights = least_squares(
        [declaring(one.hand, one.trump) for one in any_hands],
        [one.played().payment.tricks for one in any_hands],
    )

    def count(hand: Cards) -> tuple[float, str]:
        return max(
            (sum(weights[name] * amount for name, amount in declaring(hand, one)), one) for one in SUITS
        )

    def if_biddable(hand: Cards) -> str | None:
        tricks, trump = count(hand)
        return trump if tricks >= BIDDABLE else None

    bid = [(one, one.played().payment) for one in islice(contracts(if_biddable, rng), deals // 6)]
    defenders = [(one, seat, paid) for one, paid in bid for seat in range(3) if seat != one.declarer]
    defence = least_squares(
        [[("nothing", 1), *defending(one.round.hands[seat], one.trump)] for one, seat, _ in defenders],
        [-paid.tricks for *_, paid in defenders],
    )
    del defence["nothing"]
    tried = [
        (count(one.hand)[0] - tricks, paid.tricks >= tricks) for one, paid in bid for tricks in (6, 7, 8)
    ]
    intercept, slope = logistic(*map(list, zip(*tried, strict=True)))
    odds = {
        "steepness": slope,
        "even chance below": intercept / slope,
        "in a row": fmean(paid.in_a_row for _, paid in bid if paid.made),
        "tricks of the stock": fmean(count(one.hand)[0] for one in any_hands[: deals // 6]),
    }
    return {
        "declaring": weights,
        "defending": defence,
        "odds": {name: round(float(one), 2) for name, one in odds.items()},
    }

"""How well three `normal` computers bid in Matkalippu: `python -m benchmarks.matkalippu_bidding`."""

import argparse
import sys
from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.computer import choose
from engine.matkalippu.game import MATKALIPPU
from engine.matkalippu.payment import Payment

FIRST_SEED = 1_000_000
"""The players were tuned on seeds far below this."""


def play(seed: int, skip_dead_deals: bool) -> Payment | None:
    """None when the deal is passed out."""
    rules = MATKALIPPU.rules(skip_dead_deals=skip_dead_deals)
    round = MATKALIPPU.start(rules, MATKALIPPU.deal_under(rules, 3, seed % 3, Random(seed)))
    while round.seat is not None:
        round = round.apply(choose(MATKALIPPU, round.view(round.seat), "normal", seed))
    return round.payment


def estimate(values: list[float], form: str) -> str:
    """The mean and its 95% interval."""
    return f"{fmean(values):{form}} ± {1.96 * stdev(values) / sqrt(len(values)):{form}}"


def report(deals: list[Payment | None], most_passed_out: float) -> bool:
    """Whether every goal is met."""
    played = [payment for payment in deals if payment]
    made = [float(payment.made) for payment in played]
    chips = [2.0 * (payment.chips if payment.made else -payment.chips) for payment in played]
    passed_out = [float(payment is None) for payment in deals]
    rows = [
        ("Contracts made", estimate(made, ".1%"), "at least 60%", fmean(made) >= 0.6),
        ("Declarer's chips a contract", estimate(chips, ".2f"), "above 0", fmean(chips) > 0),
        (
            "Deals passed out",
            estimate(passed_out, ".1%"),
            f"under {most_passed_out:.0%}",
            fmean(passed_out) < most_passed_out,
        ),
    ]
    print(f"{len(deals):,} deals, {len(played):,} contracts, 95% intervals")
    for measure, figure, goal, met in rows:
        print(f"{measure:30}{figure:16}goal {goal}: {'met' if met else 'MISSED'}")
    contracts = Counter(payment.bid for payment in played).most_common()
    print("Contracts:", ", ".join(f"{bid.tricks} {bid.kind} × {count}" for bid, count in contracts))
    print("Doubled:", sum(payment.doubling > 1 for payment in played))
    return all(met for *_, met in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="how many to play (default: 2000)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first deal's seed")
    options = parser.parse_args()
    if options.deals < 100:
        parser.error("--deals must be at least 100")
    seeds = range(options.seed, options.seed + options.deals)
    print("Every deal played")
    every = report([play(seed, skip_dead_deals=False) for seed in seeds], most_passed_out=0.7)
    print("\nDead deals skipped")
    live = report([play(seed, skip_dead_deals=True) for seed in seeds], most_passed_out=0.1)
    sys.exit(0 if every and live else 1)


if __name__ == "__main__":
    main()

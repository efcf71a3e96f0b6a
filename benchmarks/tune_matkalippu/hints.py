"""By how much a hint's odds must be scaled to come true."""

from random import Random

from benchmarks.hint_chances import figures
from engine.matkalippu.computer.strategy import with_odds_times
from engine.matkalippu.computer.weights import WEIGHTS
from engine.matkalippu.game import MATKALIPPU

EFFORT = 0.01
FACTORS = [hundredths / 100 for hundredths in range(5, 300)]


def fit_hints(positions: int, rng: Random) -> dict[str, dict[str, float]]:
    """The factor at which as many successes are foretold as come."""
    told, fitted = list(figures(MATKALIPPU, positions, EFFORT, rng)), {}
    for goal, stored in WEIGHTS["hints"].items():
        raw = [(with_odds_times(1 / stored, one.said), one.came) for one in told if one.goal == goal]
        missed_by = {
            factor: abs(sum(with_odds_times(factor, said) - came for said, came in raw)) for factor in FACTORS
        }
        fitted[goal] = min(FACTORS, key=missed_by.__getitem__)
        print(f"{goal}: odds times {fitted[goal]}, from {len(raw):,} figures")
    return {"hints": fitted}

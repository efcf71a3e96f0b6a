"""Fit Matkalippu's `weights.json` to self-play.

    python -m benchmarks.tune_matkalippu cardplay    # which card to lead or spare: on from the stored weights
    python -m benchmarks.tune_matkalippu strength    # what a hand is worth: from nothing, given the card play
    python -m benchmarks.tune_matkalippu bidding     # how boldly to call: on from the stored margins
    python -m benchmarks.tune_matkalippu hints       # how far a hint's odds are out: from nothing

Its seeds are strings that the arena never uses.
"""

import json
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Literal

import typer

from benchmarks.tune_matkalippu.hints import fit_hints
from benchmarks.tune_matkalippu.steps import tune_bidding, tune_cardplay
from benchmarks.tune_matkalippu.strength import fit_strength
from engine.matkalippu.computer.weights import WEIGHTS

FILE = Path(str(files("engine.matkalippu.computer") / "weights.json"))
PARTS = {
    "cardplay": (tune_cardplay, 3000),
    "strength": (fit_strength, 60_000),
    "bidding": (tune_bidding, 20_000),
    "hints": (fit_hints, 3000),
}


def main(
    part: Literal["cardplay", "strength", "bidding", "hints"],
    deals: int = typer.Option(None, min=1000),
    seed: int = 0,
) -> None:
    rng = Random(f"tune matkalippu {part} {seed}")
    fit, usual_deals = PARTS[part]
    fitted = fit(deals or usual_deals, rng)
    print("The stored weights stand." if WEIGHTS | fitted == WEIGHTS else "The weights have changed.")
    FILE.write_text(json.dumps(WEIGHTS | fitted, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)

"""The numbers learnt from self-play. `python -m benchmarks.tune` writes them to `weights.json`."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from engine.cards import Card, rank
from engine.ristiseiska.layout import Layout


@cache
def stored() -> Any:
    return json.loads(
        files("engine.ristiseiska.computer").joinpath("weights.json").read_text(encoding="utf-8")
    )


def policy_weights(style: str) -> dict[str, list[int]]:
    weights: dict[str, list[int]] = stored()[style]
    return weights


def tell_weights() -> dict[str, float]:
    weights: dict[str, float] = stored()["tells"]
    return weights


def style_weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = stored()["styles"]
    return weights


def kind_of(layout: Layout, card: Card) -> str:
    """The card's name among the weights. Suits are alike, and so are the two piles of a suit."""
    if rank(card) in (6, 7, 8):
        return ("six", "seven", "eight")[rank(card) - 6]
    return f"pile {layout.held_up_by[card].bit_count()}"

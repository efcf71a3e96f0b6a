"""The interface that every game meets. Matches, storage, clocks and search are written against it."""

from typing import TypeAlias, TypeVar

from engine.round import IllegalMove
from engine.rulebook import Deal, ImpossibleDeal, Rulebook
from engine.rules import Length, OptionValue, Preset, Rules
from engine.strategy import PlayOut, Reason, Strategy
from engine.view import Move, Seat, View, places_of

__all__ = [
    "AnyGame",
    "Deal",
    "Game",
    "IllegalMove",
    "ImpossibleDeal",
    "Length",
    "Move",
    "OptionValue",
    "PlayOut",
    "Preset",
    "Reason",
    "Rulebook",
    "Rules",
    "Seat",
    "Strategy",
    "View",
    "places_of",
]

V = TypeVar("V", bound=View)
R = TypeVar("R", bound=Rules)


class Game(Rulebook[R, V], Strategy[V]):
    """Its rules and its computer players."""


AnyGame: TypeAlias = Game[Rules, View]
"""Whichever game it is. Of its rules and views, only what all games have can be read."""

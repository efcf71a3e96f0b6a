"""A game as the club's buttons name it, since they belong to no table."""

from typing import Annotated, Any, TypeAlias

from pydantic import PlainValidator

from engine.game import AnyGame
from engine.games import GAMES


def _game(name: Any) -> AnyGame:
    if name not in GAMES:
        raise ValueError("no such game")
    return GAMES[name]


NamedGame: TypeAlias = Annotated[AnyGame, PlainValidator(_game)]
"""A button's detail that holds a game's name."""

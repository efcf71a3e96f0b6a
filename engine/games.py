"""Every game, by the name that records and commands use."""

from typing import cast

from engine.game import AnyGame
from engine.matkalippu.game import MATKALIPPU
from engine.ristiseiska.game import RISTISEISKA

__all__ = ["GAMES"]

GAMES: dict[str, AnyGame] = {game.name: cast(AnyGame, game) for game in (RISTISEISKA, MATKALIPPU)}

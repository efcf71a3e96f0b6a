"""Random play-outs through the engine's interface, beside OpenSpiel's `hearts`.

    python -m benchmarks.engine_speed

One loop drives them all: list the legal moves, choose one, apply it. Dealing is not timed. The clock is
this process's CPU time, and the games take turns, so other load on the machine tilts nothing.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from statistics import median
from time import process_time
from typing import Any

from engine.game import AnyGame
from engine.games import GAMES

ROUNDS, LAPS, PLAYERS = 500, 15, 4
GOAL = 0.5


@dataclass(frozen=True)
class Engine:
    dealt: Callable[[Random], Any]
    legal: Callable[[Any], Sequence[Any]]
    apply: Callable[[Any, Any], Any]
    """Gives the new state, or None if it changed the old one."""


def ours(game: AnyGame, preset: str) -> Engine:
    def dealt(rng: Random) -> Any:
        return game.start(game.presets[preset].rules, game.deal(PLAYERS, rng.randrange(PLAYERS), rng))

    return Engine(dealt, attrgetter("legal"), type(dealt(Random(0))).apply)


def hearts() -> Engine:
    try:
        import pyspiel
    except ImportError:
        sys.exit("This benchmark needs OpenSpiel: pip install -e '.[bench]'")
    game = pyspiel.load_game("hearts")

    def dealt(rng: Random) -> Any:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        return state

    return Engine(dealt, pyspiel.State.legal_actions, pyspiel.State.apply_action)


def moves_a_second(engine: Engine, rng: Random) -> float:
    states = [engine.dealt(rng) for _ in range(ROUNDS)]
    legal, apply, choose = engine.legal, engine.apply, rng.choice
    moves, start = 0, process_time()
    for state in states:
        while options := legal(state):
            state = apply(state, choose(options)) or state
            moves += 1
    return moves / (process_time() - start)


def main() -> None:
    engines = {"OpenSpiel hearts": hearts()}
    engines |= {
        f"{name} {preset}": ours(game, preset) for name, game in GAMES.items() for preset in game.presets
    }
    rng = Random(0)
    laps = [[moves_a_second(engine, rng) for engine in engines.values()] for _ in range(LAPS)]
    print(f"Median of {LAPS} laps of {ROUNDS} rounds, {PLAYERS} players")
    shares = {}
    for at, name in enumerate(engines):
        shares[name] = median(lap[at] / lap[0] for lap in laps)
        print(f"{name:<24}{median(lap[at] for lap in laps):>10,.0f} moves/s {shares[name]:>6.2f} × hearts")
    if slow := [name for name, share in shares.items() if share < GOAL]:
        sys.exit(f"Below {GOAL} × hearts: {', '.join(slow)}")


if __name__ == "__main__":
    main()

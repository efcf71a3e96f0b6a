"""CPU time of a `hard` move and of a review: `python -m benchmarks.search_speed`.

It uses released names only, so a copy runs in an older checkout too. The positions are those of seeded rounds
among `normal` computers. Two engines that print the same digest have picked the same moves.
"""

import argparse
from hashlib import sha256
from random import Random
from statistics import fmean
from time import process_time

from engine.computer import choose
from engine.game import AnyGame, Move, Rules, View
from engine.games import GAMES
from engine.review import costliest

TABLES = {
    "finnish": ("ristiseiska", 4, {}),
    "french": ("ristiseiska", 4, {"opening": "six_only", "runs": True, "giver_search": "two"}),
    "honour, both": ("ristiseiska", 5, {"must_play": "honour", "when_stuck": "both"}),
    "two players": ("ristiseiska", 2, {}),
    "matkalippu": ("matkalippu", 3, {}),
}


def decisions(game: AnyGame, rules: Rules, players: int, seed: int) -> list[tuple[int, View, Move]]:
    """Seat 0's choices in one round."""
    round, found = game.start(rules, game.deal(players, seed % players, Random(seed))), []
    while round.seat is not None:
        view = round.view(round.seat)
        move = choose(game, view, "normal", seed)
        if round.seat == 0 and len(view.legal) > 1:
            found.append((len(found), view, move))
        round = round.apply(move)
    return found


def measure(game: AnyGame, rules: Rules, players: int, choices: int) -> str:
    moves, reviews, picked = [], [], []
    while len(moves) < choices:
        seed = len(reviews)
        made = decisions(game, rules, players, seed)
        for _, view, _ in made:
            start = process_time()
            picked.append(choose(game, view, "hard", seed))
            moves.append(process_time() - start)
        start = process_time()
        picked += [f"{one.better} {one.cost}" for one in costliest(game, made, seed)]
        reviews.append(process_time() - start)
    digest = sha256(repr(picked).encode()).hexdigest()[:8]
    return f"{len(moves):>8}{fmean(moves):>9.3f}{max(moves):>9.2f}{max(reviews):>16.2f}  {digest}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=30, help="at least so many a table (default: 30)")
    parser.add_argument("--table", choices=TABLES, action="append", help="default: all")
    options = parser.parse_args()
    if options.choices < 1:
        parser.error("--choices must be at least 1")
    print(f"{'CPU seconds':14}{'Choices':>8}{'Mean':>9}{'Longest':>9}{'Longest review':>16}  Digest")
    for table in options.table or TABLES:
        name, players, rules = TABLES[table]
        game = GAMES[name]
        print(f"{table:14}{measure(game, game.rules(**rules), players, options.choices)}", flush=True)


if __name__ == "__main__":
    main()

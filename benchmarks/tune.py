"""Learn Ristiseiska's `weights.json` from self-play.

    python -m benchmarks.tune asking      # or runs, pantti, "two players"
    python -m benchmarks.tune tells       # or styles

Each run goes on from the stored weights. Its seeds are strings that the arena never uses.
"""

import json
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from random import Random

import numpy as np
import typer

from engine.cards import each
from engine.ristiseiska.computer.known_cards import KnownCards
from engine.ristiseiska.computer.move_features import gift_features, play_features
from engine.ristiseiska.computer.opponent_style import CARELESS, USUAL_STYLES, style_clues
from engine.ristiseiska.computer.play_outs import play_out
from engine.ristiseiska.computer.policy import (
    AWAITED_STEPS,
    SITUATIONS,
    SUIT,
    LearntPolicy,
    Policy,
    policies_of,
)
from engine.ristiseiska.computer.tells import tells
from engine.ristiseiska.game import RISTISEISKA as GAME
from engine.ristiseiska.moves import CARD_OF
from engine.ristiseiska.round import RistiseiskaRound
from engine.ristiseiska.rules import RistiseiskaRules as Rules

WEIGHTS = Path(str(files("engine.ristiseiska.computer") / "weights.json"))
FRENCH = Rules(opening="six_only", runs=True, giver_search="two")
PANTTI = Rules(when_stuck="pantti")
TABLES = {
    "asking": [(Rules(), players) for players in (4, 4, 4, 4, 3, 5, 6)],
    "runs": [(FRENCH, players) for players in (4, 4, 3, 5)],
    "pantti": [(PANTTI, 4), (PANTTI, 3), (PANTTI, 5), (Rules(when_stuck="pantti", runs=True), 4)],
    "two players": [(Rules(), 2), (Rules(), 2), (FRENCH, 2)],
}
MOST_FEATURES = 200
EXPLORE = 0.08
MEMORY = 0.6
"""How much the evidence of earlier generations still counts."""


def fresh_round(tables: str, rng: Random) -> RistiseiskaRound:
    rules, players = rng.choice(TABLES[tables])
    return GAME.start(rules, GAME.deal(players, rng.randrange(players), rng))


def choices(round: RistiseiskaRound, policy: Policy, rng: Random) -> Iterator[RistiseiskaRound]:
    """The moments of one self-played round at which there is a choice."""
    while round.seat is not None:
        legal = round.legal
        move = legal[0]
        if len(legal) > 1:
            yield round
            move = policy.move(round.held[round.turn], round.table, round.phase)
        round = round.apply(rng.choice(legal) if rng.random() < EXPLORE else move)


class Evidence:
    """Least squares: how much better a move did than the others of its moment, by its features."""

    def __init__(self, features: list[str]) -> None:
        self.column = {feature: index for index, feature in enumerate(features)}
        self.option: dict[tuple[object, ...], int] = {}
        self.columns: list[list[int]] = []
        self.gram = np.zeros((len(SITUATIONS), MOST_FEATURES, MOST_FEATURES))
        self.moment = np.zeros((len(SITUATIONS), MOST_FEATURES))

    def option_of(self, round: RistiseiskaRound, move: str) -> int:
        card, layout, playing = CARD_OF.get(move, 0), round.setup.layout, bool(round.playable)
        shift = max(card.bit_length() - 1, 0) // 13 * 13
        suit = (card >> shift, round.held[round.turn] >> shift & SUIT, round.table >> shift & SUIT)
        key = (layout, playing, suit)
        if key not in self.option:
            features = (play_features if playing else gift_features)(layout, *suit) if card else ["stop"]
            self.option[key] = len(self.columns)
            self.columns.append([self.column.setdefault(feature, len(self.column)) for feature in features])
        return self.option[key]

    def add(self, situation: int, groups: list[list[tuple[int, float]]]) -> None:
        sizes = np.array([len(group) for group in groups])
        rows = np.zeros((sizes.sum(), MOST_FEATURES + 1), np.float32)
        for row, (option, worth) in zip(rows, (one for group in groups for one in group), strict=True):
            for column in self.columns[option]:
                row[column] = 1
            row[-1] = worth
        rows -= np.repeat(np.add.reduceat(rows, sizes.cumsum() - sizes) / sizes[:, None], sizes, axis=0)
        products = rows.T @ rows
        self.gram[situation] += products[:-1, :-1]
        self.moment[situation] += products[:-1, -1]

    def solve(self, start: dict[str, list[int]]) -> dict[str, list[int]]:
        """Ridge regression towards `start`. A shared weight carries what all situations agree on."""
        size, split = len(self.column), len(AWAITED_STEPS) + 1
        blocks = 1 + split + SITUATIONS[-1][1] + 1
        prior = np.zeros((blocks, size))
        for feature, row in start.items():
            prior[1:, self.column[feature]] = np.array(row) / 10_000
        ridge = np.repeat([20.0] + [600.0] * (blocks - 1), size)
        left, right = np.diag(ridge), ridge * prior.ravel()
        for at, (waits, free) in enumerate(SITUATIONS):
            used = np.concatenate([np.arange(size) + size * one for one in (0, 1 + waits, 1 + split + free)])
            left[np.ix_(used, used)] += np.tile(self.gram[at, :size, :size], (3, 3))
            right[used] += np.tile(self.moment[at, :size], 3)
        solved = np.linalg.solve(left, right).reshape(blocks, size)
        solved[1 : 1 + split] += solved[0]
        return {
            feature: [round(10_000 * one) for one in solved[1:, at]] for feature, at in self.column.items()
        }


def learn_policy(tables: str, start: dict[str, list[int]], generations: int, rounds: int, rng: Random):
    """Policy iteration: at every choice try the moves on the true deal, and fit what they led to."""
    evidence, weights = Evidence(list(start)), start
    for _ in range(generations):
        by_rules = {
            rules: LearntPolicy(weights, rules.opening, rules.runs, "cards") for rules, _ in TABLES[tables]
        }
        groups: list[list[list[tuple[int, float]]]] = [[] for _ in SITUATIONS]
        evidence.gram *= MEMORY
        evidence.moment *= MEMORY
        for _ in range(rounds):
            first = fresh_round(tables, rng)
            policy = by_rules[first.setup.rules]
            for now in choices(first, policy, rng):
                legal = now.legal if len(now.legal) <= 5 else rng.sample(now.legal, 5)
                at = policy.situation(now.held[now.turn], now.table)
                worths = [
                    GAME.worth(play_out(now.apply(move), [policy] * len(now.held), rng)[0], now.turn)
                    for move in legal
                ]
                groups[at].append(
                    [(evidence.option_of(now, m), w) for m, w in zip(legal, worths, strict=True)]
                )
                if len(groups[at]) == 2000:
                    evidence.add(at, groups[at])
                    groups[at] = []
        for at, rest in enumerate(groups):
            if rest:
                evidence.add(at, rest)
        weights = evidence.solve(start)
        yield weights


def learn_tells(rounds: int, rng: Random) -> dict[str, float]:
    """Logistic regression: tell two unseen cards in their true hands from the same two swapped."""
    column: dict[str, int] = {}
    entries: list[tuple[int, int, int]] = []
    pairs = 0
    for _ in range(rounds):
        now = fresh_round(rng.choice(["asking"] * 5 + ["runs"]), rng)
        # A mixed table, so that the tells are not those of one player.
        kinds = rng.choices(["policy", "normal", "easy"], (4, 4, 2), k=len(now.held))
        while now.seat is not None:
            view = now.view(now.seat) if len(now.legal) > 1 else None
            if view and rng.random() < 0.15:
                may_hold = KnownCards(view).may_hold
                told = {seat: tells(view, seat) for seat in range(view.players) if seat != now.seat}
                held = [(card, seat) for seat in told for card in each(now.held[seat])]
                for (one, here), (other, there) in zip(held, rng.sample(held, len(held)), strict=True):
                    if here != there and one & may_hold[there] and other & may_hold[here]:
                        for card, seat, sign in (
                            (one, here, 1),
                            (other, there, 1),
                            (one, there, -1),
                            (other, here, -1),
                        ):
                            entries += [
                                (pairs, column.setdefault(n, len(column)), sign) for n in told[seat][card]
                            ]
                        pairs += 1
            kind = kinds[now.seat]
            now = now.apply(
                getattr(GAME, kind)(view, rng) if view and kind != "policy" else GAME.quick_move(now, rng)
            )
    rows, columns, signs = np.array(entries).T
    weights, counts = np.zeros(len(column)), np.bincount(columns) + 40.0
    speed = np.zeros(len(column))
    for _ in range(150):
        doubt = 1 / (1 + np.exp(np.bincount(rows, signs * weights[columns], pairs)))
        speed = 0.85 * speed + 0.7 * (np.bincount(columns, signs * doubt[rows]) - 5 * weights) / counts
        weights += speed
    print(f"{pairs} pairs, log loss {-np.log(1 - doubt).mean():.4f} (guessing: 0.6931)")
    return {name: round(float(weights[at]), 2) for name, at in column.items()}


def learn_styles(rounds: int, rng: Random) -> dict[str, list[float]]:
    """Softmax regression: from a player's choices to the style in which they were playing."""
    column: dict[str, int] = {}
    entries: list[tuple[int, int]] = []
    truths: list[int] = []
    for _ in range(rounds):
        now = fresh_round(rng.choice(["asking"] * 5 + ["runs"]), rng)
        styles = rng.choices(range(3), USUAL_STYLES, k=len(now.held))
        while now.seat is not None:
            if rng.random() < 0.04:
                view = now.view(now.seat)
                for seat in now.setup.before[now.seat]:
                    names = style_clues(view, seat)
                    entries += [(len(truths), column.setdefault(name, len(column))) for name in names]
                    truths.append(styles[seat])
            now = now.apply(move_in_style(now, styles[now.seat], rng))
    rows, columns = np.array(entries).T
    truth, counts = np.eye(3)[truths].T, np.bincount(columns) + 40.0
    weights, speed = np.zeros((3, len(column))), np.zeros((3, len(column)))
    for _ in range(120):
        odds = np.exp([np.bincount(rows, row[columns], len(truths)) for row in weights])
        odds *= np.array(USUAL_STYLES)[:, None]
        chances = odds / odds.sum(0)
        slope = np.array([np.bincount(columns, miss[rows]) for miss in truth - chances])
        speed = 0.85 * speed + 0.3 * (slope - 10 * weights) / counts
        weights += speed
    print(f"{len(truths)} players, log loss {-(truth * np.log(chances)).sum(0).mean():.4f}")
    return {name: [round(float(one), 2) for one in weights[:, at]] for name, at in column.items()}


def move_in_style(round: RistiseiskaRound, style: int, rng: Random) -> str:
    if style == CARELESS or len(round.legal) == 1:
        return rng.choice(round.legal)
    return policies_of(round.setup)[style].move(round.held[round.turn], round.table, round.phase)


def store(part: str, weights: dict) -> None:
    """One feature to a line, so that a diff can be read."""
    parts = json.loads(WEIGHTS.read_text()) | {part: weights}
    blocks = [
        f'"{name}": {{\n' + ",\n".join(f'  "{key}": {value}' for key, value in sorted(rows.items())) + "\n}"
        for name, rows in parts.items()
    ]
    WEIGHTS.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def main(part: str, generations: int = 5, rounds: int = 10_000, seed: int = 0) -> None:
    part = "styles" if part == "manners" else part  # its released name
    if part not in (*TABLES, "tells", "styles"):
        raise typer.BadParameter(f"choose one of {', '.join(TABLES)}, tells or styles")
    rng = Random(f"tune {part} {seed}")
    if part not in TABLES:
        store(part, (learn_tells if part == "tells" else learn_styles)(rounds, rng))
        return
    stored = json.loads(WEIGHTS.read_text())
    start = stored[part] or stored["asking"]
    for generation, weights in enumerate(learn_policy(part, start, generations, rounds, rng), 1):
        store(part, weights)
        print(f"generation {generation} of {generations}", flush=True)


if __name__ == "__main__":
    typer.run(main)

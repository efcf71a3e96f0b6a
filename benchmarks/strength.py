"""The strengths in `docs/opponents.md`: `python -m benchmarks.strength [TABLE...]`.

One player meets a table of a weaker one, and every deal is played from every seat. The run fails if the
stronger player comes out behind beyond doubt, or misses a goal.
"""

import argparse
import sys
from math import ceil
from random import Random
from time import process_time
from typing import NamedTuple

from engine.arena import Arena, Estimate, Player, estimate
from engine.cards import WHOLE_SUIT, Card, rank, suit
from engine.game import AnyGame, Move
from engine.games import GAMES
from engine.ristiseiska.computer.normal import choices
from engine.ristiseiska.game import Ristiseiska
from engine.ristiseiska.moves import GIVE, PLAY
from engine.ristiseiska.view import RistiseiskaView
from engine.rules import Rules

SEED = 2026
"""Tuning never uses it."""
RISTISEISKA, MATKALIPPU = GAMES["ristiseiska"], GAMES["matkalippu"]


class WithStranger(Ristiseiska):
    """Its `easy` is a style that is unlike `normal`, and that nothing was tuned on."""

    def easy(self, view: RistiseiskaView, rng: Random) -> Move:
        """Play from the longest suit, outermost card first. Give the outermost card of the shortest suit."""
        sign, verb = (1, PLAY) if view.asker is None else (-1, GIVE)

        def appeal(card: Card) -> float:
            return (
                sign * (view.hand & WHOLE_SUIT[suit(card)]).bit_count() + abs(rank(card) - 7) + rng.random()
            )

        return verb[max(choices(view), key=appeal)]


class Meeting(NamedTuple):
    player: Player
    against: Player
    rounds: int
    effort: float = 0.1
    goal: float = 0.0
    """The least share of the rounds to win."""


class Table(NamedTuple):
    rules: Rules
    meetings: list[Meeting]
    players: int = 4
    game: AnyGame = RISTISEISKA


def ladder(rounds: int = 6000, of_hard: int = 1200) -> list[Meeting]:
    return [
        Meeting("easy", "random", rounds),
        Meeting("normal", "easy", rounds),
        Meeting("hard", "normal", of_hard),
    ]


HEADLINES = [
    Meeting("normal", "random", 10_000, goal=0.64),
    Meeting("hard", "random", 1200, effort=1, goal=0.73),
    Meeting("hard", "normal", 1000, effort=1, goal=0.32),
]
HARD_ALONE = [Meeting("hard", "normal", 800, effort=0.05)]
TABLES = {
    "finnish": Table(RISTISEISKA.rules(), HEADLINES),
    "french": Table(RISTISEISKA.presets["french"].rules, ladder()),
    "pantti-rule": Table(RISTISEISKA.rules(when_stuck="pantti"), ladder()),
    "two": Table(RISTISEISKA.rules(), ladder(), players=2),
    "six": Table(RISTISEISKA.rules(), ladder(), players=6),
    "matkalippu": Table(MATKALIPPU.rules(), ladder(3000, 900), players=3, game=MATKALIPPU),
    "traditional": Table(
        MATKALIPPU.presets["traditional"].rules,
        [Meeting("hard", "normal", 300, effort=1)],
        players=3,
        game=MATKALIPPU,
    ),
    "stranger": Table(
        RISTISEISKA.rules(),
        [Meeting("normal", "easy", 2000), Meeting("hard", "easy", 800)],
        game=WithStranger(),
    ),
    "honour": Table(RISTISEISKA.rules(must_play="honour"), HARD_ALONE),
    "last_loses": Table(RISTISEISKA.rules(ending="last_loses"), HARD_ALONE),
    "pantti": Table(RISTISEISKA.presets["pantti"].rules, HARD_ALONE),
}


def written(figure: Estimate, form: str) -> str:
    return f"{figure.mean:{form}} ± {figure.margin:{form.lstrip('+')}}"


def verdict(lead: Estimate) -> str:
    return "inconclusive" if abs(lead.mean) <= (lead.margin or 0) else "ahead" if lead.mean > 0 else "BEHIND"


def holds(name: str, table: Table, meeting: Meeting, seed: int) -> bool:
    game, started = table.game, process_time()
    lineup = (meeting.player, *[meeting.against] * (table.players - 1))
    arena = Arena(game, table.rules, lineup, seed, meeting.effort)
    deals = [arena.play(number) for number in range(ceil(meeting.rounds / table.players))]
    ours, theirs = [deal[meeting.player] for deal in deals], [deal[meeting.against] for deal in deals]
    sign = -1 if game.lowest_wins else 1
    won, score = estimate([one.wins for one in ours]), estimate([one.score for one in ours])
    lead_in_wins = Estimate(won.mean - 1 / table.players, won.margin)
    lead_in_score = estimate([sign * (a.score - b.score) for a, b in zip(ours, theirs, strict=True)])
    effort = f" at effort {meeting.effort:g}" if meeting.player == "hard" else ""
    print(
        f"{name}: {meeting.player}{effort} v {meeting.against}, {len(deals) * table.players:,} rounds,"
        f" {process_time() - started:.0f} s of CPU\n"
        f"  won {written(won, '.1%')}: {verdict(lead_in_wins)}{', GOAL MISSED' * (won.mean < meeting.goal)}\n"
        f"  score {written(score, '.3f')}, better by {written(lead_in_score, '+.3f')}: {verdict(lead_in_score)}",
        flush=True,
    )
    return won.mean >= meeting.goal and "BEHIND" not in map(verdict, (lead_in_wins, lead_in_score))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)} (default: all)")
    parser.add_argument("--player", choices=("easy", "normal", "hard"), help="only this player's meetings")
    parser.add_argument("--against", choices=("random", "easy", "normal"), help="only against this one")
    parser.add_argument("--rounds", type=int, help="instead of each meeting's own number")
    parser.add_argument("--effort", type=float, help="instead of each meeting's own")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"there is no table {min(unknown)}: choose from {', '.join(TABLES)}")
    if options.rounds is not None and options.rounds < 12:
        parser.error("--rounds must be at least 12")
    if options.effort is not None and not options.effort > 0:
        parser.error("--effort must be above 0")
    changes = {key: value for key in ("rounds", "effort") if (value := getattr(options, key))}
    held = [
        holds(name, TABLES[name], meeting._replace(**changes), options.seed)
        for name in options.tables or TABLES
        for meeting in TABLES[name].meetings
        if options.player in (None, meeting.player) and options.against in (None, meeting.against)
    ]
    if not held:
        parser.error("those tables have no such meeting")
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()

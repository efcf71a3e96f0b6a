"""How everyone plays in a play-out: learnt from self-play, and looked up in about a microsecond.

A move is judged by its traits within its own suit, weighted by the situation of the whole hand. A suit has
few enough states to remember the best move of each, so a choice is four look-ups and a `max`.
"""

from array import array
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.cards import Card, Cards, each
from engine.game import Move
from engine.ristiseiska.layout import Layout, layout_of
from engine.ristiseiska.moves import GIVE, PLAY
from engine.ristiseiska.prospects import awaited, free_cards, prospect
from engine.ristiseiska.round import RistiseiskaRound
from engine.ristiseiska.scoring import points
from engine.ristiseiska.setup import Setup
from engine.ristiseiska.weights import habit_weights, kind_of

__all__ = ["Habits", "habits_of"]

SUIT = 0x1FFF
AWAITED_STEPS, FREE_STEPS = (1, 4, 8, 14), (2, 3, 5)
SITUATIONS = [(waits, free) for waits in range(len(AWAITED_STEPS) + 1) for free in range(len(FREE_STEPS) + 1)]
"""A hand's situation: roughly how many cards it waits for, and how many it can play without help."""
SITUATION_OF_LOAD = [
    SITUATIONS.index((bisect(AWAITED_STEPS, load >> 6), bisect(FREE_STEPS, load & 63)))
    for load in range(53 << 6)
]
NO_MOVE = -1 << 30
WORTH_OF_A_RANK = 15
"""Weights are in ten-thousandths of a won round."""


def play_traits(layout: Layout, card: Card, hand: Cards, table: Cards) -> list[str]:
    facts, kind = prospect(layout, card, hand, table), kind_of(layout, card)
    behind = sorted(each(layout.behind[card.bit_length()]), key=lambda one: layout.path[one.bit_length()])
    traits = [
        f"play {kind}",
        f"play with {min(facts.own_behind, 5)} own behind",
        f"play needing {min(facts.help_behind, 8)} behind",
        f"play letting {min(facts.let_loose, 8)} loose",
        f"play {facts.own_ahead + 1} at once",
    ]
    if kind.startswith("pile"):
        return [*traits, "play before " + "".join("x" if one & hand else "-" for one in behind)]
    unneeded = facts.others_behind - facts.help_behind
    return [
        *traits,
        f"play {kind} with {(layout.frees[card.bit_length()] & hand).bit_count()} next",
        f"play a gate to {min(unneeded, 9)} unneeded",
    ]


def gift_traits(layout: Layout, card: Card, hand: Cards, table: Cards) -> list[str]:
    facts = prospect(layout, card, hand, table)
    blocked = "blocked" if facts.own_ahead else "open"
    return [
        f"give {kind_of(layout, card)}",
        f"give {blocked} with {min(facts.ahead, 6)} ahead",
        f"give after {min(facts.own_ahead, 3)} own",
        f"give sparing {min(facts.spared, 7)}",
        f"give with {min(facts.own_behind, 2)} own behind",
    ]


class Holding:
    """One suit of a hand. For each situation it has its best play and gift, as `worth << 6 | bit`."""

    __slots__ = ("gifts", "load", "plays")

    def __init__(self, load: int, plays: Sequence[int], gifts: Sequence[int]) -> None:
        self.load = load
        """`awaited << 6 | free`, so that adding the four suits adds both."""
        self.plays = plays
        self.gifts = gifts


class Habits:
    def __init__(self, weights: Mapping[str, Sequence[int]], opening: str, runs: bool, scale: str) -> None:
        """A trait's weights are one for each step of `awaited`, then one for each step of `free`."""
        self.layout, self.runs, self.scale = layout_of(opening), runs, scale
        self.worths = {
            trait: [row[waits] + row[len(AWAITED_STEPS) + 1 + free] for waits, free in SITUATIONS]
            for trait, row in weights.items()
        }
        self.nothing = [0] * len(SITUATIONS)
        self.stop = self.worths.get("stop", self.nothing)
        self.known: dict[int, Holding] = {}

    def study(self, key: int) -> Holding:
        layout, hand, table = self.layout, key & SUIT, key >> 13
        fits = layout.fits(table)
        playable = layout.with_runs(hand, fits) if self.runs else hand & fits
        holding = self.known[key] = Holding(
            awaited(layout, hand, table).bit_count() << 6 | free_cards(layout, hand, table),
            self.best({card: play_traits(layout, card, hand, table) for card in each(playable)}),
            self.best({card: gift_traits(layout, card, hand, table) for card in each(hand)}),
        )
        return holding

    def best(self, options: Mapping[Card, Sequence[str]]) -> Sequence[int]:
        best = [NO_MOVE] * len(SITUATIONS)
        for card, traits in options.items():
            relief = WORTH_OF_A_RANK * (points(card, self.scale) - 7) if self.scale.startswith("ranks") else 0
            base = (relief << 6) + card.bit_length() - 1
            worths = map(sum, zip(*[self.worths.get(trait, self.nothing) for trait in traits], strict=True))
            best = list(map(max, best, [(worth << 6) + base for worth in worths]))
        return array("i", best)

    def situation(self, hand: Cards, table: Cards) -> int:
        load = awaited(self.layout, hand, table).bit_count() << 6 | free_cards(self.layout, hand, table)
        return SITUATION_OF_LOAD[load]

    def choose(self, hand: Cards, table: Cards, phase: str) -> Card:
        """The card to play or give, or 0 to stop. It is told only what the seat to act can see."""
        known = self.known.get
        clubs = known(key := (table & SUIT) << 13 | hand & SUIT) or self.study(key)
        diamonds = known(key := table & SUIT << 13 | hand >> 13 & SUIT) or self.study(key)
        hearts = known(key := table >> 13 & SUIT << 13 | hand >> 26 & SUIT) or self.study(key)
        spades = known(key := table >> 26 & SUIT << 13 | hand >> 39) or self.study(key)
        at = SITUATION_OF_LOAD[clubs.load + diamonds.load + hearts.load + spades.load]
        if phase == "turn" or phase == "bonus":
            best = max(clubs.plays[at], diamonds.plays[at] + 13, hearts.plays[at] + 26, spades.plays[at] + 39)
            if phase == "bonus" and best >> 6 < self.stop[at] and hand != 1 << (best & 63):
                return 0
        else:
            best = max(clubs.gifts[at], diamonds.gifts[at] + 13, hearts.gifts[at] + 26, spades.gifts[at] + 39)
        return 1 << (best & 63)

    def move(self, hand: Cards, table: Cards, phase: str) -> Move:
        card = self.choose(hand, table, phase)
        return "stop" if not card else PLAY[card] if phase in ("turn", "bonus") else GIVE[card]

    def play_out(self, round: RistiseiskaRound) -> tuple[RistiseiskaRound, int]:
        """The round played to its end, with no bluffs or challenges, and how many moves that took."""
        round = round.copy()
        moves = 0
        while (phase := round.phase) != "over":
            moves += 1
            card = round.playable
            if phase == "turn":
                if not card:
                    round.pass_()
                elif card & card - 1:
                    round.play(self.choose(round.held[round.turn], round.table, phase))
                else:
                    round.play(card)
            elif phase != "bonus":
                round.give(self.choose(round.held[round.turn], round.table, phase))
            elif card and (card := self.choose(round.held[round.turn], round.table, phase)):
                round.play(card)
            else:
                round.stop()
        round.list_moves()
        return round, moves


def style_of(setup: Setup) -> str:
    """Which set of weights suits the table."""
    if setup.players == 2:
        return "two players"
    if not setup.giver_reach:
        return "pantti"
    return "runs" if setup.runs else "asking"


@lru_cache(maxsize=12)
def habits(style: str, opening: str, runs: bool, scale: str) -> Habits:
    return Habits(habit_weights(style), opening, runs, scale)


def habits_of(setup: Setup) -> Habits:
    return habits(style_of(setup), setup.rules.opening, setup.runs, setup.scale)

"""One search for every game: redeal the unseen cards, try each move, and play the round out."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from typing import Any

from engine.game import AnyGame, Move, Round, Seat, View

__all__ = ["Trials", "search"]

WORK_OF_A_REDEAL = 10
"""Counted as this many moves, so that the short play-outs of an endgame use the budget up too."""


class Trials:
    """What each move led to. The moves are tried on the same redeals, so most of the luck cancels out."""

    def __init__(
        self, game: AnyGame, view: View, rng: Random, measure: Callable[[Round[Any], Seat], float]
    ) -> None:
        if view.viewer is None or not view.legal:
            raise ValueError("only the seat to act has a move to choose")
        self.game, self.seat, self.rng, self.measure = game, view.viewer, rng, measure
        self.redeals: Iterator[Round[Any]] = game.redeals(view, rng)
        self.results: dict[Move, list[float]] = {move: [] for move in view.legal}

    def run(self, moves: Sequence[Move], work: float) -> None:
        """Try all these moves on one redeal after another, until the work is done."""
        while work > 0:
            round = next(self.redeals)
            work -= WORK_OF_A_REDEAL
            for move in moves:
                finished, length = self.game.play_out(round.apply(move), self.rng)
                self.results[move].append(self.measure(finished, self.seat))
                work -= length + 1

    def lead(self, move: Move, over: Move) -> tuple[float, float]:
        """How much better one move did than another on the same redeals, and the standard error of that."""
        gaps = [ours - theirs for ours, theirs in zip(self.results[move], self.results[over], strict=False)]
        mean = sum(gaps) / len(gaps)
        if len(gaps) < 2:
            return mean, float("inf")
        return mean, sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))

    def best(self, moves: Sequence[Move], work: float) -> Move:
        """Spend the work in stages, dropping the worse half of the moves after each."""
        moves = list(moves)
        stages = (len(moves) - 1).bit_length()
        for _ in range(stages):
            self.run(moves, work / stages)
            moves.sort(key=lambda move: -sum(self.results[move]))
            del moves[(len(moves) + 1) // 2 :]
        return moves[0]


def search(game: AnyGame, view: View, rng: Random, effort: float = 1.0) -> Move:
    """The move that does best. The budget is a count of work, so a view and a seed always give one move."""
    usual = game.normal(view, rng)
    moves = [usual, *(move for move in game.candidates(view) if move != usual)]
    return Trials(game, view, rng, game.worth).best(moves, effort * game.search_work)

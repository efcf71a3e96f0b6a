"""How a player's chances ran through a round, and which decisions cost most, judged on what the player could see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.hint import quick_hint, searched_hint
from engine.judge import Judge, Prospect
from engine.search import Trials, moves_to_try
from engine.strategy import Strategy
from engine.view import Move, V

__all__ = ["Mistake", "Verdict", "costliest", "verdicts"]

MOST_MISTAKES = 3
MOST_HINTS = 5
"""Only so many of the doubtful moves are put to the hint, which takes a whole search for each."""
SEARCHES_TO_DOUBT, SEARCHES_FOR_FIGURES = 1, 2
"""A review spreads the work of this many `hard` moves over its decisions, however many there are."""
STANDARD_ERRORS = 2.5
"""A loss counts as a mistake only if it is at least this many standard errors."""
SMALLEST_LOSS = 0.02
PLAIN_CHANCE, PLAIN_SCORE = 0.03, 0.3
"""A mark must show in its figures: the better move leads by this much chance, or by this many points or chips."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """One decision. Unless it is marked, the best move is the one that was played."""

    index: int
    move: Move
    best: Move
    with_move: Prospect
    with_best: Prospect
    loss: float = 0.0
    """What the move gave up of the search's aim. It puts the marks in order, and is not for showing."""

    @property
    def marked(self) -> bool:
        return self.best != self.move


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int
    move: Move
    better: Move
    cost: float
    """The points or chips lost, on average over the cards that the player could not see."""


def verdicts(
    game: Strategy[V], decisions: Sequence[tuple[int, V, Move]], seed: int, effort: float = 1.0
) -> list[Verdict]:
    """A verdict on each real choice among one seat's `(index, view, move)` of a round, with up to three marked.

    A mark's best move is the hint for the same seed and effort, and no move that such a hint offers is marked.
    Where the hint compares the same two moves, the mark has its figures.
    """
    rng = Random(seed)
    choices = {index: (view, move) for index, view, move in decisions if len(view.legal) > 1}
    share = effort * game.search_work / max(1, len(choices))

    def compared(index: int, other: Move, work: float) -> Verdict:
        view, move = choices[index]
        judge = Judge(game, view, rng, (move, other), work)
        loss, error = judge.lead(other, over=move)
        plain = _plainly_leads(game, judge.prospect(other), judge.prospect(move))
        if loss < max(STANDARD_ERRORS * error, SMALLEST_LOSS) or not plain:
            other, loss = move, 0.0
        return Verdict(index, move, other, judge.prospect(move), judge.prospect(other), loss)

    found, doubts = {}, []
    for index, (view, move) in choices.items():
        other = move
        if move != quick_hint(game, view, seed).move:
            moves = list(dict.fromkeys([move, *moves_to_try(game, view, rng)]))
            other = Trials(game, view, rng, game.worth).best(moves, SEARCHES_TO_DOUBT * share)
        first = compared(index, other, SEARCHES_FOR_FIGURES * share)
        found[index] = Verdict(index, move, move, first.with_move, first.with_move)
        if first.marked:
            doubts.append(first)
    for doubt in sorted(doubts, key=lambda doubt: -doubt.loss)[:MOST_HINTS]:
        hint = searched_hint(game, choices[doubt.index][0], seed, effort)
        if hint.offers(doubt.move):
            continue
        if hint.outlook and hint.outlook.rival == doubt.move:
            with_move, with_best = hint.prospects[doubt.move], hint.prospects[hint.move]
            if _plainly_leads(game, with_best, with_move):
                found[doubt.index] = replace(doubt, best=hint.move, with_move=with_move, with_best=with_best)
        elif hint.move == doubt.best:
            found[doubt.index] = doubt
        else:
            found[doubt.index] = compared(doubt.index, hint.move, effort * game.search_work / 2)
        if sum(verdict.marked for verdict in found.values()) == MOST_MISTAKES:
            break
    return list(found.values())


def _plainly_leads(game: Strategy[V], better: Prospect, worse: Prospect) -> bool:
    score = (worse.score - better.score) if game.lowest_wins else (better.score - worse.score)
    return better.chance - worse.chance >= PLAIN_CHANCE or score >= PLAIN_SCORE


def costliest(
    game: Strategy[V], decisions: Sequence[tuple[int, V, Move]], seed: int, effort: float = 1.0
) -> list[Mistake]:
    """The marked `verdicts` that lost points or chips, the costliest first."""
    sign = -1 if game.lowest_wins else 1
    mistakes = (
        Mistake(one.index, one.move, one.best, sign * (one.with_best.score - one.with_move.score))
        for one in verdicts(game, decisions, seed, effort)
    )
    return sorted((mistake for mistake in mistakes if mistake.cost > 0), key=lambda mistake: -mistake.cost)

"""One step of a finished round, with all hands open."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales import Words
from bot.model.player import Player
from bot.model.preferences import Preferences
from bot.screens.actions import action
from bot.screens.description import description
from bot.screens.games import present
from bot.screens.games.presenter import Presenter
from bot.screens.parts import GREY, RED, Button, Image, Option, Screen, Select, lines, small
from bot.screens.writing import as_text, hand_text
from engine.game import AnyGame, Move, View
from engine.review import Mistake

JUMP = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewStep:
    table_id: str
    game: AnyGame
    seats: Sequence[Player]
    round_number: int
    step: int
    """How many moves have been made."""
    steps: int
    open_view: View
    next_move: tuple[View, Move] | None
    """With the view of the seat that made it."""
    mistakes: Sequence[Mistake] | None
    """The reviewer's own. None for someone who made no decision in the round."""
    judged: bool
    """False when the workers were too busy."""


def review(words: Words, at: ReviewStep, preferences: Preferences) -> Screen:
    game = present(words, at.seats, at.open_view)
    mistake = next((one for one in at.mistakes or () if one.index == at.step), None)
    assert at.open_view.hands is not None
    hands = (
        f"`{seat + 1}` {game.names[seat]}: {hand_text(game.in_order(hand)) or '–'}"
        for seat, hand in enumerate(at.open_view.hands)
    )

    def go(label: str, by: int) -> Button:
        to = min(max(at.step + by, 0), at.steps)
        return Button(label, action(at.table_id, "step", at.round_number, by, to), disabled=to == at.step)

    screen = Screen.of(
        small(words("review-title", round=at.round_number, step=at.step, steps=at.steps)),
        Image(game.picture(None, preferences.four_colour), description(*game.table()), lines(*game.table())),
        lines(*hands),
        _move(words, at, game, mistake),
        _mistakes(words, at),
        (
            go(f"−{JUMP}", -JUMP),
            go(words("button-previous"), -1),
            go(words("button-next"), 1),
            go(f"+{JUMP}", JUMP),
        ),
        accent=RED if mistake else GREY,
    )
    return screen.as_text() if preferences.text_only else screen


def _move(words: Words, at: ReviewStep, game: Presenter[View], mistake: Mistake | None) -> str:
    if at.next_move is None:
        return f"### {lines(*game.outcome())}"
    view, move = at.next_move
    assert view.seat is not None
    mover = present(words, at.seats, view)
    told = f"### {words('review-move', name=game.names[view.seat], move=as_text(mover.move_label(move)))}"
    if mistake is None:
        return told
    better = as_text(mover.move_label(mistake.better))
    return lines(told, words("review-mistake", better=better, cost=round(mistake.cost, 1) or 0.1))


def _mistakes(words: Words, at: ReviewStep) -> Select | str | None:
    if not at.judged:
        return small(words("review-busy"))
    if not at.mistakes:
        return None if at.mistakes is None else small(words("review-faultless"))
    options = tuple(
        Option(words("review-marked", step=one.index, cost=round(one.cost, 1) or 0.1), str(one.index))
        for one in at.mistakes
    )
    return Select(action(at.table_id, "step", at.round_number, 0), options, words("choose-mistake"))

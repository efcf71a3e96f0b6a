"""One step of a finished round, with all hands open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.locales import Words
from bot.model.player import Player
from bot.model.preferences import Preferences
from bot.pictures.review import Chances, OpenHand, ReviewPicture
from bot.screens import actions
from bot.screens.custom_id import TableAction
from bot.screens.games import present
from bot.screens.games.presenter import Presenter
from bot.screens.hint import average_text, chance_text, move_name
from bot.screens.parts import (
    GREY,
    RED,
    Button,
    Caption,
    Image,
    Screen,
    description,
    lines,
    row,
    small,
)
from bot.screens.phone import height_of, in_small_print, padding
from bot.screens.round import legend
from bot.screens.writing import as_text, card_text, hand_text, unbroken
from engine.game import AnyGame, Move, Seat, View
from engine.review import PLAIN_CHANCE, Verdict

JUMP = 10
ROOM = 126
"""The pixels for what is said of a move. More than that is set in small print."""
USUAL_ROOM = 57
"""Less than this is filled out, so that the buttons stay under a thumb from step to step."""
GOALS = {"chips": "goal-gain", "last_loses": "goal-not-lose"}
"""What a chance is of, by `Rules.scale`, where it is not of winning the round."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewStep:
    table_id: str
    game: AnyGame
    scale: str
    """What the scores count: `Rules.scale`."""
    seats: Sequence[Player]
    round_number: int
    one_deal: bool = False
    """Whether the table has no other rounds, so that this one's number means nothing."""
    step: int
    """How many moves have been made."""
    steps: int
    open_view: View
    next_move: tuple[View, Move] | None
    """The move that follows this step, with the view of the seat that made it."""
    seat: Seat | None = None
    """The reader's seat, if they made a move in the round."""
    succeeded: bool | None = None
    """Whether what the reader's chances are of came true."""
    verdicts: Sequence[Verdict] = ()
    unjudged: Literal["working", "busy"] | None = None
    """Why the reader's choices have no verdicts yet."""
    can_retry: bool = False
    action: TableAction[int, int, int] = actions.STEP
    """What leads to another step."""

    @property
    def marked(self) -> tuple[int, ...]:
        return tuple(verdict.index for verdict in self.verdicts if verdict.marked)

    @property
    def verdict(self) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if verdict.index == self.step), None)


def review(words: Words, at: ReviewStep, preferences: Preferences) -> Screen:
    game = present(words, at.game, at.seats, replace(at.open_view, viewer=at.seat))

    def go(label: str, by: int) -> Button:
        to = min(max(at.step + by, 0), at.steps)
        return Button(label, at.action(at.table_id, at.round_number, by, to), disabled=to == at.step)

    said = _judgement(words, at)
    said = in_small_print(said) if height_of([said]) > ROOM else said
    title = "review-title-one-deal" if at.one_deal else "review-title"
    retry = Button(words("button-retry"), actions.RETRY(at.table_id, at.round_number, at.step))
    screen = Screen.of(
        small(words(title, round=at.round_number, step=at.step, steps=at.steps)),
        _image(words, at, game, preferences.four_colour),
        row(_next_mark(words, at)),
        (
            go(f"−{JUMP}", -JUMP),
            go(words("button-step-back"), -1),
            go(words("button-step-on"), 1),
            go(f"+{JUMP}", JUMP),
        ),
        lines(_move(words, at, game), said),
        padding(USUAL_ROOM - height_of([said])),
        Caption(small(legend(game))),
        (retry,) if at.can_retry else None,
        accent=RED if at.step in at.marked else GREY,
    )
    return screen.as_text() if preferences.text_only else screen


def _next_mark(words: Words, at: ReviewStep) -> Button | None:
    """After the last mark comes the first again."""
    if not at.marked:
        return None
    to = next((step for step in at.marked if step > at.step), at.marked[0])
    label = words("button-mark", number=at.marked.index(to) + 1, count=len(at.marked))
    return Button(label, at.action(at.table_id, at.round_number, 0, to), "primary", disabled=to == at.step)


def _image(words: Words, at: ReviewStep, game: Presenter[View], four_colour: bool) -> Image:
    hands, table, verdict = at.open_view.hands, game.open_table(), at.verdict
    assert hands is not None
    seats = [seat for seat in game.from_my_seat(range(len(hands))) if game.is_dealt_in(seat)]
    drawn = {
        seat: OpenHand(game.tag_or_you(seat), tuple(game.in_order(hands[seat])), seat == at.open_view.seat)
        for seat in seats
    }
    stock = OpenHand(table.stock_caption, tuple(game.in_order(table.stock)))
    played = better = 0
    if at.next_move:
        mover = present(words, at.game, at.seats, at.next_move[0])
        played = mover.cards_of(at.next_move[1])
        better = mover.cards_of(verdict.best) if verdict and verdict.marked else 0
    picture = ReviewPicture(
        chances=_chances(words, at),
        others=(*(drawn[seat] for seat in seats if seat != at.seat), *[stock] * bool(stock.cards)),
        caption=table.caption,
        table=table.laid,
        own=None if at.seat is None else drawn.get(at.seat),
        played=played,
        better=better,
        is_marked=at.step in at.marked,
        four_colour=four_colour,
        courts=words("court-letters"),
    )
    held = [
        f"`{seat + 1}` {game.names[seat]}: {hand_text(words, drawn[seat].cards) or '–'}"
        for seat in sorted(seats)
    ]
    told = [*held, *game.table(), *table.told]
    course = _course(words, at)
    return Image(picture, description(*told, course), lines(small(course), *told))


def _goal(words: Words, at: ReviewStep) -> str:
    return words(GOALS.get(at.scale, "goal-win"))


def _chances(words: Words, at: ReviewStep) -> Chances | None:
    if at.unjudged:
        return Chances(words("picture-working") if at.unjudged == "working" else "–")
    points = tuple(
        (one.index, round(100 * one.with_best.chance), round(100 * one.with_move.chance))
        for one in at.verdicts
    )
    if not points:
        return None
    if at.succeeded is not None:
        points += ((at.steps, 100 * at.succeeded, 100 * at.succeeded),)
    return Chances(_goal(words, at), points, at.marked, at.step, at.steps)


def _course(words: Words, at: ReviewStep) -> str:
    """The picture's curve in words."""
    figures = ("⚠️" * one.marked + chance_text(words, one.with_move.chance) for one in at.verdicts)
    return words("review-course", goal=_goal(words, at), course=" → ".join(figures)) if at.verdicts else ""


def _move(words: Words, at: ReviewStep, game: Presenter[View]) -> str:
    if at.next_move is None:
        headline, *details = game.outcome()
        return lines(f"### {headline}", small(*details))
    view, move = at.next_move
    assert view.seat is not None
    name = words("seat-you") if view.seat == at.seat else game.names[view.seat]
    label = as_text(present(words, at.game, at.seats, view).move_label(move))
    return f"### {words('review-move', name=name, move=label)}"


def _judgement(words: Words, at: ReviewStep) -> str:
    verdict = at.verdict
    if at.unjudged:
        return small(words(f"review-{at.unjudged}"))
    if verdict and verdict.marked:
        return _mistake(words, at, verdict)
    if at.seat is not None and at.step == 0:
        return _summary(words, at)
    if verdict:
        chance = chance_text(words, verdict.with_move.chance)
        return small(words("hint-alone", goal=_goal(words, at), figure=chance))
    return ""


def _summary(words: Words, at: ReviewStep) -> str:
    if not at.verdicts:
        return small(words("review-no-choice"))
    chances = [one.chance for verdict in at.verdicts for one in (verdict.with_best, verdict.with_move)]
    first, best, last = (chance_text(words, chance) for chance in (chances[0], max(chances), chances[-1]))
    key = "review-summary" if len(at.verdicts) > 1 else "review-one-choice"
    return lines(
        words(key, goal=_goal(words, at), first=first, best=best, last=last),
        None if at.marked else small(words("review-faultless")),
    )


def _mistake(words: Words, at: ReviewStep, verdict: Verdict) -> str:
    assert at.next_move is not None
    view, ours, theirs = at.next_move[0], verdict.with_best, verdict.with_move
    mover = present(words, at.game, at.seats, view)
    better, played = (unbroken(move_name(mover, move)) for move in (verdict.best, verdict.move))
    told = words("review-mistake", better=better)
    if why := at.game.contrast(view, verdict.best, verdict.move):
        card = card_text(words, why.card) if why.card else ""
        told += " " + words(f"contrast-{at.game.name}-{why.code}", better=better, played=played, card=card)

    def both(goal: str, figure: str, other: str) -> str:
        return words("review-both", goal=goal, figure=figure, better=better, other=other, played=played)

    figure, other = (chance_text(words, one.chance) for one in (ours, theirs))
    if ours.chance - theirs.chance >= PLAIN_CHANCE or at.scale == "last_loses":
        return lines(told, small(both(_goal(words, at), figure, other)))
    chips = at.scale == "chips"
    averages = (average_text(words, one.score, signed=chips) for one in (ours, theirs))
    scores = both(words("goal-chips" if chips else "goal-points"), *averages)
    return lines(told, small(scores, words("review-chances", figure=figure, other=other)))

"""A review in which the reader can go from deal to deal, and from their own play to the other side's."""

from dataclasses import replace
from typing import NamedTuple

from bot.locales import Words
from bot.model.challenge import ChallengeSeen
from bot.screens.challenge import actions
from bot.screens.games import score_text
from bot.screens.parts import Option, Screen, Select, dotted
from bot.screens.writing import label_name


class LineOfPlay(NamedTuple):
    """One side's play of one deal."""

    number: int
    theirs: bool

    def __str__(self) -> str:
        return f"{self.number}/{'theirs' if self.theirs else 'mine'}"


def lines_of(seen: ChallengeSeen) -> dict[LineOfPlay, int]:
    """The lines of play that the reader may look at, each with its score."""
    return {
        LineOfPlay(deal.number, theirs): score
        for deal in seen.deals
        for theirs, score in ((False, deal.mine), (True, deal.theirs))
        if score is not None
    }


def with_lines(words: Words, review: Screen, seen: ChallengeSeen, shown: LineOfPlay) -> Screen:
    def option(line: LineOfPlay, score: int) -> Option:
        who = label_name(words, seen.other) if line.theirs else words("seat-you")
        label = dotted(words("challenge-deal", number=line.number), who, score_text(words, seen.game, score))
        return Option(label, str(line), chosen=line == shown)

    select = Select(actions.LINE.select(seen.id), tuple(option(*one) for one in lines_of(seen).items()))
    return replace(review, parts=(select, *review.parts))

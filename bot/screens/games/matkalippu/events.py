"""What has happened lately in a deal of Matkalippu, in words. The cards played are told with the table."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.screens.games.matkalippu.calls import calls
from bot.screens.games.reading import Reading
from bot.screens.writing import card_text
from engine.matkalippu.view import MatkalippuView

MOST_CALLS = 6
MOST_STAND_INS = 2


class Told(NamedTuple):
    text: str
    is_news: bool


def recent(reading: Reading[MatkalippuView]) -> list[str]:
    return [one.text for one in _told(reading)][-MOST_CALLS:]


def news(reading: Reading[MatkalippuView]) -> list[str]:
    return [one.text for one in _told(reading) if one.is_news][-MOST_STAND_INS:]


def _told(reading: Reading[MatkalippuView]) -> Iterator[Told]:
    """Every call until a trick has been taken, and what a computer has done for the viewer since their own move."""
    view, words = reading.view, reading.words
    if view.tricks and not reading.has_stand_ins:
        return
    movers = [seat for seat, _ in (*view.calls, *view.plays)]
    own = (index for index, seat in enumerate(movers) if seat == view.viewer and not reading.stand_in(index))
    looked = max(own, default=-1)
    for index, (seat, verb, called) in enumerate(calls(words, view)):
        text = words(f"call-{verb}", name=reading.names[seat], called=called)
        is_news = verb in ("double", "redouble") and not view.tricks
        if why := reading.stand_in(index):
            text = reading.stood_in(why, seat, called or words(f"said-{verb}"), text)
            is_news |= seat == view.viewer
        is_news &= index > looked
        if is_news or not view.tricks:
            yield Told(text, is_news)
    for index, (seat, card) in enumerate(view.plays, start=len(view.calls)):
        if index > looked and seat == view.viewer and (why := reading.stand_in(index)):
            yield Told(reading.stood_in(why, seat, card_text(card), ""), True)

"""A page of past matches."""

from datetime import datetime, tzinfo

from babel.dates import format_skeleton

from bot.locales import Words
from bot.model.player import Player
from bot.model.scorecard import HistoryPage, Scorecard
from bot.screens.club import actions
from bot.screens.games import score_text
from bot.screens.parts import Button, Option, Screen, Select, dotted, length_of, lines, row, small
from bot.screens.scores import by_place, taken_over
from bot.screens.writing import label_name, name_of, timestamp, unbroken

LONGEST_OPTION = 100


def history(words: Words, game: str, page: HistoryPage, whose: Player | None, zone: tzinfo) -> Screen:
    name = words(f"game-{game}")
    title = (
        words("history-title-of", game=name, name=name_of(words, whose))
        if whose
        else words("history-title", game=name)
    )
    recounting = small(words("board-recounting")) if page.recounting else None
    if not page.matches:
        return Screen.of(lines(f"### {title}", recounting or words("history-none")))

    def to(label: str, first: int | None) -> Button | None:
        who: actions.Whose = (whose and whose.user_id) or ""
        return Button(words(label), actions.HISTORY(game, who, first)) if first else None

    numbered = list(enumerate(page.matches, start=1))
    options = (
        Option(f"{number}. {_label(words, card, zone)}", card.table_id, _names(words, card))
        for number, card in numbered
    )
    return Screen.of(
        f"### {title}",
        *(_match(words, number, card) for number, card in numbered),
        recounting,
        Select(actions.MATCH.select(), tuple(options), words("history-choose")),
        row(to("button-newer", page.newer), to("button-older", page.older)),
    )


def _label(words: Words, card: Scorecard, zone: tzinfo) -> str:
    """A select cannot show a timestamp, so the date is the server's."""
    ended = datetime.fromtimestamp(card.closed_at or card.opened_at, zone)
    day = format_skeleton("yMMMd", ended, locale=words.language)
    return dotted(day, f"{ended:%H:%M}", words("history-void") if card.void else None)


def _names(words: Words, card: Scorecard) -> str:
    """As many of the players, best first, as an option has room for."""
    names = [label_name(words, player) for player in by_place(card.result)]
    shorter = (", ".join(names[:count]) + ", …" * (count < len(names)) for count in range(len(names), 0, -1))
    return next(text for text in shorter if length_of(text) <= LONGEST_OPTION)


def _about(words: Words, card: Scorecard) -> str:
    return dotted(
        words("history-void") if card.void else None,
        words("figure-rounds", count=len(card.sheet)),
        None if card.status == "finished" else words("history-stopped"),
        words("practice-on") if card.setup.practice else None,
    )


def _match(words: Words, number: int, card: Scorecard) -> str:
    """A seat has a line of its own, so that a phone never wraps between a name and its total."""
    result = card.result
    winners, totals, places = [] if card.void else result.winners, result.totals, result.places

    def seat(player: Player) -> str:
        name, total = (
            name_of(words, player),
            unbroken(score_text(words, card.setup.game, totals[player.seat])),
        )
        notes = [words("history-left")] if player.departure == "forfeit" else []
        notes += [words("seat-absent")] if player.invited else []
        notes += taken_over(words, result, player.seat)
        if player in winners:
            return dotted(f"🏆 **{name}**", total, *notes)
        return small(dotted(f"{places[player.seat]}\\. {name}", total, *notes))

    ended = timestamp(card.closed_at or card.opened_at, "f")
    return lines(f"### `{number}` {ended}", *map(seat, by_place(card.result)), small(_about(words, card)))

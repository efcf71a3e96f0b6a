"""The pages that teach a game, as it is played under the rules in force."""

import re
from itertools import count, takewhile

from bot.locales import Words
from bot.model.setup import Setup
from bot.screens.house_rules import length_text, rules_in_sentences, rules_line, value_key
from bot.screens.parts import GREEN, Button, Screen, lines, small

RULING = "†"
"""Follows a point that tradition leaves open and that we have settled."""


def rules_pages(words: Words, setup: Setup, players: int | None) -> list[str]:
    """The texts `rules-<game>-1` onwards, each given every option, and then the house rules in a list."""
    in_force = setup.rules.in_force(players)
    usual = Setup.usual(setup.game).rules.model_dump()
    options = {option: value_key(value) for option, value in (usual | in_force).items()}
    keys = takewhile(words.has, (f"rules-{setup.game.name}-{number}" for number in count(1)))
    house_rules = lines(
        f"### {words('button-house-rules')}",
        rules_line(words, setup, players),
        rules_in_sentences(words, setup, players),
        f"- {length_text(words, setup)}",
    )
    texts = (_closed_up(words(key, players=players or 0, **options)) for key in keys)
    return [*(_footnoted(words, text) for text in texts if text), house_rules]


def rules(words: Words, setup: Setup, players: int | None, page: int, turning: str) -> Screen:
    """`turning` is the action that, with a number after it, shows another page."""
    pages = rules_pages(words, setup, players)
    page = min(max(page, 0), len(pages) - 1)

    def turn(name: str, to: int) -> Button:
        return Button(words(f"button-{name}"), f"{turning}:{to}", disabled=not 0 <= to < len(pages))

    return Screen.of(
        pages[page],
        small(words("page", page=page + 1, pages=len(pages))),
        (turn("previous", page - 1), turn("next", page + 1)),
        accent=GREEN,
    )


def _closed_up(text: str) -> str:
    """A rule that is not in force leaves a gap, or a whole empty page."""
    return re.sub(r" *\n{2,}", "\n\n", text).strip()


def _footnoted(words: Words, text: str) -> str:
    return lines(text, small(words("rules-ruling")) if RULING in text else None)

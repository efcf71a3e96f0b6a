"""A private screen that can be shared, and what the channel then sees."""

from dataclasses import replace

from bot.locales import Words
from bot.model.player import Player
from bot.screens.parts import Button, Image, Screen, small
from bot.screens.writing import name_of

BUTTONS_A_ROW = 5


def with_share(words: Words, screen: Screen, custom_id: str) -> Screen:
    """With `Share` at the end of its last row of buttons, or in a row of its own."""
    button, (*parts, last) = Button(words("button-share"), custom_id), screen.parts
    if isinstance(last, tuple) and len(last) < BUTTONS_A_ROW:
        return replace(screen, parts=(*parts, (*last, button)))
    return replace(screen, parts=(*parts, last, (button,)))


def without_controls(screen: Screen) -> Screen:
    return replace(screen, parts=tuple(part for part in screen.parts if isinstance(part, str | Image)))


def shared(words: Words, screen: Screen, by: Player) -> Screen:
    signature = small(words("shared-by", name=name_of(words, by)))
    return replace(screen, parts=(*without_controls(screen).parts, signature))

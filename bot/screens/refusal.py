"""Why something was not done, in words."""

from bot.locales import Words
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.screens.writing import name_of


def refusal_text(words: Words, refusal: Refusal) -> str:
    details = {
        key: name_of(words, value) if isinstance(value, Player) else value
        for key, value in refusal.details.items()
    }
    return words(f"refused-{refusal.code}", **details)

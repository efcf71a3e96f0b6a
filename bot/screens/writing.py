"""How names, cards, numbers and refusals are written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby

from bot.locales import Words
from bot.model.names import COMPUTER_SIGN
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.pictures.deck import rank_name
from engine import cards
from engine.cards import Card

# U+FE0E keeps the black suits from being drawn as dark emoji on a dark button.
SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦", "H": "♥", "S": "♠\ufe0e"}
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:@]|^[-+]|(?<=\d)\.")


@lru_cache(maxsize=1024)
def as_text(typed: str) -> str:
    """What someone typed, escaped so that Discord shows it letter for letter and finds no mention in it."""
    return _MARKUP.sub(r"\\\g<0>", typed).replace("@", "@\u200b")


def label_name(words: Words, player: Player) -> str:
    """The player's name for a button or a select, where markup needs no escaping."""
    name = _isolated(player.name) or words("former-player")
    return name if player.user_id is not None else f"{name} {COMPUTER_SIGN}"


def _isolated(name: str) -> str:
    """A name that runs from right to left would pull the numbers and cards beside it out of their order."""
    turns = not name.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    return f"\u2068{name}\u2069" if turns else name


def name_of(words: Words, player: Player) -> str:
    return as_text(label_name(words, player))


def names_of(words: Words, players: Iterable[Player]) -> str:
    return ", ".join(name_of(words, player) for player in players)


def first_names(words: Words, players: Sequence[Player], most: int = 3) -> str:
    return names_of(words, players[:most]) + "…" * (len(players) > most)


def mentions_of(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


@cache
def card_text(words: Words, card: Card) -> str:
    return rank_name(card, words("court-letters")) + SUIT_SIGNS[cards.suit(card)]


def suit_text(words: Words, letter: str) -> str:
    return f"{SUIT_SIGNS[letter]} {words('suit-' + letter)}"


def uncoloured(text: str) -> str:
    """The text with its red suits kept from becoming emoji, which would be hard to read on a coloured button."""
    return re.sub("[♦♥]", "\\g<0>\ufe0e", text)


def cards_text(words: Words, some: Iterable[Card]) -> str:
    return " ".join(card_text(words, card) for card in some)


def hand_text(words: Words, hand: Iterable[Card]) -> str:
    return " · ".join(cards_text(words, suit) for _, suit in groupby(hand, key=cards.suit))


def unbroken(text: str) -> str:
    """The text with no-break spaces, so that a phone never wraps a list between a name and its card."""
    return text.replace(" ", "\u00a0")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def timestamp(unix_time: float, style: str = "R") -> str:
    """Discord shows it in each reader's own language and time zone."""
    return f"<t:{int(unix_time)}:{style}>"


def refusal_text(words: Words, refusal: Refusal) -> str:
    details = {
        key: name_of(words, value) if isinstance(value, Player) else value
        for key, value in refusal.details.items()
    }
    return words(f"refused-{refusal.code}", **details)

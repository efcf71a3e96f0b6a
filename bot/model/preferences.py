"""What a person, and a server, has chosen."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "fi", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fi", "fr")

Nudge: TypeAlias = Literal["later", "at_once", "never"]


@dataclass(frozen=True, slots=True)
class Preferences:
    language: Language | None = None
    """None follows the server."""
    text_only: bool = False
    four_colour: bool = False
    nudge: Nudge = "later"
    """When to be told of a turn."""
    lone_card: bool = False
    """Play a lone legal card automatically."""
    dms: bool = False


def language_of(locale: str) -> Language:
    """The language for a Discord locale such as `en-US`."""
    return next((one for one in LANGUAGES if locale.split("-")[0] == one), "en")

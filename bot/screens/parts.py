"""What a screen is made of. Screens are plain values, so an unchanged one is recognised and not sent."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self, TypeAlias, TypeVar

from bot.pictures.picture import Picture

T = TypeVar("T")
Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]

OPTIONS_A_SELECT = 25
GREEN, GOLD, RED, GREY = 0x1F7A4D, 0xF0B232, 0xDA373C, 0x80848E
LONGEST_DESCRIPTION = 1024
_MARKUP = re.compile(r"\\(.)|\*\*|`|^> |^-# |\ufe0e", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: Style = "secondary"
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    id: str
    options: tuple[Option, ...]
    placeholder: str | None = None


@dataclass(frozen=True, slots=True)
class Image:
    picture: Picture
    description: str
    text: str = ""
    """The text that takes the place of the picture and its caption when the picture is not shown."""


class Caption(str):
    """Text that goes only with the picture."""

    __slots__ = ()


Row: TypeAlias = tuple[Button, ...]
Part: TypeAlias = str | Row | Select | Image


@dataclass(frozen=True, slots=True)
class Screen:
    """One message. It holds at most one image."""

    parts: tuple[Part, ...]
    accent: int | None = None

    @classmethod
    def of(cls, *parts: Part | None, accent: int | None = None) -> Self:
        """Empty texts and rows are left out, since Discord refuses them."""
        return cls(tuple(part for part in parts if part), accent)

    @property
    def picture(self) -> Picture | None:
        return next((part.picture for part in self.parts if isinstance(part, Image)), None)

    def as_text(self) -> "Screen":
        kept = (part for part in self.parts if not isinstance(part, Caption))
        return Screen.of(
            *(part.text if isinstance(part, Image) else part for part in kept), accent=self.accent
        )


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def dotted(*texts: str | None) -> str:
    return " · ".join(text for text in texts if text)


def small(*texts: str | None) -> str:
    return "\n".join(f"-# {text}" for text in texts if text)


def quoted(*texts: str | None) -> str:
    return "\n".join(f"> {text}" for text in texts if text)


def row(*buttons: Button | None) -> Row:
    return tuple(button for button in buttons if button)


def in_groups(items: Sequence[T], size: int) -> Iterable[tuple[T, ...]]:
    return (tuple(items[start : start + size]) for start in range(0, len(items), size))


def description(*state: str, story: tuple[str, ...] = ()) -> str:
    """What a screen reader says for a picture. The story loses its oldest lines if the whole is too long."""
    kept, told = ([plain(line) for line in part if line] for part in (state, story))
    while told and length_of("\n".join((*kept, *told))) > LONGEST_DESCRIPTION:
        del told[0]
    return cut_to(LONGEST_DESCRIPTION, "\n".join((*kept, *told)))


@lru_cache(maxsize=1024)
def plain(line: str) -> str:
    """The line without its markup. It is cached because all of a table's messages have much the same lines."""
    return _MARKUP.sub(r"\1", line)


def length_of(text: str) -> int:
    """The text's length as Discord may count it, with an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2


def cut_to(length: int, text: str) -> str:
    """As much of the text as has this `length_of`."""
    return text.encode("utf-16-le")[: 2 * length].decode("utf-16-le", "ignore")

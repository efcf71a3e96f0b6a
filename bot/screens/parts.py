"""What a screen is made of. Screens are plain values, so an unchanged one is recognised and not sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias, TypeVar

from bot.pictures.picture import Picture

T = TypeVar("T")
Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]

OPTIONS_A_SELECT = 25
GREEN, GOLD, RED, GREY = 0x1F7A4D, 0xF0B232, 0xDA373C, 0x80848E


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
    """Takes the place of the picture and its caption when the picture is not shown."""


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

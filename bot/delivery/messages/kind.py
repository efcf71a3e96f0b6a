"""What a kind of public message tells the keeper."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from bot.delivery.transport.channels import Mentions
from bot.delivery.transport.faults import Fault
from bot.screens.parts import Screen
from bot.store.placements import MessageKey, Placement, StoredPlacements

Policy: TypeAlias = Literal["follows", "stays", "anew", "once"]
"""A message that `follows` the chat is posted anew when it has scrolled away or grown old, and the old one is
deleted. One that `stays` is edited in place. `anew` follows the chat right now. All three come back if they are
deleted. A message posted `once` is never edited and never comes back."""


@dataclass(frozen=True, slots=True)
class Wanted:
    """What the channel should have. With no screen, nothing is posted or edited."""

    screen: Screen | None = None
    policy: Policy = "once"
    may_post: bool = True
    """False if the screen is worth an edit but not a new message."""
    mentions: Mentions | None = None
    """Who is notified by a message that is posted once."""
    withdraw: bool = False
    """Delete the present message first."""
    channel_id: int | None = None
    edition: str | None = None
    """A channel or an edition other than the placement's begins a new message. One that is posted once is posted
    there. Any other shows this screen as its last and stays behind, and the kind is then asked again."""
    version: int | None = None
    last: bool = False
    """After this the keeper forgets the message."""
    again_in: float | None = None
    """Seconds until the kind is asked again, unless it marks the message sooner."""


class MessageKind(ABC):
    """A kind listens for the events that concern it, and marks its messages with the keeper."""

    name: ClassVar[str]
    seconds_between_edits: ClassVar[float] = 0
    """Changes that are marked as `unhurried` and follow each other this closely share one edit."""

    @abstractmethod
    async def wanted(self, placement: Placement) -> Wanted: ...

    async def behind(self, stored: StoredPlacements) -> list[MessageKey]:
        """The messages to look at when the bot starts."""
        return await stored.of_kind(self.name)

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        """Discord has refused the message for a lasting reason. Nothing is tried again until it is marked."""
        return

"""Where a table stands between its lobby and its end."""

from typing import Literal, TypeAlias, get_args

Status: TypeAlias = Literal["lobby", "playing", "paused", "blocked", "finished", "stopped", "expired"]
"""`blocked` is paused because the bot cannot post in the channel."""

STATUSES: tuple[Status, ...] = get_args(Status)
PAUSED: tuple[Status, ...] = ("paused", "blocked")
CLOSED: tuple[Status, ...] = ("finished", "stopped", "expired")

"""Calling people to a table: why someone may be mentioned, and how often."""

from typing import Literal, NamedTuple, TypeAlias

from bot.model.limits import HOUR, MINUTE

CallReason: TypeAlias = Literal["willing", "invite", "role", "host"]
"""The people asked to be called for a game, a member named a person or a role, or a quiet host has a guest."""

REST: dict[CallReason, int] = {
    "willing": 3 * HOUR,
    "invite": 30 * MINUTE,
    "role": HOUR,
    "host": 15 * MINUTE,
}
"""Seconds before the same person or role is called again on that server for that reason."""
ON_UNLESS_STOPPED: tuple[CallReason, ...] = ("invite", "host")
"""The topics for which a person is called until they say not to be. Each game is a topic too, but off at first."""
PEOPLE_A_CALL = 20
CALLS_AN_HOUR = 5
"""How many calls and invitations one member may send on a server."""
HOST_QUIET_AFTER = 2 * MINUTE


class Called(NamedTuple):
    reason: CallReason
    ids: tuple[int, ...]
    """The people's ids, or the one role's."""
    caller_id: int | None = None
    """The member who asked for the call, if one did."""

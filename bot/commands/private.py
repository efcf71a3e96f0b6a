"""Who may press what at a private table."""

from bot.model.refusal import Refusal
from bot.model.table import Table

NOT_AT_PRIVATE_TABLES = frozenset(
    (
        *(
            "join",
            "leave",
            "leave-now",
            "free",
            "stop",
            "stop-now",
            "stop-and-forfeit",
            "keep",
            "rematch",
            "share-sheet",
        ),
        *("options", "pace", "speed", "language", "speak"),
    )
)
"""These run a table in a channel, or put something there."""


def require_allowed(table: Table, user_id: int, action: str) -> None:
    """To anyone else, a moderator included, a private table does not exist."""
    if table.private and (table.player(user_id) is None or action in NOT_AT_PRIVATE_TABLES):
        raise Refusal("unknown-button")

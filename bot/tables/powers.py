"""Who may do what to a table that others sit at. Each check raises `Refusal`, or gives nothing."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.refusal import Refusal
from bot.model.table import Table


class Member(NamedTuple):
    """Whoever asks."""

    user_id: int
    moderator: bool = False


def require_host(table: Table, member: Member) -> None:
    if member.user_id != table.host_id:
        _refuse(table, "host-only")


def require_host_or_moderator(table: Table, member: Member) -> None:
    if member.user_id != table.host_id and not member.moderator:
        _refuse(table, "host-or-moderator")


def checked(
    check: Callable[[Table, Member], None], member: Member, change: Callable[[Table], Table]
) -> Callable[[Table], Table]:
    """The change with its check in front, so that both happen under the table's lock."""

    def check_and_change(table: Table) -> Table:
        check(table, member)
        return change(table)

    return check_and_change


def _refuse(table: Table, code: str) -> None:
    host = table.player(table.host_id)
    raise Refusal(code, name=host) if host else Refusal("closed")

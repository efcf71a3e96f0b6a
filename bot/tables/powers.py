"""Who may do what to a table that others sit at. Each function gives the table after it, or raises `Refusal`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.model.limits import HOST_SILENT_AFTER
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.model.setup import SECONDS_A_MOVE
from bot.model.table import Table
from bot.tables import lobby, play, seating


class Member(NamedTuple):
    """Whoever asks."""

    user_id: int
    moderator: bool = False
    at: float = 0
    """When, on the tables' clock."""


def is_host(table: Table, member: Member) -> bool:
    """Anyone seated in a lobby may stand in for a host who has gone silent."""
    silent = table.status == "lobby" and member.at - table.host_heard >= HOST_SILENT_AFTER
    return member.user_id == table.host_id or (silent and table.seat_of(member.user_id) is not None)


def require_no_tournament(table: Table) -> None:
    if table.tournament_id:
        raise Refusal("tournament-table")


def require_host(table: Table, member: Member, or_moderator: bool = False) -> None:
    require_no_tournament(table)
    if is_host(table, member) or (or_moderator and member.moderator):
        return
    host = table.player(table.host_id)
    if host is None:
        raise Refusal("closed")
    raise Refusal("host-or-moderator" if or_moderator else "host-only", name=host)


def as_host(
    table: Table, member: Member, change: Callable[[Table], Table], or_moderator: bool = False
) -> Table:
    require_host(table, member, or_moderator)
    if table.status == "lobby" and is_host(table, member):
        table = lobby.led_by(table, member.user_id, member.at)
    return change(table)


def may_ask_to_stop(table: Table, member: Member) -> bool:
    if table.status == "lobby":
        return member.moderator or is_host(table, member)
    return not table.tournament_id and (member.moderator or _has_a_say(table, member.user_id))


def require_may_stop(table: Table, member: Member) -> None:
    require_no_tournament(table)
    if table.status == "lobby":
        require_host(table, member, or_moderator=True)
    elif not may_ask_to_stop(table, member):
        raise Refusal("players-or-moderator")


def yet_to_agree(table: Table, user_id: int, proposal: str) -> list[Player]:
    """The others who are still playing, and have not asked for the same in this round."""
    if table.status == "lobby":
        return []
    return [one for one in table.seats if one.playing and one.user_id != user_id and one.proposal != proposal]


def stopping_forfeits(table: Table, member: Member) -> bool:
    """A moderator may stop their own match over the others' heads, but that counts as leaving it."""
    seat = table.seat_of(member.user_id)
    overrules = member.moderator and bool(yet_to_agree(table, member.user_id, "stop"))
    return overrules and seat is not None and seating.departure_of(table, table.seats[seat]) == "forfeit"


def stop(table: Table, member: Member) -> Table:
    """It takes a moderator or everyone still playing. Short of that, the wish is noted."""
    require_may_stop(table, member)
    if stopping_forfeits(table, member):
        return play.stop(seating.leave(table, member.user_id))
    if member.moderator or not yet_to_agree(table, member.user_id, "stop"):
        return play.stop(table)
    return propose(table, member.user_id, "stop")


def set_pace(table: Table, member: Member, pace: str) -> Table:
    """The host may give more time. Less takes everyone still playing, or a host could time the others out."""
    require_no_tournament(table)
    if table.status == "lobby":
        return as_host(table, member, lambda table: play.set_pace(table, pace))
    if table.seat_of(member.user_id) is None:
        raise Refusal("not-seated")
    changed = play.set_pace(table, pace)
    if pace == table.setup.pace:
        return propose(table, member.user_id, None)
    slower = SECONDS_A_MOVE[changed.setup.pace] > SECONDS_A_MOVE[table.setup.pace]
    if (slower and is_host(table, member)) or not yet_to_agree(table, member.user_id, pace):
        return play.without_proposals(changed)
    return propose(table, member.user_id, pace)


def propose(table: Table, user_id: int, proposal: str | None) -> Table:
    """Ask for a stop or a pace, or with None take that back."""
    seat = table.seat_of(user_id)
    return table if seat is None else table.with_player(replace(table.seats[seat], proposal=proposal))


def _has_a_say(table: Table, user_id: int) -> bool:
    """Someone who has left has one again once nobody is playing."""
    deserted = not any(one.playing for one in table.seats)
    return table.seat_of(user_id) is not None or (
        deserted and any(one.user_id == user_id for one in table.seats)
    )

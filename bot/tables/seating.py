"""People coming and going. Each function gives the table after a change, or raises `Refusal`."""

from dataclasses import replace

from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.tables import lobby
from bot.tables.scenes import scene_of
from engine.game import Seat


def join(table: Table, person: Player) -> Table:
    """Sit down in a lobby, return to one's own seat, or queue for a computer's."""
    assert person.user_id is not None
    if table.status == "lobby":
        return lobby.join(table, person)
    known = table.player(person.user_id)
    if known is None:
        if table.paused or not scene_of(table).has_room:
            raise Refusal("no-room")
        return replace(table, bench=(*table.bench, replace(person, presence="waiting")))
    if known.presence == "replaced":
        raise Refusal("seat-taken")
    if known.presence == "waiting":
        return table
    return _take_seat_again(table, known)


def come_back(table: Table, user_id: int) -> Table:
    """Any click of a seat's owner takes it back from the computer, and ends a pause."""
    seat = table.seat_of(user_id)
    if seat is None or (table.seats[seat].playing and not table.paused):
        return table
    return _take_seat_again(table, table.seats[seat])


def leave(table: Table, user_id: int) -> Table:
    player = table.player(user_id)
    if player is None or player.presence in ("left", "replaced"):
        raise Refusal("not-seated")
    if table.status == "lobby":
        return lobby.leave(table, user_id)
    if player.presence == "waiting":
        return replace(table, bench=tuple(one for one in table.bench if one is not player))
    return carry_on(table.with_player(replace(player, presence="left", last_round=table.round_number)))


def free(table: Table, seat: Seat) -> Table:
    """Take the seat from someone whose time has run out."""
    player = next((one for one in table.seats if one.seat == seat), None)
    if player is None or player.user_id is None or not player.missed or player.presence == "left":
        raise Refusal("not-overdue")
    return leave(table, player.user_id)


def seat_latecomers(table: Table, round_number: int) -> Table:
    """Before a deal. Computers' seats go first, since whoever left one of the others may yet return."""
    vacant = sorted((one for one in table.seats if one.vacant), key=lambda one: one.user_id is not None)
    waiting = [one for one in table.bench if one.presence == "waiting"]
    bench = [one for one in table.bench if one.presence == "replaced"]
    for person, old in zip(waiting, vacant, strict=False):
        bench.append(replace(old, presence="replaced"))
        table = table.with_player(replace(person, seat=old.seat, presence="here", first_round=round_number))
    return replace(table, bench=(*bench, *waiting[len(vacant) :]))


def carry_on(table: Table) -> Table:
    """Pass the host's role to someone who is playing, or pause if nobody is."""
    playing = [one.user_id for one in table.seats if one.playing and one.user_id is not None]
    if not playing:
        # No deal is coming, so nobody is left waiting for one.
        bench = tuple(one for one in table.bench if one.presence != "waiting")
        return replace(table, status="paused", bench=bench) if table.status == "playing" else table
    return table if table.host_id in playing else replace(table, host_id=playing[0])


def _take_seat_again(table: Table, player: Player) -> Table:
    missed = player.missed if player.playing else 0
    table = table.with_player(replace(player, presence="here", missed=missed, last_round=None))
    return carry_on(replace(table, status="playing"))

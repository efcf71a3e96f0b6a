"""Private tables: one person plays against computers, and nobody else sees it."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from random import Random

from bot.model.kind import Purpose
from bot.model.player import Player
from bot.model.setup import Setup, usual_size
from bot.model.table import Play, Table
from bot.runtime.locks import KeyedLocks
from bot.store.tables import StoredTables
from bot.tables import lobby, play
from bot.tables.room import Room
from engine.computer import Level
from engine.game import Deal, Length, Move, Seat
from engine.match import Match

_opening = KeyedLocks()


def private_table(
    purpose: Purpose,
    guild_id: int,
    channel_id: int,
    person: Player,
    *,
    setup: Setup,
    deal: Deal,
    seat: Seat,
    level: Level,
    moves: Sequence[Move] = (),
) -> Table:
    """A table of one given deal with `moves` made. Those count as automatic, since nobody here chose them."""
    setup, players = setup.with_length(Length(rounds=1)), len(deal.hands)
    table = lobby.open_lobby(guild_id, channel_id, setup, person, [level] * (players - 1))
    _, *computers = table.seats
    seats = (*computers[:seat], person, *computers[seat:])
    table = replace(
        table,
        purpose=purpose,
        status="playing",
        seats=tuple(replace(player, seat=number) for number, player in enumerate(seats)),
        match=Match(setup.game, players, setup.length, deal.dealer),
        play=Play(1, 1, deal, setup.game.start(setup.rules, deal)),
    )
    table = reduce(lambda table, move: play.make(table, move, "automatic"), moves, table)
    if table.closed:
        raise ValueError("the moves leave nothing to play")
    return table


def private_match(
    guild_id: int, channel_id: int, person: Player, setup: Setup, level: Level, rng: Random
) -> Table:
    """A whole match, with no lobby. No clock runs here, so a server's slow pace does not shorten the match."""
    levels = [level] * (usual_size(setup.game) - 1)
    table = lobby.open_lobby(guild_id, channel_id, replace(setup, pace="relaxed"), person, levels)
    return play.start(replace(table, purpose="match"), rng)


async def open_private(room: Room, stored: StoredTables, table: Table) -> Table:
    """A lesson or a retry closes the person's earlier one, but a match never does. `bot.daily` opens its own."""
    table = await room.add(table)
    if not table.kind.one_deal:
        return table
    same_kind = await room.load_undamaged(await stored.private_of(table.host_id))
    # Only the newest stays open, which after a double tap may not be this one.
    for earlier in [other for other in same_kind if other.kind is table.kind][1:]:
        await room.change_if_open(earlier.id, play.stop)
    return table


async def resume_or_open(
    room: Room, stored: StoredTables, table: Table, will_do: Callable[[Table], bool]
) -> Table:
    """An open table of the person's that is of this kind, on this server, and will do. Otherwise open this one.

    A double tap thus opens one table.
    """
    async with _opening(table.host_id):
        for earlier in await room.load_undamaged(await stored.private_of(table.host_id)):
            if (earlier.kind, earlier.guild_id) == (table.kind, table.guild_id) and will_do(earlier):
                return earlier
        return await open_private(room, stored, table)


def seed_of(deal: Deal, moves: Sequence[Move]) -> int:
    """The seed for a computer's choice, so that the same moves always get the same answer."""
    position = repr((deal.dealer, deal.hands, deal.stock, tuple(moves)))
    return int.from_bytes(hashlib.sha256(position.encode()).digest()[:8])

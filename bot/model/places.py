"""The order in which a match's seats stand, for the channel and the standings alike."""

from collections.abc import Sequence

from bot.model.player import Player
from engine.game import places_of


def totals_of(sheet: Sequence[Sequence[int]], seats: int) -> tuple[int, ...]:
    return tuple(sum(scores[seat] for scores in sheet) for seat in range(seats))


def walked_out(player: Player, host_id: int) -> bool:
    """A host who has left was the last one playing, and so left nobody in the lurch."""
    return player.presence in ("left", "replaced") and player.user_id not in (None, host_id)


def match_places(
    seats: Sequence[Player], totals: Sequence[int], lowest_wins: bool, host_id: int
) -> tuple[int, ...]:
    """By total, but those who walked out share the place after everyone else."""
    stayed = [one.seat for one in seats if not walked_out(one, host_id)]
    places = dict(zip(stayed, places_of(tuple(totals[seat] for seat in stayed), lowest_wins), strict=True))
    return tuple(places.get(one.seat, len(stayed) + 1) for one in seats)

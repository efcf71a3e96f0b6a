"""All the tournaments. As at a table, a change is applied under a lock and committed before its event is emitted."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.model.events import ChannelDeleted, ServerLeft
from bot.model.refusal import Refusal
from bot.model.tournament import OPEN_ON_A_SERVER, Tournament
from bot.runtime.clock import Clock
from bot.runtime.locks import KeyedLocks
from bot.store import Store
from bot.store.database import StorageTrouble
from bot.tournaments import organising, series, stages

PAUSES_A_BREAK = 40
SHORTEST_BREAK = 15


class TournamentChanged(NamedTuple):
    after: Tournament

    @property
    def guild_id(self) -> int:
        return self.after.guild_id


class Hall:
    def __init__(self, store: Store, clock: Clock, pause: float) -> None:
        self._store = store
        self._clock = clock
        self._break = max(PAUSES_A_BREAK * pause, SHORTEST_BREAK)
        self._lock = KeyedLocks()
        stored = store.tournaments
        store.events.on(ChannelDeleted, lambda event: self._lose(stored.open_in_channel(event.channel_id)))
        store.events.on(ServerLeft, lambda event: self._lose(stored.open_in_server(event.guild_id)))

    async def get(self, tournament_id: str) -> Tournament:
        tournament = await self._store.tournaments.load(tournament_id)
        if tournament is None:
            raise Refusal("unknown-button")
        return tournament

    def time_left(self, tournament: Tournament) -> float:
        """The seconds left of the present stage or break."""
        return self._clock.time_left(tournament, self._allowed(tournament))

    def deadline(self, tournament: Tournament) -> int:
        """When the present stage or break ends, in Unix time."""
        return self._clock.on_the_wall(tournament, self._allowed(tournament))

    async def add(self, tournament: Tournament) -> Tournament:
        async with self._lock(tournament.guild_id):
            if len(await self._store.tournaments.open_in_server(tournament.guild_id)) >= OPEN_ON_A_SERVER:
                raise Refusal("too-many-tournaments", most=OPEN_ON_A_SERVER)
            return await self._commit(replace(tournament, since=self._clock.now()))

    async def change(self, tournament_id: str, change: Callable[[Tournament], Tournament]) -> Tournament:
        """The tournament once the change is on disk. Raises `Refusal`, and then nothing has changed."""
        async with self._lock(tournament_id):
            before = await self.get(tournament_id)
            after = change(before)
            if after == before:
                return before
            now, moved_on = self._clock.now(), after.phase != before.phase
            after = replace(after, version=before.version + 1, since=now if moved_on else before.since)
            if after.ending:
                after = replace(after, shut_out=())
            if moved_on and after.phase == "closed":
                zone = await self._store.time_zones.of(after.guild_id)
                # In one transaction, so that a crash can neither break a weekly series nor double it.
                if following := series.next_week(after, zone, self._clock.wall()):
                    return await self._commit(after, replace(following, since=now))
            return await self._commit(after)

    async def drop_barred(self, tournament: Tournament) -> Tournament:
        barred = await self._store.moderation.under(tournament.guild_id, "barred")
        return await self.change(tournament.id, lambda now: organising.without_barred(now, barred))

    async def cancel(self, tournament_id: str) -> None:
        """Cancel a tournament whose channel or server has gone."""
        await self.change(tournament_id, lambda tournament: stages.call_off(tournament, "cancelled"))

    async def _lose(self, tournament_ids: Awaitable[list[str]]) -> None:
        for tournament_id in await tournament_ids:
            with suppress(StorageTrouble):  # the tournament then finds out at its next request
                await self.cancel(tournament_id)

    def _allowed(self, tournament: Tournament) -> float:
        return self._break if tournament.phase == "break" else tournament.plan.stage_limit

    async def _commit(self, *tournaments: Tournament) -> Tournament:
        await self._store.tournaments.save(*tournaments, at=self._clock.wall())
        for tournament in tournaments:
            self._store.events.emit(TournamentChanged(tournament))
        return tournaments[0]

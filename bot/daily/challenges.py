"""Beginning a challenge, opening its deals one by one, and ending it."""

import secrets
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.daily.pars import ParFound
from bot.daily.tries import picked, try_table
from bot.model.calls import Called
from bot.model.challenge import LASTS, MOST_OPEN, SIDES, Challenge, ChallengeEnding, Side, TryId
from bot.model.events import ClockResumed, PersonErased, StandingsChanged
from bot.model.kind import CHALLENGE
from bot.model.limits import DAY
from bot.model.player import Player
from bot.model.preferences import Language
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.runtime.clock import TIMER_SLACK
from bot.runtime.locks import KeyedLocks
from bot.runtime.reconciler import PARKED, Reconciler
from bot.store import Store
from bot.store.daily.challenges import INVITATION, ChallengeChanged, placement_of
from bot.tables import play
from bot.tables.computers import Computers
from bot.tables.room import Room, TableChanged
from engine.game import AnyGame


class ChallengeMoved(NamedTuple):
    table: Table
    """A side's latest table, whose panel may now have more to tell of the other side."""


class Challenges:
    def __init__(self, room: Room, store: Store, computers: Computers, rng: Random) -> None:
        self._room = room
        self._clock = room.clock
        self._store = store
        self._stored = store.daily.challenges
        self._computers = computers
        self._rng = rng
        self._lock = KeyedLocks()
        self._open = Reconciler[str]("Challenge {}".format, self._look)
        store.events.on(TableChanged, self._table_changed)
        store.events.on(ParFound, lambda event: self._wake_at(event.table))
        store.events.on(ChallengeChanged, lambda event: self._open.wake(event.challenge_id))
        store.events.on(StandingsChanged, lambda event: self._wake_all(event.guild_id))  # as after a bar
        store.events.on(PersonErased, lambda _: self._wake_all())
        store.events.on(ClockResumed, lambda _: self._open.wake_parked())

    async def start(self) -> None:
        await self._wake_all()

    async def close(self) -> None:
        await self._open.close()

    async def begin(
        self, guild_id: int, channel_id: int, game: AnyGame, players: tuple[Player, Player]
    ) -> str:
        """The id of a new challenge, or of the one that the two already have open in this game."""
        challenger_id, opponent_id = (player.user_id for player in players)
        assert challenger_id is not None
        async with self._lock(guild_id):
            if found := await self._stored.open_between(guild_id, game.name, challenger_id, opponent_id):
                return found.id
            if opponent_id:
                await self._require_welcome(guild_id, challenger_id, opponent_id)
            setup = await self._store.choices.setup(guild_id, game)
            first, seat = await picked(self._computers, setup, self._rng)
            challenge = Challenge(
                id=secrets.token_hex(6),
                guild_id=guild_id,
                channel_id=channel_id,
                setup=setup,
                players=players,
                since=self._clock.now(),
                ending=None,
                tries={},
            )
            if opponent_id:  # someone who has just been called gets the invitation without a notification
                called = Called("invite", (opponent_id,), challenger_id)
                await self._store.calls.add(placement_of(INVITATION, challenge), called, self._clock.wall())
            await self._stored.add(challenge, first, seat)
            return challenge.id

    async def up_to_date(self, challenge_id: str) -> Challenge:
        async with self._lock(challenge_id):
            return await self._end_if_due(challenge_id)

    async def table(self, challenge_id: str, side: Side, language: Language | None = None) -> Table | None:
        """The table of the side's present deal, or None if it has none left. The opponent accepts by asking."""
        async with self._lock(challenge_id):
            challenge = await self._end_if_due(challenge_id)
            if (number := challenge.next_deal(side)) is None:
                return None
            at, deals = TryId(challenge_id, side, number), self._store.daily.challenge_deals
            if (side, number) in challenge.tries:
                return await self._room.get(str(at))
            while (deal := await deals.get(at)) is None:
                await deals.add(at, *await picked(self._computers, challenge.setup, self._rng))
            table = try_table(
                "challenge", challenge.guild_id, challenge.channel_id, challenge.players[side], deal
            )
            return await self._room.add(replace(table, id=str(at), language=language))

    async def decline(self, challenge_id: str) -> Challenge:
        async with self._lock(challenge_id):
            challenge = await self._end_if_due(challenge_id)
            if challenge.ending:
                return challenge
            if challenge.accepted:
                raise Refusal("challenge-accepted")
            await self._stored.end(challenge, "declined", self._clock.wall())
            return await self._get(challenge_id)

    async def _require_welcome(self, guild_id: int, challenger_id: int, opponent_id: int) -> None:
        """The first refusal does not tell whether the person is barred or has only stopped invitations."""
        barred = opponent_id in await self._store.moderation.under(guild_id, "barred")
        if barred or "invite" not in await self._store.calls.wishes(guild_id, opponent_id):
            raise Refusal("challenge-unwelcome")
        if await self._stored.has_declined(guild_id, opponent_id, challenger_id, self._clock.wall() - LASTS):
            raise Refusal("challenge-just-declined", days=LASTS // DAY)
        if len(await self._stored.open_by(guild_id, challenger_id)) >= MOST_OPEN:
            raise Refusal("challenge-too-many", most=MOST_OPEN)

    def _table_changed(self, event: TableChanged) -> None:
        if event.after.closed or event.before is None:
            self._wake_at(event.after)

    def _wake_at(self, table: Table) -> None:
        if table.kind is CHALLENGE:
            self._open.wake(TryId.read(table.id).challenge_id)

    async def _wake_all(self, guild_id: int | None = None) -> None:
        for challenge_id in await self._stored.open(guild_id):
            self._open.wake(challenge_id, lane="all")

    async def _look(self, challenge_id: str) -> float | None:
        challenge = await self.up_to_date(challenge_id)
        if challenge.ending:
            await self._close_tables(challenge)
        latest = [table_id for side in SIDES for table_id in challenge.tables_of(side)[-1:]]
        for table in await self._room.load_undamaged(latest):
            self._store.events.emit(ChallengeMoved(table))
        if challenge.ending or challenge.awaits_hard:
            return None
        return (
            max(self._time_left(challenge), TIMER_SLACK)
            if self._clock.runs_for(challenge.guild_id)
            else PARKED
        )

    async def _end_if_due(self, challenge_id: str) -> Challenge:
        challenge = await self._get(challenge_id)
        if challenge.ending or (ending := await self._ending_due(challenge)) is None:
            return challenge
        await self._close_tables(challenge)  # first, so that no move can change the result afterwards
        if not (challenge := await self._get(challenge_id)).awaits_hard:
            ending = "unplayed" if ending == "played" and challenge.unplayed else ending
            await self._stored.end(challenge, ending, self._clock.wall())
        return await self._get(challenge_id)

    async def _ending_due(self, challenge: Challenge) -> ChallengeEnding | None:
        """Someone barred plays an accepted challenge out, or else a moderator could bar an opponent into losing."""
        out_of_time = self._time_left(challenge) <= TIMER_SLACK
        if challenge.accepted:
            return "played" if out_of_time or not any(map(challenge.next_deal, SIDES)) else None
        barred = await self._store.moderation.under(challenge.guild_id, "barred")
        if any(player.user_id in barred or not player.is_known for player in challenge.players):
            return "called-off"
        return "unanswered" if out_of_time else None

    async def _close_tables(self, challenge: Challenge) -> None:
        for side in SIDES:
            for table_id in challenge.tables_of(side)[-1:]:
                await self._room.change_if_open(table_id, play.expire)

    def _time_left(self, challenge: Challenge) -> float:
        return self._clock.time_left(challenge, LASTS)

    async def _get(self, challenge_id: str) -> Challenge:
        if (challenge := await self._stored.get(challenge_id)) is None:
            raise Refusal("unknown-button")
        return challenge

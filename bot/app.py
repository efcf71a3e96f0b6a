"""Builds the bot's parts, starts them in order, and stops them in the reverse order."""

import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from contextvars import copy_context
from functools import partial
from random import Random
from typing import NamedTuple

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.commands import slash
from bot.commands.call import Call
from bot.commands.door.zone import POSTPONED_AT_MOST, POSTPONED_FOR
from bot.commands.router import Router
from bot.connection import Connection
from bot.daily.challenges import Challenges
from bot.daily.pars import Pars
from bot.daily.tries import Tries
from bot.delivery.calls import Calls
from bot.delivery.languages import Languages
from bot.delivery.messages.board import BoardMessage
from bot.delivery.messages.call import LobbyCall
from bot.delivery.messages.challenge import ChallengeInvitation, ChallengeOutcome
from bot.delivery.messages.daily_post import DailyPostMessage
from bot.delivery.messages.door import DoorMessage
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.league import LeagueMessage
from bot.delivery.messages.night_calls import RoleCall, ShortageCall, WillingCall
from bot.delivery.messages.podium import SeasonPodium
from bot.delivery.messages.pointer import Pointer
from bot.delivery.messages.reminder import Reminder
from bot.delivery.messages.signpost import Signpost
from bot.delivery.messages.table import TableMessage
from bot.delivery.messages.tournament import TournamentMessage
from bot.delivery.messages.turn import TurnMention
from bot.delivery.messages.welcome import Welcome
from bot.delivery.panels.registry import Panels
from bot.delivery.scroll import Scroll
from bot.delivery.shares import Shares
from bot.delivery.thread_titles import ThreadTitles
from bot.delivery.threads import Threads
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.drawing import Drawing
from bot.delivery.transport.servers import Servers
from bot.delivery.updates import Updates
from bot.runtime.clock import Clock
from bot.runtime.headroom import Headroom
from bot.standings.recounter import Recounter
from bot.store import Store
from bot.store.database import Database
from bot.store.saved_clock import SavedClock
from bot.store.upkeep.daily import DailyBackup
from bot.store.upkeep.pulse import Pulse
from bot.tables.coach import Coach
from bot.tables.computers import Computers
from bot.tables.holding import ChannelHolding
from bot.tables.naming import Naming
from bot.tables.room import Room
from bot.tables.scheduler import Scheduler
from bot.tables.timing import Timing
from bot.tournaments.director import Director
from bot.tournaments.hall import Hall


class AppPart(NamedTuple):
    start: Callable[[], Awaitable[None]] | None = None
    """This runs within the login's time limit, so it only looks up what is due and leaves that to a reconciler."""
    close: Callable[[], Awaitable[None]] | None = None


class App:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        disconnect: Callable[[], Awaitable[None]],
        database: Database,
        pause: float,
        rng: Random,
        effort: float,
        workers: int,
    ) -> None:
        self._context = copy_context()
        self.store = store = Store(database)
        clock = Clock(
            lambda: self._context.run(time.monotonic),
            lambda: discord.utils.utcnow().timestamp(),
            store.events,
        )
        saved_clock = SavedClock(database, clock)
        self.connection = connection = Connection(client, clock, saved_clock.is_in_use)
        self.pulse = Pulse(database, connection.hearing)
        self.daily_backup = DailyBackup(database.backups, clock.wall)

        self.room = room = Room(store, clock, Timing(store.choices, pause))
        self.naming = naming = Naming(room, store)
        self.coach = coach = Coach(effort)
        computers = Computers(effort, workers)
        scheduler = Scheduler(room, store, computers, rng, connection.check)
        self.tries = tries = Tries(room, store, computers, rng)
        challenges = Challenges(room, store, computers, rng)
        pars = Pars(room, store, computers)
        hall = Hall(store, clock, pause)
        director = Director(hall, room, store, rng)
        recounter = Recounter(store)

        self.drawing = drawing = Drawing()
        self.channels = channels = Channels(client, drawing)
        self.scroll = scroll = Scroll(store.events)
        servers = Servers(client)
        languages, headroom = Languages(store.choices, servers), Headroom(lambda: database.writers)
        keeper = Keeper(store, channels, scroll, headroom.left)
        panels = Panels(store, room, languages, channels, scroll, headroom.left)
        updates = Updates(store, room, languages, channels, keeper, panels)
        threads = Threads(store, channels, room, hall, languages)
        thread_titles = ThreadTitles(store, channels, room, languages)
        calls = Calls(store, channels, clock, rng)
        self.shares = shares = Shares(clock.wall)
        keeper.register(
            TableMessage(keeper, store, room, languages),
            TurnMention(keeper, store, room, languages, panels),
            Signpost(keeper, store, room, languages, threads),
            LobbyCall(keeper, store, room, languages),
            TournamentMessage(keeper, store, hall, languages, threads),
            RoleCall(keeper, store, hall, clock, languages),
            Reminder(keeper, store, hall, clock, languages),
            ShortageCall(keeper, store, hall, clock, languages, calls),
            WillingCall(keeper, store, hall, languages),
            LeagueMessage(keeper, store, hall, clock, languages),
            BoardMessage(keeper, store, clock, languages),
            SeasonPodium(keeper, store, languages),
            ChallengeInvitation(keeper, store, languages),
            ChallengeOutcome(keeper, store, languages),
            DailyPostMessage(keeper, store, clock, languages),
            Welcome(keeper, store, clock, languages, servers),
            DoorMessage(keeper, store, languages, servers),
            Pointer(keeper, store, clock, languages, servers),
        )

        new_call = partial(
            Call,
            room=room,
            store=store,
            holding=ChannelHolding(room, store, threads.require_possible),
            naming=naming,
            scheduler=scheduler,
            coach=coach,
            tries=tries,
            challenges=challenges,
            hall=hall,
            director=director,
            languages=languages,
            updates=updates,
            keeper=keeper,
            threads=threads,
            channels=channels,
            servers=servers,
            postponed=TTLCache(POSTPONED_AT_MOST, POSTPONED_FOR, clock.wall),
            shares=shares,
            calls=calls,
            rng=rng,
        )
        self.router = router = Router(new_call, drawing)
        self.tree = app_commands.CommandTree(client)
        self._parts = (
            AppPart(close=database.close),
            AppPart(close=disconnect),
            AppPart(partial(slash.add_commands, self.tree, router)),
            AppPart(partial(slash.register, self.tree, database, languages)),
            AppPart(close=drawing.close),
            AppPart(close=store.events.close),
            AppPart(saved_clock.start, saved_clock.close),
            AppPart(connection.start, connection.close),
            AppPart(close=self.pulse.close),
            AppPart(close=self.daily_backup.close),
            AppPart(keeper.start, keeper.close),
            AppPart(close=panels.close),
            AppPart(close=updates.close),
            AppPart(close=threads.close),
            AppPart(thread_titles.start, thread_titles.close),
            AppPart(close=computers.close),
            AppPart(close=coach.close),
            AppPart(recounter.start, recounter.close),
            AppPart(naming.start, naming.close),
            AppPart(scheduler.start, scheduler.close),
            AppPart(tries.start, tries.close),
            AppPart(challenges.start, challenges.close),
            AppPart(pars.start, pars.close),
            AppPart(director.start, director.close),
            AppPart(close=router.close),
        )

    async def start(self) -> None:
        # The clock reads the time in this context, since SimCord simulates time only within it.
        self._context = copy_context()
        for part in self._parts:
            if part.start:
                await part.start()

    async def close(self) -> None:
        """Every part is closed, even if an earlier one fails to."""
        async with AsyncExitStack() as closing:
            for part in self._parts:
                if part.close:
                    closing.push_async_callback(part.close)

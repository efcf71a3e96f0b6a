"""One slash command or click, with all that its handler needs."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, TypeAlias

import discord
from cachetools import TTLCache

from bot.daily.challenges import Challenges
from bot.daily.tries import Tries
from bot.delivery.calls import Calls
from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.shares import Shares
from bot.delivery.threads import Threads
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.servers import Servers, known_locale
from bot.delivery.updates import Updates
from bot.locales import Words
from bot.model.names import Named, shows
from bot.model.player import Player
from bot.model.preferences import Language, Preferences
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.panel import Aside
from bot.store import Store
from bot.store.database import StorageTrouble
from bot.tables import powers
from bot.tables.coach import Coach
from bot.tables.holding import ChannelHolding
from bot.tables.naming import Naming
from bot.tables.room import Room
from bot.tables.scheduler import Scheduler
from bot.tournaments.director import Director
from bot.tournaments.hall import Hall
from engine.game import AnyGame

ENGLISH = Words("en")

Work: TypeAlias = Callable[["Call"], Awaitable[None]]


class Answered(Exception):
    """Ends a handler whose call has been answered on its behalf."""


def named(user: discord.User | discord.Member) -> Named:
    return Named(user.id, user.display_name if shows(user.display_name) else user.name, user.name)


@dataclass(slots=True)
class Call:
    reply: Reply
    _: KW_ONLY
    room: Room
    store: Store
    holding: ChannelHolding
    naming: Naming
    scheduler: Scheduler
    coach: Coach
    tries: Tries
    challenges: Challenges
    hall: Hall
    director: Director
    languages: Languages
    updates: Updates
    keeper: Keeper
    threads: Threads
    channels: Channels
    servers: Servers
    shares: Shares
    calls: Calls
    postponed: TTLCache[int, Work]
    """The work that waits for a time zone to be confirmed, by the id of the interaction that asked for it."""
    rng: Random
    words: Words = ENGLISH
    """The texts in the language of this person's private messages."""
    work: Work | None = None
    """What a game's command or button has asked for, which a later call can take up again."""
    afterwards: Work | None = None
    """Slow work that adds to the answer. It runs after the handler, so that it holds back no news of a table."""

    async def handle(self, game: AnyGame, work: Work) -> None:
        self.words = self.words.about(game.name)
        self.work = lambda later: later.handle(game, work)
        await work(self)

    @property
    def interaction(self) -> discord.Interaction[Any]:
        return self.reply.interaction

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("servers-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def locale(self) -> str:
        """The server's own locale, or else that of the caller's Discord."""
        return known_locale(self.interaction.guild_locale) or self.interaction.locale.value

    @property
    def person(self) -> Player:
        return Player.person(self.user_id, self.interaction.user.display_name)

    @property
    def is_manager(self) -> bool:
        return self.interaction.permissions.administrator or self.interaction.permissions.manage_guild

    @property
    def member(self) -> powers.Member:
        moderator = self.is_manager or self.interaction.permissions.manage_messages
        return powers.Member(self.user_id, moderator, self.room.clock.now())

    async def seated_as(self, guild_id: int) -> Player:
        """The caller as a player on that server. Refuses someone whom a moderator has barred.

        In a DM, Discord does not say what the server calls them, so their stored name is used.
        """
        await self.store.moderation.require_unbarred(guild_id, self.user_id)
        known = await self.store.names.stored(guild_id, self.user_id) if self.reply.in_dm else None
        return await self.naming.player(guild_id, known or named(self.interaction.user))

    async def known_as(self, user: discord.User | discord.Member) -> Player:
        """The user as a player, under the name that this server's boards show."""
        await self.naming.seen(self.guild_id, named(user))
        name = await self.store.names.shown(self.guild_id, user.id)
        return Player(user_id=user.id, name=name) if name else Player.person(user.id, user.display_name)

    async def note_name(self) -> None:
        if self.interaction.guild_id is not None:
            with suppress(StorageTrouble):  # their next click stores the name
                await self.naming.seen(self.interaction.guild_id, named(self.interaction.user))

    async def preferences(self) -> Preferences:
        return await self.store.choices.preferences(self.user_id)

    async def choose_words(self, place: Table | int | None, game: AnyGame | None = None) -> None:
        """Away from a table, the texts go on naming the same game's commands unless another is given."""
        words = await self.languages.words(place, self.user_id, self.locale)
        self.words = (
            words if isinstance(place, Table) else words.about(game.name if game else self.words.game)
        )

    async def server_words(self) -> Words:
        """The texts for a message that the whole server sees."""
        return (await self.languages.words(self.guild_id, locale=self.locale)).about(self.words.game)

    async def settle_language(self) -> None:
        """A server that has no language yet keeps the one that its first public message is in."""
        if (await self.store.choices.server_language(self.guild_id)).language is None:
            await self.store.choices.suggest_language(self.guild_id, (await self.server_words()).language)

    async def private_language(self, guild_id: int) -> Language | None:
        """A table that nobody else sees must not settle the server's language, so until then it has its own."""
        words = await self.languages.words(guild_id, locale=self.locale)
        return None if words.public else words.language

    async def show_panel(self, table: Table, note: str | None = None) -> None:
        """Answer with the caller's hand panel, once the bot has made the moves that follow at once."""
        with self.updates.answering(table.id):
            table = await self.scheduler.caught_up(table)
            await self.updates.show_panel(self.reply, table, Aside(table.moves, note))

    async def as_host(
        self, table: Table, change: Callable[[Table], Table], or_moderator: bool = False
    ) -> Table:
        return await self.room.change(
            table.id, lambda now: powers.as_host(now, self.member, change, or_moderator)
        )

    async def table_here(self, game: AnyGame) -> Table | None:
        """The channel's table of either game, or else a paused one here, the caller's own first."""
        tables = await self.room.load_undamaged(await self.store.tables.open_in_channel(self.channel_id))
        table = min(
            tables,
            key=lambda table: (
                table.paused,
                table.player(self.user_id) is None,
                table.setup.game is not game,
            ),
            default=None,
        )
        if table:
            await self.choose_words(table)
        return table

"""One slash command or click, with all that its handler needs."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any

import discord

from bot.delivery.channels import Channels
from bot.delivery.reply import Reply
from bot.delivery.shares import Shares
from bot.delivery.updates import Updates
from bot.locales import Words
from bot.model.player import Player
from bot.model.preferences import Language, Preferences, language_of
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.store import Store
from bot.tables import powers
from bot.tables.coach import Coach
from bot.tables.holding import Holding
from bot.tables.room import Room
from bot.tables.scheduler import Scheduler
from engine.game import AnyGame

ENGLISH = Words("en")


@dataclass(slots=True)
class Call:
    reply: Reply
    _: KW_ONLY
    room: Room
    store: Store
    holding: Holding
    scheduler: Scheduler
    coach: Coach
    updates: Updates
    channels: Channels
    shares: Shares
    rng: Random
    words: Words = ENGLISH
    """In the language of this person's private messages."""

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
    def person(self) -> Player:
        return Player.person(self.user_id, self.interaction.user.display_name)

    @property
    def member(self) -> powers.Member:
        allowed = self.interaction.permissions
        return powers.Member(
            self.user_id, allowed.administrator or allowed.manage_guild or allowed.manage_messages
        )

    async def preferences(self) -> Preferences:
        return await self.store.choices.preferences(self.user_id)

    async def choose_words(self, guild_id: int | None) -> None:
        """The person's own choice, or else the server's, or else their Discord's."""
        chosen = (await self.preferences()).language
        if chosen is None and guild_id is not None:
            chosen = await self.store.choices.language(guild_id)
        self.words = Words(chosen or language_of(self.interaction.locale.value))

    async def set_language(self, guild_id: int, language: Language) -> None:
        await self.store.choices.set_language(guild_id, language)
        for table in await self.room.get_sound(await self.store.tables.open_in_server(guild_id)):
            self.updates.refresh(table)

    async def as_host(self, table: Table, change: Callable[[Table], Table]) -> Table:
        return await self.room.change(table.id, powers.checked(powers.require_host, self.member, change))

    async def table_here(self, game: AnyGame) -> Table | None:
        """The channel's table of either game, or else a paused one here, the caller's own first."""
        tables = await self.room.get_sound(await self.store.tables.open_in_channel(self.channel_id))
        return min(
            tables,
            key=lambda table: (
                table.paused,
                table.player(self.user_id) is None,
                table.setup.game is not game,
            ),
            default=None,
        )

    async def my_table(self, game: AnyGame) -> Table:
        """The channel's table if the caller has a place at it, or else the latest of theirs on this server."""
        here = await self.table_here(game)
        if here and here.player(self.user_id):
            return here
        mine = await self.store.tables.open_with(self.user_id, self.guild_id, game.name)
        for table in await self.room.get_sound(mine):
            if table.seat_of(self.user_id) is not None:
                return table
        raise Refusal("not-seated") if here else Refusal("no-table", game=game.name)

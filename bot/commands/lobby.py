"""The lobby's buttons."""

from collections.abc import Callable
from dataclasses import replace

from bot.commands.access import require_access
from bot.commands.call import Call
from bot.commands.registry import click
from bot.model.preferences import Language
from bot.model.refusal import Refusal
from bot.model.setup import Setup
from bot.model.table import Table
from bot.screens import actions
from bot.screens.house_rules import house_rules
from bot.screens.lobby import languages, lobby_more
from bot.tables import lobby, play, powers
from bot.tables.scenes import scene_of
from engine.computer import LEVELS


@click(actions.ADD_COMPUTER)
async def add_computer(call: Call, table: Table) -> None:
    table = await call.room.change(table.id, lambda table: powers.add_computer(table, call.member))
    await _seats_changed(call, table)


@click(actions.LOBBY_MORE)
async def show_lobby_more(call: Call, table: Table) -> None:
    lobby.require_lobby(table)
    seated, from_afar = table.seat_of(call.user_id) is not None, call.channel_id == table.parent_id
    runs_it = powers.is_host(table, call.member) or call.member.moderator
    await call.reply.update(lobby_more(call.words, scene_of(table), seated, runs_it, from_afar))


@click(actions.COMPUTER)
async def change_seat(call: Call, table: Table, picked: str) -> None:
    who, _, wanted = picked.partition("/")
    level = next((level for level in LEVELS if level == wanted), None)
    if level is None and wanted != "none":
        raise Refusal("unknown-button")
    if who.isascii() and who.isdecimal():
        table = await call.as_host(table, lambda table: lobby.remove(table, int(who)), or_moderator=True)
    else:
        table = await call.as_host(table, lambda table: lobby.set_computer(table, who, level))
        if level:
            await call.store.choices.prefer(call.user_id, level=level)
    await _seats_changed(call, table)


@click(actions.HOUSE_RULES)
async def show_house_rules(call: Call, table: Table) -> None:
    await house_rules_page(call, table, "")


@click(actions.HOUSE_RULES_PAGE)
async def house_rules_page(call: Call, table: Table, showing: str) -> None:
    editable = table.status == "lobby" and powers.is_host(table, call.member)
    await call.reply.update(house_rules(call.words, scene_of(table), editable, showing))


@click(actions.SET)
async def set_rule(call: Call, table: Table, setting: str, _select: int, value: str) -> None:
    await _set_up(call, table, lambda setup: setup.with_setting(setting, value), setting)


@click(actions.PRACTICE)
async def set_practice(call: Call, table: Table, practice: bool) -> None:
    await _set_up(call, table, lambda setup: replace(setup, practice=practice))


@click(actions.LANGUAGE)
async def show_languages(call: Call, table: Table) -> None:
    powers.require_host(table, call.member, or_moderator=True)
    public = await call.languages.words(table)
    await call.reply.send(languages(call.words, scene_of(table), public.language))


@click(actions.SPEAK)
async def set_language(call: Call, table: Table, language: Language) -> None:
    table = await call.as_host(table, lambda table: replace(table, language=language), or_moderator=True)
    for_new_tables = await call.store.choices.suggest_language(table.guild_id, language, call.is_manager)
    await call.choose_words(table)
    await call.reply.update(languages(call.words, scene_of(table), language, for_new_tables))


@click(actions.START)
async def deal(call: Call, table: Table) -> None:
    if table.status == "lobby":
        powers.require_may_start(table, call.member)
    elif table.seat_of(call.user_id) is not None:  # a double click, or a lobby that is out of date
        return await call.show_panel(table)
    play.require_ready(table)
    await require_access(call, needs=())  # a match can be played without pictures
    table = await call.room.change(table.id, lambda table: powers.start(table, call.member, call.rng))
    # A slow match would hold its channel for days, so it gets a thread where the bot may open one.
    if table.setup.pace == "slow" and table.parent_id is None and _may_open_thread(call):
        await call.threads.open_for_table(table.id)
    return await call.show_panel(table)


async def _seats_changed(call: Call, table: Table) -> None:
    """The public lobby follows by itself, but a private menu has to be drawn again."""
    await (call.reply.acknowledge() if call.reply.public_message else show_lobby_more(call, table))


async def _set_up(call: Call, table: Table, change: Callable[[Setup], Setup], showing: str = "") -> None:
    await house_rules_page(
        call, await call.as_host(table, lambda table: lobby.set_up(table, change)), showing
    )


def _may_open_thread(call: Call) -> bool:
    return call.channels.can_have_threads(call.channel_id) and call.channels.allows_threads(call.channel_id)

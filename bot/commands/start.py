"""Opening a lobby."""

import re
from dataclasses import replace

import discord

from bot.commands.access import offering_play, require_access, require_access_from_dm
from bot.commands.call import Call
from bot.commands.calls import require_may_invite, send_invitation
from bot.commands.registry import click, subcommand
from bot.model.refusal import Refusal
from bot.model.setup import SECONDS_A_MOVE
from bot.model.table import Table
from bot.screens import actions
from bot.screens.writing import refusal_text
from bot.tables import lobby, seating
from engine.computer import LEVELS, Level
from engine.game import AnyGame, Length


def _choices(game: AnyGame) -> dict[str, dict[str, str]]:
    return {
        "preset": {name: f"preset-{name}" for name in game.presets},
        "pace": {pace: f"pace-{pace}" for pace in SECONDS_A_MOVE},
        "level": {level: f"level-{level}" for level in LEVELS},
    }


@subcommand("start", _choices, without=lambda game: () if game.has_target else ("target",))
async def start(
    call: Call,
    game: AnyGame,
    computers: int | None = None,
    level: str | None = None,
    rounds: int | None = None,
    target: int | None = None,
    preset: str | None = None,
    pace: str | None = None,
    practice: bool = False,
    levels: str | None = None,
    invite: discord.Member | discord.User | discord.Role | None = None,
) -> None:
    setup = replace(await call.store.choices.setup(call.guild_id, game), practice=practice)
    if preset is not None:
        setup = setup.with_preset(preset)
    if pace is not None:
        setup = setup.with_pace(pace)
    if rounds is not None or target is not None:
        setup = setup.with_length(Length(rounds, target))
    seated = _levels(call, game, computers, levels or level)
    host = await call.seated_as(call.guild_id)
    table = lobby.open_lobby(call.guild_id, call.channel_id, setup, host, seated)
    if invite:
        await require_may_invite(call, invite)
    await _require_may_open(call, table)
    # A second invitation or a second tap means the same table, to which earlier calls must go on leading.
    is_plain = not practice and {computers, level, rounds, target, preset, pace, levels} == {None}
    means_own = is_plain and bool(invite or call.reply.custom_id)
    new_id = table.id
    with call.updates.answering(new_id):
        async with offering_play(call, table):
            table = await call.holding.open(table, unless_hosting=means_own)
        if table.id == new_id or call.channel_id != table.parent_id:
            await call.updates.show_table(call.reply, table)
        else:
            await call.updates.show_panel(call.reply, table)
    if seated and (levels or level):
        await call.store.choices.prefer(call.user_id, level=seated[-1])
    if invite:
        try:
            await send_invitation(call, table, invite)
        except Refusal as refusal:
            await call.reply.add(
                f"{call.words('open-without-invitation')} {refusal_text(call.words, refusal)}"
            )


@click(actions.REMATCH)
async def rematch(call: Call, table: Table) -> None:
    if not table.closed:
        raise Refusal("unknown-button")
    person = await call.seated_as(table.guild_id)
    new = lobby.rematch(table, person, call.room.clock.waited(table))
    for user_id in await call.store.moderation.under(table.guild_id, "barred"):
        if new.player(user_id):
            new = lobby.leave(new, user_id)
    # Those who played from the line in the channel go on in the same thread, while that is open.
    from_its_line = call.channel_id == table.parent_id and call.interaction.client.get_channel(
        table.channel_id
    )
    if not (call.reply.in_dm or from_its_line):
        new = replace(new, channel_id=call.channel_id)
    await _require_may_open(call, new)
    with call.updates.answering(new.id):
        async with offering_play(call, new):
            opened = await call.holding.open_rematch(new, table)
        if opened.id == new.id:
            call.updates.carry_panels(table, opened)
        else:
            opened = await call.room.change(opened.id, lambda now: seating.come_back(now, call.user_id))
        if opened.id == new.id and opened.channel_id == call.channel_id:
            await call.updates.show_table(call.reply, opened)
        else:
            await call.updates.show_panel(call.reply, opened)


async def _require_may_open(call: Call, table: Table) -> None:
    if call.reply.in_dm:
        await require_access_from_dm(call, table)
    else:
        await require_access(call)
        await call.settle_language()


def _levels(call: Call, game: AnyGame, computers: int | None, typed: str | None) -> list[Level]:
    """Each computer's level. One typed level serves for all, and a list also says how many computers there are."""
    known: dict[str, Level] = {
        name: level
        for level, former in zip(LEVELS, call.words("former-levels").split(), strict=True)
        for name in (level, former, call.words(f"level-{level}"))
    }
    names = re.findall(r"[^\s,;]+", (typed or "").lower())
    if any(name not in known for name in names):
        raise Refusal("value", option="levels", allowed=", ".join(LEVELS))
    count = len(names) if computers is None else computers
    if not 0 <= count < game.players[-1]:
        raise Refusal(
            "computers", least=game.players[0], most=game.players[-1], computers=game.players[-1] - 1
        )
    if len(names) > 1 and len(names) != count:
        raise Refusal("levels")
    return [known[name] for name in (names if len(names) > 1 else (names or ["normal"]) * count)]

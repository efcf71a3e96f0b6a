"""Looking at a table, leaving it and running it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.commands.access import require_access
from bot.commands.call import Call
from bot.commands.club.sheets import sheet_of
from bot.commands.confirming import once_confirmed
from bot.commands.hand import change_from_panel
from bot.commands.my_tables import my_matches, table_in_view, table_meant
from bot.commands.registry import click, subcommand
from bot.locales import Words
from bot.model.kind import CLOSED
from bot.model.refusal import Refusal
from bot.model.scene import Scene
from bot.model.setup import Speed
from bot.model.table import Table
from bot.screens import actions
from bot.screens.buttons import my_hand
from bot.screens.my_tables import which_table
from bot.screens.options import leave_question, overrule_question, stop_question, table_options
from bot.screens.panel import after_leaving
from bot.screens.parts import Screen, lines, small
from bot.screens.question import Question
from bot.tables import powers, seating
from bot.tables.scenes import scene_of
from engine.game import AnyGame


@subcommand("table")
async def show_table(call: Call, game: AnyGame) -> None:
    table = await _here(call, game)
    await require_access(call)
    await call.updates.show_table(call.reply, table)


@subcommand("scores")
async def scores(call: Call, game: AnyGame) -> None:
    table = await table_in_view(call, game)
    if not (table and table.status == "playing"):
        mine = await my_matches(call, game)
        ended = await call.store.tables.last_ended_in(call.channel_id, call.user_id)
        dealt = [table] if table and table.play else []
        dealt += [one for one in mine if one.kind.private] + ([await call.room.get(ended)] if ended else [])
        table = max(dealt, key=lambda one: one.since, default=table or next(iter(mine), None))
    if table is None:
        raise Refusal("no-table", game=game.name)
    await sheet(call, table, 0)


@click(actions.SHEET)
async def sheet(call: Call, table: Table, page: int) -> None:
    await call.reply.update(await sheet_of(call, table, page))


@subcommand("leave")
async def leave_command(call: Call, game: AnyGame) -> None:
    if table := await table_meant(call, game, "leave"):
        await leave(call, table)


@click(actions.LEAVE)
async def leave(call: Call, table: Table) -> None:
    if scene := await _after_asking(
        call, table, lambda now: seating.leave(now, call.user_id), leave_question
    ):
        await call.reply.update(after_leaving(call.words, scene, call.user_id))


@click(actions.LEAVE_NOW)
async def confirm_leaving(call: Call, table: Table, _forfeits: bool) -> None:
    await leave(call, table)


@click(actions.OPTIONS)
async def options(call: Call, table: Table) -> None:
    if table.closed:
        raise Refusal("closed")
    seated, is_host = table.seat_of(call.user_id) is not None, powers.is_host(table, call.member)
    may_stop = powers.may_ask_to_stop(table, call.member)
    await call.reply.update(table_options(call.words, scene_of(table), seated, is_host, may_stop))


@click(actions.PACE)
async def set_pace(call: Call, table: Table, pace: str) -> None:
    changed = await call.room.change(table.id, lambda table: powers.set_pace(table, call.member, pace))
    await options(call, changed)


@click(actions.SPEED)
async def set_speed(call: Call, table: Table, speed: Speed) -> None:
    await options(call, await call.as_host(table, lambda table: replace(table, speed=speed)))


@click(actions.FREE)
async def free_seat(call: Call, table: Table, seat: int) -> None:
    await options(call, await call.as_host(table, lambda table: seating.free(table, seat)))


@subcommand("stop")
async def stop_command(call: Call, game: AnyGame) -> None:
    if table := await table_meant(call, game, "stop"):
        await stop(call, table)


@click(actions.STOP)
@click(actions.STOP_NOW)
async def stop(call: Call, table: Table) -> None:
    ask = partial(stop_question, moderator=call.member.moderator)
    if scene := await _after_asking(call, table, lambda now: powers.stop(now, call.member), ask):
        if scene.status in CLOSED:
            await call.reply.update(Screen.of(call.words("stopped")))
        else:  # the panel is kept up to date, so the asker hears the answer there
            await call.updates.show_panel(call.reply, await call.room.get(table.id))


@click(actions.OVERRULE)
@click(actions.OVERRULE_NOW)
async def overrule(call: Call, table: Table) -> None:
    if await _after_asking(call, table, lambda now: powers.overrule(now, call.member), overrule_question):
        await call.reply.update(Screen.of(call.words("stopped")))


@click(actions.AGREE)
async def agree_to_stop(call: Call, table: Table) -> None:
    await change_from_panel(call, table, lambda now: powers.agree_to_stop(now, call.user_id))


@click(actions.PLAY_ON)
async def play_on(call: Call, table: Table) -> None:
    await change_from_panel(call, table, lambda now: powers.play_on(now, call.user_id))


@click(actions.KEEP)
async def keep_playing(call: Call, table: Table) -> None:
    await call.room.change(table.id, lambda table: powers.propose(table, call.user_id, None))
    back = (my_hand(call.words, table.id),) if table.seat_of(call.user_id) is not None else None
    await call.reply.update(
        Screen.of(call.words("kept" if table.status == "playing" else "kept-waiting"), back)
    )


async def _after_asking(
    call: Call,
    table: Table,
    change: Callable[[Table], Table],
    ask: Callable[[Words, Scene, Scene, int], Question | None],
) -> Scene | None:
    def ask_about_it(before: Table, after: Table) -> Question | None:
        question = ask(call.words, scene_of(before), scene_of(after), call.user_id)
        which = which_table(call.words, scene_of(before), call.user_id)
        return question and question._replace(text=lines(small(which), question.text))

    changed = await once_confirmed(call, partial(call.room.change, table.id), change, ask_about_it)
    return scene_of(changed) if changed else None


async def _here(call: Call, game: AnyGame) -> Table:
    if table := await call.table_here(game):
        return table
    for table in await my_matches(call, game):
        if not table.kind.private:
            raise Refusal("elsewhere", channel=f"<#{table.channel_id}>")
    raise Refusal("no-table", game=game.name)

"""The daily deal, its boards and a manager's daily post."""

from bot.commands.access import require_posting
from bot.commands.call import Call
from bot.commands.club.staff import managed
from bot.commands.door.zone import confirmed_zone
from bot.commands.registry import click, subcommand
from bot.commands.sharing import share
from bot.model.daily import ONE_DAY, DailyDeal, line_of
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.daily import actions
from bot.screens.daily.boards import BoardRequest, day_board, month_board, spoilerless
from bot.screens.daily.post import post_settings
from bot.screens.parts import Screen
from engine.game import AnyGame


@subcommand("daily")
async def daily_command(call: Call, game: AnyGame) -> None:
    person, language = await call.seated_as(call.guild_id), await call.private_language(call.guild_id)
    table = await call.tries.open(call.guild_id, call.channel_id, game, person, language)
    if table.status == "finished":
        await call.reply.send(await _board(call, table, "day", 0))
        return
    await call.show_panel(table)


@click(actions.DAILY)
async def play(call: Call, game: AnyGame) -> None:
    await daily_command(call, game)


@click(actions.DAILY_BOARD)
async def show_board(call: Call, table: Table, tab: actions.Tab, page: int, button: str) -> None:
    screen = await _board(call, table, tab, page)
    # Opened from the hand panel, the board gets a message of its own, so that the cards stay in view.
    await (call.reply.send(screen) if button == "panel" else call.reply.update(screen))


@click(actions.DAILY_SHARE)
async def share_result(call: Call, table: Table) -> None:
    deal, stored = await _finished_deal(call, table), call.store.daily.results
    results, streak = await stored.of_day(deal, call.user_id), await stored.streak(deal, call.user_id)
    if (own := line_of(results.lines, call.user_id)) is None:
        raise Refusal("unknown-button")
    await share(call, lambda words: spoilerless(words, results, own, streak))


@click(actions.DAILY_SETTINGS)
async def show_settings(call: Call, game: AnyGame) -> None:
    guild_id, stored = managed(call), call.store.daily
    today = await stored.deals.today(guild_id, game.name, call.room.clock.wall())
    await call.reply.update(
        post_settings(call.words, await stored.posts.of(guild_id, game), today, call.channel_id)
    )


@click(actions.DAILY_POST)
async def set_post(call: Call, game: AnyGame, on: bool) -> None:
    guild_id = managed(call)
    if on:
        await require_posting(call)
        await confirmed_zone(call)
        await call.settle_language()
    await call.store.daily.posts.set_channel(guild_id, game, call.channel_id if on else None)
    await show_settings(call, game)


async def _finished_deal(call: Call, table: Table) -> DailyDeal:
    """Scores and the par say much about the cards, so only a finished try leads to them."""
    deal = await call.store.daily.deals.tried_at(table.id)
    if deal is None or table.status != "finished":
        raise Refusal("unknown-button")
    return deal


async def _board(call: Call, table: Table, tab: actions.Tab, page: int) -> Screen:
    deal, stored, game = await _finished_deal(call, table), call.store.daily, table.setup.game
    before = await stored.deals.on(table.guild_id, game.name, deal.day.date - ONE_DAY)
    asked = BoardRequest(call.user_id, table.id, tab, page, has_day_before=before is not None)
    if tab == "month":
        return month_board(
            call.words, game, deal.day.date, await stored.results.of_month(deal, call.user_id), asked
        )
    if (shown := before if tab == "before" else deal) is None:
        raise Refusal("unknown-button")
    results, streak = (
        await stored.results.of_day(shown, call.user_id),
        await stored.results.streak(shown, call.user_id),
    )
    return day_board(call.words, results, asked, streak, call.room.clock.wall(), not call.reply.in_dm)

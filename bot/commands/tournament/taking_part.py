"""A tournament's buttons for everyone."""

from functools import partial

from bot.commands.access import require_posting
from bot.commands.call import Call
from bot.commands.hand import hand
from bot.commands.registry import click
from bot.commands.tournament.announcing import answer_with_sign_up
from bot.delivery.messages.tournament import tournament_key
from bot.model.refusal import Refusal
from bot.model.tournament import Tournament
from bot.screens.club.actions import Whose
from bot.screens.parts import Screen
from bot.screens.rules import rules
from bot.screens.tournament import actions
from bot.screens.tournament.records import TOURNAMENTS_A_PAGE, past_tournaments
from bot.screens.tournament.sign_up import joined, withdrawn
from bot.screens.tournament.standings import standings_page
from bot.tournaments import entering, series
from engine.game import AnyGame

LAST_PAGE = 10**6


@click(actions.JOIN)
async def join(call: Call, tournament_id: str) -> None:
    tournament = await clicked(call, tournament_id)
    entering.join(tournament, call.user_id)  # refuses before the person's name is stored
    await call.seated_as(tournament.guild_id)
    tournament = await call.hall.change(tournament.id, lambda now: entering.join(now, call.user_id))
    await call.reply.say(joined(call.words, tournament))


@click(actions.WITHDRAW)
async def withdraw(call: Call, tournament_id: str) -> None:
    await clicked(call, tournament_id)
    tournament = await call.hall.change(tournament_id, lambda now: entering.withdraw(now, call.user_id))
    await call.reply.say(withdrawn(call.words, tournament, call.user_id))


@click(actions.WAKE)
async def wake(call: Call, tournament_id: str) -> None:
    """The answer becomes the sign-up, since the sleeping one may be months up the channel."""
    guild_id = (await clicked(call, tournament_id)).guild_id
    await call.store.moderation.require_unbarred(guild_id, call.user_id)
    await require_posting(call)
    zone, now = await call.store.time_zones.of(guild_id), call.room.clock.wall()
    tournament = await call.hall.change(tournament_id, partial(series.wake, zone=zone, now=now))
    await answer_with_sign_up(call, tournament)


@click(actions.HAND)
async def my_hand(call: Call, tournament_id: str) -> None:
    tournament = await clicked(call, tournament_id)
    if (group := tournament.playing_in(call.user_id)) is None:
        entrant = tournament.entrant(call.user_id)
        if not tournament.stages_to_come or (entrant and entrant.status == "removed"):
            raise Refusal("tournament-no-match-left")
        raise Refusal("tournament-no-match" if call.user_id in tournament.ready else "tournament-not-seated")
    table = await call.room.find(group.table_id)
    if table is None:
        raise Refusal("tournament-not-dealt")
    with call.updates.answering(table.id):
        await hand(call, table)


@click(actions.STANDINGS)
async def standings(call: Call, tournament_id: str) -> None:
    await call.reply.send(await _standings(call, tournament_id, None))


@click(actions.PAGE)
async def turn_to(call: Call, tournament_id: str, page: int) -> None:
    await call.reply.update(await _standings(call, tournament_id, page))


@click(actions.RULES)
async def show_rules(call: Call, tournament_id: str) -> None:
    await rules_page(call, tournament_id, 0)


@click(actions.RULES_PAGE)
async def rules_page(call: Call, tournament_id: str, page: int) -> None:
    setup = (await clicked(call, tournament_id)).setup
    paging = partial(actions.RULES_PAGE, tournament_id)
    await call.reply.update(rules(call.words, setup, None, page, paging))


@click(actions.TOURNAMENTS)
async def past(call: Call, game: AnyGame, who: Whose, page: int) -> None:
    user_id, page = who or None, min(max(page, 0), LAST_PAGE)
    found = await call.store.tournaments.past(
        call.guild_id, game.name, user_id, page * TOURNAMENTS_A_PAGE, TOURNAMENTS_A_PAGE + 1
    )
    await call.reply.update(past_tournaments(call.words, game.name, found, user_id, page))


async def clicked(call: Call, tournament_id: str) -> Tournament:
    """The tournament that a button names, if the caller may see it."""
    tournament = await call.hall.get(tournament_id)
    # A DM belongs to no server, so there only a place in the tournament will do.
    if not (tournament.entrant(call.user_id) if call.reply.in_dm else tournament.guild_id == call.guild_id):
        raise Refusal("unknown-button")
    await call.choose_words(tournament.guild_id, tournament.setup.game)
    if call.reply.public_message:
        await call.keeper.clicked(tournament_key(tournament.id), call.reply.public_message)
    return tournament


async def _standings(call: Call, tournament_id: str, page: int | None) -> Screen:
    bulletin = await call.store.tournaments.bulletin(await clicked(call, tournament_id))
    return standings_page(call.words, bulletin, page, call.user_id)

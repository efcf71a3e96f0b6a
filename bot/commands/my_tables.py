"""Which of a person's tables a typed command means. In any doubt it asks."""

from bot.commands.call import Call
from bot.commands.challenge import playing
from bot.commands.registry import click
from bot.model.challenge import CHALLENGER, ChallengeSeen
from bot.model.kind import CHALLENGE
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens import actions
from bot.screens.my_tables import Errand, my_tables, which_table
from bot.screens.parts import Screen, lines
from bot.tables import play, powers
from bot.tables.scenes import scene_of
from engine.game import AnyGame


async def table_meant(call: Call, game: AnyGame, errand: Errand) -> Table | None:
    """The one table that the command can mean, or else None, after answering with a list or a challenge.

    `leave` and `stop` never act in another channel, where they could be taken for a different match.
    """
    mine, here = await _mine(call), await call.table_here(game)
    meant, challenges = mine, await _my_challenges(call)
    if errand != "hand":
        meant = [table for table in mine if table.kind.private or call.channel_id in table.channel_ids]
        if errand == "stop" and here and powers.may_ask_to_stop(here, call.member):
            meant = [here, *(table for table in meant if table.id != here.id)]
    if not (meant or challenges):
        if here:
            return here  # the table itself tells why the caller can do nothing there
        raise (
            Refusal("elsewhere", channel=f"<#{mine[0].channel_id}>")
            if mine
            else Refusal("no-table", game=game.name)
        )
    alone = len(meant) + len(challenges) == 1
    if alone and meant and (errand == "hand" or not meant[0].kind.private or errand in meant[0].kind.allows):
        await call.choose_words(meant[0])
        return meant[0]
    if alone and errand == "hand":
        await playing.play(call, challenges[0].id)
    else:
        scenes = [call.room.scene(table) for table in meant]
        await call.reply.send(my_tables(call.words, scenes, call.user_id, errand, challenges))
    return None


async def table_in_view(call: Call, game: AnyGame) -> Table | None:
    """The channel's table, unless the caller has no place at it and plays from here at one in a thread."""
    here = await call.table_here(game)
    if here and here.player(call.user_id):
        return here
    for table in await my_matches(call, game):
        if table.parent_id == call.channel_id:
            await call.choose_words(table)
            return table
    return here


async def my_matches(call: Call, game: AnyGame) -> list[Table]:
    """The caller's open lobbies and matches of this game, private ones included."""
    return [table for table in await _mine(call) if table.setup.game is game and not table.kind.one_deal]


@click(actions.DISCARD)
async def discard(call: Call, table: Table) -> None:
    await call.room.change_if_open(table.id, play.stop)
    which = which_table(call.words, scene_of(table), call.user_id)
    await call.reply.update(Screen.of(lines(which, call.words("discarded"))))


async def _mine(call: Call) -> list[Table]:
    """The open tables on this server at which the caller has a seat or is waiting for one, the latest move first."""
    tables = await call.room.load_undamaged(
        await call.store.tables.open_with_any([call.user_id], call.guild_id)
    )
    return [
        table
        for table in sorted(tables, key=lambda table: -table.since)
        if table.kind is not CHALLENGE
        and (player := table.player(call.user_id))
        and player.presence not in ("left", "replaced")
    ]


async def _my_challenges(call: Call) -> list[ChallengeSeen]:
    """Those that the caller has made or accepted and has deals left in. Between two deals a challenge has no table."""
    stored, found = call.store.daily.challenges, []
    for challenge_id in await stored.open_with(call.guild_id, call.user_id):
        challenge = await stored.get(challenge_id)
        if challenge is None or (side := challenge.side_of(call.user_id)) is None:
            continue
        if challenge.next_deal(side) and (side == CHALLENGER or challenge.accepted):
            found.append(challenge.seen_by(side))
    return found

"""Matkalippu's house rule of skipping dead deals, from the select to the cards."""

import sqlite3
from contextlib import closing

from engine.matkalippu.deal import is_dead

RELEASED_RULES = '{"must_trump":true,"overtricks":"contract"}'


async def dead_deals(club, deals=6):
    """Everyone passes that many deals out."""
    dead = 0
    for _ in range(deals):
        dead += is_dead((await club.table()).play.deal)
        await club.play(3, choose=lambda person, offered: "pass")
    return dead


async def rewrite(club, sql, *values):
    with closing(sqlite3.connect(club.path)) as db, db:
        db.execute(sql, values)
    await club.restart()


async def test_a_new_table_skips_them_and_says_so(club):
    aino, *_ = await club.start(3, "matkalippu")
    assert await dead_deals(club) == 0
    assert "Dead deals are skipped" in (await aino.click(await aino.slash("matkalippu rules"), "Next")).text


async def test_the_host_can_have_them_dealt(club):
    await club.lobby(3, "matkalippu", rules=["Dead deals are dealt too"])
    assert "Traditional rules · Dead deals are dealt too" in club.board.text
    await club.people[0].click(club.board, "Start")
    await club.restart()
    assert await dead_deals(club) > 0


async def test_a_table_stored_before_the_option_deals_them_as_it_did(club):
    await club.start(3, "matkalippu")
    await rewrite(club, "UPDATE tables SET rules = ?", RELEASED_RULES)
    assert await dead_deals(club) > 0


async def test_a_servers_older_defaults_skip_them_and_its_later_choice_holds(club):
    async def usual():
        rules = (await club.env.bot.store.choices.setup(club.server.id, game)).rules
        return rules.must_trump, rules.skip_dead_deals

    await rewrite(
        club,
        "INSERT INTO server_setups (guild_id, game, rules, pace) VALUES (?, 'matkalippu', ?, 'quick')",
        club.server.id,
        RELEASED_RULES,
    )
    await club.lobby(1, "matkalippu")
    setup = (await club.table()).setup
    game = setup.game
    assert (setup.rules.must_trump, setup.rules.skip_dead_deals) == (True, True)
    await club.env.bot.store.choices.change_setup(
        club.server.id, game, lambda setup: setup.with_option("skip_dead_deals", "false")
    )
    assert await usual() == (True, False)

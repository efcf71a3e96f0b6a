"""Weeks and months, medals, movement, ratings at the end of a match, and the podium."""

import re
from datetime import UTC
from random import Random
from unittest.mock import patch

import discord

from bot.delivery.transport.channels import Channels
from bot.model.leaderboard import ORDERS, Board
from bot.model.period import Period
from bot.model.player import Player
from tests.support.members import ranks
from tests.support.past import had_played

WIN, SECOND, THIRD = (0, 0, 0), (1, 2, 3), (4, 4, 4)


async def test_a_week_begins_on_monday_in_the_servers_time_zone(club, manager):
    with club.env.time_context():
        now = club.env.bot.room.clock.wall()
    monday = Period.at("week", now, UTC).ends_at(UTC)
    await club.env.advance_time(monday + 3600 - now)
    await had_played(club, {"Eero": WIN, "Leo": THIRD}, at=monday - 40 * 86400)
    await had_played(club, {"Ilona": WIN, "Leo": THIRD}, at=monday - 3600)
    assert ranks(await manager.slash("ristiseiska leaderboard", period="week")) == []
    await manager.slash("ristiseiska settings", time_zone="Europe/Helsinki")
    seen = await manager.click(await manager.slash("ristiseiska leaderboard", by="rating"), "This week")
    assert ranks(seen) == [(1, "Ilona"), (2, "Leo")] and "Week of" in seen.text
    assert "Leo · **0 wins** of 1\n-# 3 rounds" in seen.text
    seen = await manager.click(await manager.click(seen, "By score a round"), "This month")
    assert ranks(seen) == [(1, "Ilona"), (2, "Leo")]
    assert len(ranks(await manager.click(seen, "All time"))) == 3
    assert "no ratings" in (await manager.slash("ristiseiska leaderboard", period="week", by="rating")).text
    assert "not both" in (await manager.slash("ristiseiska leaderboard", period="week", season=1)).text


async def test_equal_wins_go_by_the_tally_and_a_medal_takes_a_win(club):
    await had_played(club, {"Eero": SECOND, "Leo": (9, 9, 9)}, {"Ilona": WIN, "Onni": THIRD})
    seen = await club.person().slash("ristiseiska leaderboard")
    assert ranks(seen) == [(1, "Ilona"), (2, "Eero"), (3, "Onni"), (4, "Leo")]
    assert re.findall("[🥇🥈🥉]", seen.text) == ["🥇", "🥈"]


async def test_a_short_tally_is_provisional_and_comes_after_the_rest(club):
    await had_played(club, {"Eero": (5,) * 10, "Leo": (6,) * 10}, {"Ilona": (0,) * 9, "Onni": (1,) * 9})
    seen = await club.person().slash("ristiseiska leaderboard", by="tally")
    assert ranks(seen) == [(1, "Eero"), (2, "Leo"), (3, "Ilona"), (4, "Onni")]
    assert re.findall(r"(\w+) · \S+ a round \(provisional\)", seen.text) == ["Ilona", "Onni"]


async def test_arrows_show_who_has_moved(club):
    await had_played(club, {"Eero": SECOND, "Leo": THIRD}, {"Leo": (0,) * 9, "Onni": (9,) * 9})
    text = (await club.person().slash("ristiseiska leaderboard")).text
    assert re.findall(r"(\w+) · .* ([▲▼]\d)\n", text) == [("Leo", "▲1"), ("Eero", "▼1")]


async def test_a_newcomer_has_no_arrow_and_no_wins_of_nothing(club):
    aino, eero = await club.start(2, computers=1, rounds=2)
    await club.hurry(until=lambda table: table.sheet)
    await had_played(club, {"Ilona": WIN, "Leo": WIN})
    await club.env.bot.store.standings.begin_season(club.server.id, "ristiseiska", 2, 0)
    boards = [await aino.slash("ristiseiska leaderboard", by=order) for order in ORDERS]
    assert "Eero · no match result yet" in boards[0].text
    for seen in (
        *boards,
        await eero.slash("ristiseiska stats"),
        await club.person().slash("ristiseiska leaderboard"),
    ):
        assert not re.search(r"▼|of 0\b", seen.text)


async def test_rounds_played_elsewhere_give_no_arrow_after_a_first_match(club):
    aino, _ = await club.start(2, computers=1, rounds=2)
    await club.hurry(until=lambda table: table.sheet)
    await had_played(club, {aino: (50, 50, 50), "Leo": WIN})
    for order in ORDERS:
        assert "▼" not in (await aino.slash("ristiseiska leaderboard", by=order)).text


async def test_each_arrow_is_the_difference_between_the_ranks_before_and_after(club):
    rng, standings, moves = Random(1), club.env.bot.store.standings, 0
    board, names = Board(club.server.id, "ristiseiska"), [f"P{number}" for number in range(14)]
    before = {order: {} for order in ORDERS}
    for _ in range(25):
        await had_played(club, {name: rng.choices(range(3), k=4) for name in rng.sample(names, 3)})
        for order in ORDERS:
            first = await standings.leaderboard(board, order, None)
            pages = [
                await standings.leaderboard(board, order, None, page=page) for page in range(first.pages)
            ]
            lines = {line.player.user_id: line for page in pages for line in page.lines}
            for who, line in lines.items():
                assert line.moved == before[order].get(who, line.rank) - line.rank
                moves += bool(line.moved)
            last = pages[-1].lines[-1]
            assert (
                await standings.leaderboard(board, order, Player(name="", user_id=last.player.user_id))
            ).own == last
            before[order] = {who: line.rank for who, line in lines.items()}
    assert moves > 100


async def test_final_standings_show_each_ratings_change(club):
    aino, eero = club.person(), club.person()
    await had_played(club, {aino: WIN, "Leo": THIRD})
    rating = "SELECT rating FROM standings WHERE season = 0 AND user_id = ?"
    before = {aino: club.query(rating, aino.id)[0][0], eero: 1000}
    await club.start(2, computers=1, rounds=3)
    await club.hurry()
    for seen in (club.board, await aino.slash("ristiseiska scores")):
        for person in (aino, eero):
            ((after,),) = club.query(rating, person.id)
            change = f"{after - before[person]:+}".replace("-", "−").replace("+0", "0")
            assert re.search(rf"{person.name} · .*\n(-# )?Rating {after} \({re.escape(change)}\)", seen.text)
        assert seen.text.count("Rating") == 2


async def end_season(manager, number):
    asked = await manager.click(await manager.slash("ristiseiska settings"), "Start a new season")
    return await manager.click(asked, f"Start season {number + 1}")


async def test_ending_a_season_posts_its_podium_unless_nobody_played(club, manager):
    await had_played(club, *[{"Eero": WIN, "Leo": THIRD}] * 4, {"Ilona": WIN, "Leo": THIRD})
    await end_season(manager, 1)
    await end_season(manager, 2)
    (podium,) = club.public
    assert (
        "season 1 has ended\n🥇 Eero · **4 wins** of 4\n🥈 Ilona · **1 win** of 1\nBest rating: Eero"
        in podium.text
    )
    assert "Best score: Eero" in podium.text and "under way" not in podium.text


async def test_equals_share_the_podium(club, manager):
    await had_played(club, {"Eero": (0,) * 10, "Ilona": (0,) * 10})
    await end_season(manager, 1)
    assert [club.board.text.count(told) for told in ("🥇", "Best rating", "Best score")] == [2, 2, 2]


async def test_a_season_ends_even_where_its_podium_cannot_be_posted(club, manager):
    await had_played(club, {"Eero": WIN, "Leo": THIRD})
    denied = {club.server.default_role: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.server.create_text_channel("quiet", overwrites=denied)
    seen = await end_season(manager, 1)
    assert "Season 2 has begun" in seen.text and "could not be posted" in seen.text and not club.public


async def test_a_podium_that_discord_does_not_take_comes_later_and_once_across_a_restart(club, manager):
    await had_played(club, {"Eero": WIN, "Leo": THIRD})
    with patch.object(Channels, "send", side_effect=OSError):
        assert "could not be posted" not in (await end_season(manager, 1)).text
    assert not club.public
    for _ in range(2):
        await club.restart()
    (podium,) = club.public
    assert "season 1 has ended" in podium.text

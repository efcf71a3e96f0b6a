"""One deal a day for the whole server, and one try at it for each person."""

import asyncio
import json
import re
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest

from bot.daily.playthrough import Playthrough
from bot.model.limits import DAY, HOUR, MINUTE
from bot.model.player import Player
from bot.store.club.entries import DERIVED
from bot.store.club.time_zones import TimeZones
from bot.store.database import Database, StorageTrouble
from bot.tables.computers import Computers
from engine import computer
from engine.games import GAMES
from tests.support.club import EFFORT, cards_in
from tests.support.days import after_midnight, finish, moves_of, play_on, score_of, until_midnight

both_games = pytest.mark.parametrize("game", GAMES)


@both_games
async def test_two_people_get_the_same_cards_and_replies_across_a_restart_and_new_ones_after_midnight(
    club, game
):
    aino, eero = club.person(), club.person()
    hers = await aino.slash(f"{game} daily")
    assert hers.private and "One try" in hers.text and "Hint" not in hers.buttons and cards_in(hers.text)
    await play_on(aino, hers, moves=2)
    await club.restart(down_for=HOUR)
    his = await eero.slash(f"{game} daily")
    assert (his.text.replace("Eero", "Aino"), his.moves) == (hers.text, hers.moves)
    await play_on(eero, his)
    await club.env.advance_time(MINUTE)
    last = await finish(aino, game)
    assert moves_of(club, aino) == moves_of(club, eero) and len(moves_of(club, aino)) > 3
    assert " the par:" in last.text and list(last.buttons) == ["Results", "Review", "More"]
    result = await aino.slash(f"{game} daily")
    assert not result.moves and re.search(r"1\\\.\*\* Eero .*\n\*\*1\\\.\*\* __Aino__", result.text)
    assert not club.public and not any(club.query(f"SELECT * FROM {name}") for name in DERIVED)
    await after_midnight(club)
    await finish(aino, game)
    assert len(club.query("SELECT DISTINCT hands FROM deals")) == 2
    assert "Streak: 2 days" in (await aino.slash(f"{game} daily")).text


async def test_another_server_has_other_cards_on_the_same_day(club):
    other = club.env.create_guild("Other")
    aino, eero = club.person(), club.person(server=other)
    await aino.slash("ristiseiska daily")
    await eero.slash("ristiseiska daily", other.create_text_channel("cards"))
    assert len(club.query("SELECT DISTINCT hands FROM deals")) == 2


@both_games
async def test_whoever_plays_as_hard_does_matches_the_par(club, game):
    aino = club.person()
    panel = await aino.slash(f"{game} daily")
    deal = await club.env.bot.store.daily.deals.tried_at((await club.table()).id)
    line = Playthrough(GAMES[game], deal.setup.rules, deal.deal, deal.seat)
    while line.score is None:
        while len(panel.moves) == 1:
            panel = await play_on(aino, panel, moves=1)
        line.choose(move := computer.choose(GAMES[game], line.view, "hard", line.seed, EFFORT))
        panel = await aino.click(panel, panel.moves[move])
    await play_on(aino, panel)
    assert club.query("SELECT par FROM daily_deals") == [(score_of(club, aino),)]
    assert "You matched the par" in aino.panel.text


async def test_a_par_that_a_restart_cut_short_is_made_up(club):
    aino = club.person()
    await finish(aino)
    par = club.query("SELECT par FROM daily_deals")
    await club.env.bot.store.database.write("UPDATE daily_deals SET par = NULL")
    assert "still playing" in (await aino.slash("ristiseiska daily")).text
    await club.restart()
    assert club.query("SELECT par FROM daily_deals") == par != [(None,)]


@pytest.mark.parametrize("down", [False, True])
async def test_an_unfinished_try_lasts_until_the_day_ends(club, down):
    aino = club.person()
    await aino.slash("ristiseiska daily")
    await club.env.advance_time(until_midnight(club) - MINUTE)
    panel = await play_on(aino, await aino.slash("ristiseiska daily"), moves=1)
    before = await club.table()
    await (club.restart(down_for=2 * MINUTE) if down else club.env.advance_time(2 * MINUTE))
    answer = await aino.press(aino.panel_or_ending, panel.buttons[min(panel.moves.values())])
    assert "The day ended" in answer.text and (await club.table()).moves == before.moves
    assert club.query("SELECT secret FROM daily_deals") == [(None,)]
    assert "Streak: 1 day " in (await aino.click(await finish(aino), "Results")).text


async def test_the_bot_starts_on_a_full_disk_and_closes_the_day_once_there_is_room(club):
    await club.person().slash("ristiseiska daily")
    with patch.object(Database, "run", side_effect=StorageTrouble):
        await club.restart(down_for=until_midnight(club) + MINUTE)
    await club.env.advance_time(MINUTE)
    assert club.query("SELECT status FROM tables") == [("expired",)]


async def test_a_double_tap_opens_one_table_and_a_crowd_draws_one_deal(club):
    people = [Player.person(one.id, one.name) for one in (club.person(), club.person())]
    with club.env.time_context():
        opening = (
            club.env.bot.app.tries.open(club.server.id, club.channel.id, GAMES["matkalippu"], one)
            for one in people * 2
        )
        tables = await asyncio.gather(*opening)
    assert len({table.id for table in tables}) == 2 == len(club.query("SELECT * FROM tables"))
    assert len(club.query("SELECT * FROM daily_deals")) == 1


async def test_stopping_leaving_hints_and_erasure_give_no_second_try(club):
    aino = club.person()
    panel = await play_on(aino, await aino.slash("ristiseiska daily"), moves=1)
    table = await club.table()
    for action in ("stop-now", "leave-now", f"hint:{table.moves}"):
        assert not (await aino.press(panel, f"1:{table.id}:{action}")).moves
    for command in ("stop", "leave", "daily"):
        await aino.slash(f"ristiseiska {command}")
    assert await club.table() == table
    await aino.press(aino.panel, "1:-:erase-now")
    await club.restart()
    assert "You have had your try" in (await aino.slash("ristiseiska daily")).text
    assert len(club.query("SELECT * FROM tables")) == 1


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_new_time_zone_neither_gives_a_new_deal_nor_brings_an_old_one_back(club, zone):
    aino = club.person()
    await club.env.advance_time(12 * HOUR)
    await finish(aino)
    await TimeZones(club.env.bot.store.database).set(club.server.id, ZoneInfo(zone))
    assert not (await aino.slash("ristiseiska daily")).moves
    await after_midnight(club)
    await finish(aino)
    assert "Streak: 2 days" in (await aino.slash("ristiseiska daily")).text
    ((ends_at,),) = club.query("SELECT max(ends_at) FROM daily_deals")
    assert ends_at % DAY == {"Pacific/Kiritimati": 10, "Pacific/Pago_Pago": 11}[zone] * HOUR


@both_games
async def test_nothing_shows_the_cards_the_scores_or_the_par_to_someone_who_has_not_finished(club, game):
    aino, eero = club.person(), club.person()
    await aino.click(await aino.click(await finish(aino, game), "Results"), "Share")
    hers, (shared,) = await club.table(), club.public
    assert "Aino" in shared.text and not (cards_in(shared.text) or shared.has_picture or shared.buttons)
    assert not re.search("pts?\\b|chips?\\b", shared.text)
    panel = await eero.slash(f"{game} daily")
    his = await club.table()
    for table in (hers, his):
        for action in ("review:1", "step:1:0:0", "retry:1:0", "daily-board:day:0:tab", "daily-share"):
            answer = await eero.press(panel, f"1:{table.id}:{action}")
            assert re.search("doesn't work here|Only a finished round", answer.text)
    for command in ("history", "stats", "leaderboard", "scores"):
        answer = await eero.slash(f"{game} {command}")
        assert "Aino" not in answer.text and not any(":match" in id for id in answer.selects)
    people = club.env.bot.store.people
    finished, under_way = [json.loads((await people.download(one.id)).file) for one in (aino, eero)]
    assert len(finished["tables"][0]["rounds"]) == 1 and under_way["tables"][0]["rounds"] == []
    assert [(one["score"], one["par"]) for one in under_way["daily"]] == [(None, None)]
    assert [(one["score"], one["par"] is None) for one in finished["daily"]] == [
        (score_of(club, aino), False)
    ]


async def test_a_worker_that_dies_costs_no_try(club, monkeypatch):
    async def dead(*_):
        raise OSError

    aino = club.person()
    with monkeypatch.context() as patch:
        patch.setattr(Computers, "work", dead)
        assert "your try is unused" in (await aino.slash("ristiseiska daily")).text
    assert (await aino.slash("ristiseiska daily")).moves

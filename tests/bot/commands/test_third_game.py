"""A game that the bot has never heard of gets every feature, from two lines in two lists and its texts."""

import re

import pytest
from discord import Permissions
from fluent.syntax import parse

from bot import locales
from bot.screens.games import PRESENTERS
from engine.games import GAMES
from tests.support.days import finish, play_on, score_of
from tests.support.ducking.game import DUCKING, OPTION_OF
from tests.support.ducking.presenter import TEXTS, DuckingPresenter
from tests.support.night import Night


@pytest.fixture(autouse=True)
def _third_game(monkeypatch):
    """The texts are added as one more file in each language's folder would be."""
    monkeypatch.setitem(GAMES, DUCKING.name, DUCKING)
    monkeypatch.setitem(PRESENTERS, DUCKING.name, DuckingPresenter)
    files, texts = locales._resources, parse(TEXTS)
    monkeypatch.setattr(locales, "_resources", lambda language: [*files(language), texts])
    locales._bundle.cache_clear()
    yield
    locales._bundle.cache_clear()


async def pages_from(person, seen):
    pages = [seen]
    while "Next" in pages[-1].buttons:
        pages.append(await person.click(pages[-1], "Next"))
    return pages


def options_on(pages):
    return [option for page in pages for id in page.selects for option in re.findall(r"dear_\w+", id)]


async def test_a_match_is_played_across_a_restart_and_goes_on_the_boards(club):
    aino, _ = await club.lobby(2, "ducking")
    assert "For 4 players." in club.board.text
    assert "needs 4 players" in (await aino.click(club.board, "Start")).text
    for _ in range(2):
        await aino.click(club.board, "Add computer")
    await aino.click(club.board, "Start")
    assert club.board.has_picture
    await club.play(moves=3)
    await club.restart()
    while not (table := await club.table()).closed:
        await club.play()
        await club.env.advance_time(30)
    assert table.status == "finished"
    assert club.query("SELECT count(*) FROM moves") == [(2 * 16,)]
    assert "Rematch" in club.board.buttons
    board = await aino.slash("ducking leaderboard")
    assert "Aino" in board.text
    assert "Eero" in board.text
    assert "Ducking" in (await aino.slash("ducking stats")).text
    assert "Eero" in (await aino.slash("ducking history")).text


async def test_the_workers_search_it_for_a_hint_and_a_review(club):
    (aino,) = await club.start(1, "ducking", computers=3, level="hard", rounds=1)
    await club.on_turn()
    hinted = await aino.click(aino.panel, "Hint")
    assert "It keeps you out of trouble." in hinted.text
    assert "Chance to win the round" in hinted.text
    await club.play()
    review = await aino.click(await aino.click(aino.panel, "More"), "Review")
    assert review.has_picture
    assert "Next" in review.buttons


async def test_a_daily_deal_is_picked_played_and_given_its_par(club):
    aino = club.person()
    panel = await finish(aino, "ducking")
    ((par,),) = club.query("SELECT par FROM daily_deals")
    assert par in range(5)
    results = await aino.click(panel, "Results")
    assert re.search(rf"Aino.* {score_of(club, aino)} pt", results.text)


async def test_a_tournament_of_six_fills_two_tables_up_with_computers(club):
    night = await Night.start(club, 6, "ducking")
    for _ in range(2):
        assert [(len(table.people), len(table.seats)) for table in await night.tables()] == [(3, 4), (3, 4)]
        await night.play_stage()
        await night.sit_out_the_break()
    assert (await night.stored()).ending == "finished"
    assert len(night.standings) == 6
    assert night.board.has_picture


async def test_the_lesson_teaches_it(club):
    aino = club.person()
    panel = await aino.slash("ducking learn")
    assert "Stay under the highest card." in panel.text
    assert "</ducking play:" in (await play_on(aino, panel)).text


async def test_settings_hold_all_its_house_rules_and_stay_on_the_page_of_a_change(club):
    manager = club.person(
        roles=[club.server.create_role("Managers", permissions=Permissions(manage_guild=True))]
    )
    pages = await pages_from(
        manager, await manager.click(await manager.slash("ducking settings"), "House rules")
    )
    assert options_on(pages) == list(OPTION_OF.values())
    assert all("Back to settings" in page.buttons for page in pages)
    earlier = await manager.click(pages[-1], "Previous")
    assert earlier.selects == pages[-2].selects
    label = next(label for options in earlier.selects.values() for label in options if "dear" in label)
    changed = await manager.click(earlier, label)
    assert changed.selects == earlier.selects
    assert "costs you two points" in changed.text
    await manager.slash("ducking start")
    assert label in club.board.text


async def test_the_lobby_and_the_rules_pages_hold_all_its_house_rules(club):
    aino, eero = await club.lobby(2, "ducking")
    page, seen = await aino.click(club.board, "House rules"), []
    while len(seen) < 2:
        for label in [label for options in page.selects.values() for label in options if "dear" in label]:
            page = await aino.click(page, label)
        seen.append(page)
        page = await aino.click(page, "Next")
    changed = len(options_on(seen))
    assert f"and {changed - 10} more" in club.board.text
    assert options_on([*seen, *await pages_from(aino, page)]) == list(OPTION_OF.values())

    guests = await pages_from(eero, await eero.click(club.board, "House rules"))
    rules = [await eero.click_behind_more(club.board, "Rules")]
    for _ in range(3):
        rules.append(await eero.click(rules[-1], "Next"))
    for pages in (guests, rules):
        text = "".join(page.text for page in pages)
        assert (text.count("A trick that you take with"), text.count("two points")) == (52, changed)
        assert max(len(page.text) for page in pages) <= 4000


async def test_an_erased_persons_name_leaves_the_title_of_its_thread(club):
    aino, _ = await club.start(2, "ducking", computers=2, pace="slow")
    (thread,) = club.channel.threads
    assert (await club.env.bot.fetch_channel(thread.id)).name == "Ducking · Aino, Eero"
    await aino.click(
        await aino.click(await aino.slash("ducking preferences"), "Erase me"), "Erase me for good"
    )
    assert (await club.env.bot.fetch_channel(thread.id)).name == "Ducking · Eero"

"""A server's language, time zone and daily post, and the zone that is asked for before anything is scheduled."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.door import add_bot, manager, posted, set_up


def zone(club):
    return club.query("SELECT name FROM time_zones WHERE guild_id = ?", club.server.id)


async def test_one_screen_sets_the_language_the_zone_that_it_suggests_and_the_daily_post(club):
    door, boss = await add_bot(club), manager(club)
    daily = club.server.create_text_channel("daily")
    page = await boss.click(await boss.click(door, "Set-up"), "Suomi")
    assert not zone(club)
    page = await boss.click(await boss.click(page, "Kyllä, Europe/Helsinki"), "#daily")
    assert (
        page.private and zone(club) == [("Europe/Helsinki",)] and "Kyllä, Europe/Helsinki" not in page.buttons
    )
    assert [list(seen.buttons) for seen in posted(club, daily)] == [["Pelaa päivän jako"]]
    await boss.click(page, "Ei päivän viestiä")
    assert club.query("SELECT channel_id FROM daily_posts") == [(None,)]


async def test_only_a_manager_sets_anything_and_only_in_a_channel_of_this_server(club):
    elsewhere = club.channel
    door, eero, boss = await add_bot(club), club.person(), manager(club)
    for action in (
        "set-up:{}",
        "set-up-language:{}:fi",
        "set-up-zone:{}:UTC",
        "set-up-post:{}:0",
        "place-door:{}:1",
    ):
        assert "Manage Server" in (await eero.press(door, "1:-:" + action.format("ristiseiska"))).text
    assert "may not post" in (await boss.press(door, f"1:-:set-up-post:ristiseiska:{elsewhere.id}")).text
    assert not zone(club) and not club.query("SELECT * FROM daily_posts")


async def test_the_servers_own_locale_comes_before_its_first_members(club):
    await add_bot(club, preferred_locale="fi")
    assert "Liity" in (await club.person().slash("ristiseiska start")).buttons
    assert club.query("SELECT language FROM servers") == [("fi",)]


async def test_private_play_leaves_the_servers_language_open(club):
    for command in ("play", "learn", "daily"):
        assert (await club.person().slash(f"ristiseiska {command}")).is_panel
    assert not club.query("SELECT * FROM servers")


async def test_the_first_start_time_waits_for_a_zone_and_is_then_read_in_it(club):
    await add_bot(club, preferred_locale="fi")
    aino, eero = club.person(), club.person()
    asked, his = [await one.slash("ristiseiska tournament", at="pe 19.00") for one in (aino, eero)]
    assert asked.private and not club.query("SELECT * FROM tournaments")
    assert not (await aino.click(asked, "Kyllä, Europe/Helsinki")).private
    await aino.click(asked, "Kyllä, Europe/Helsinki")
    assert "Europe/Helsinki" in (await eero.click(his, "Europe/Paris")).text
    ((starts_at,),) = club.query("SELECT json_extract(plan, '$.starts_at') FROM tournaments")
    assert f"{datetime.fromtimestamp(starts_at, ZoneInfo('Europe/Helsinki')):%a %H:%M}" == "Fri 19:00"
    assert not (await eero.slash("ristiseiska tournament", at="la 19.00")).private


async def test_the_daily_post_waits_for_a_zone_and_a_restart_loses_only_the_request(club):
    await add_bot(club)
    boss = manager(club)
    asked = await boss.click(await set_up(boss), "#general")
    await club.restart()
    assert "ask for it again" in (await boss.click(asked, "Yes, use UTC")).text
    assert zone(club) == [("UTC",)] and len(club.public) == 1
    await boss.click(await set_up(boss), "#general")
    assert "Play today's deal" in club.board.buttons


async def test_work_that_waited_for_a_zone_still_names_its_own_games_commands(club):
    await add_bot(club)
    aino = club.person()
    asked = await aino.slash("matkalippu tournament", at="whenever")
    assert "</matkalippu settings:" in (await aino.click(asked, "Yes, use UTC")).text

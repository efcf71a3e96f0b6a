import pytest


async def zone(club):
    return (await club.env.bot.store.time_zones.of(club.server.id)).key


async def test_a_manager_picks_the_zone_and_it_is_kept(club, manager):
    assert await zone(club) == "UTC"
    panel = await manager.click(await manager.slash("ristiseiska settings"), "Boards and time zone")
    assert "`Europe/Helsinki`" in (await manager.click(panel, "Europe/Helsinki")).text
    await club.restart()
    assert await zone(club) == "Europe/Helsinki"


@pytest.mark.parametrize("typed", ["America/New_York", " america/new_york ", "New York"])
async def test_any_zone_can_be_typed_by_its_name_or_its_city(club, manager, typed):
    await manager.slash("matkalippu settings", time_zone=typed)
    assert await zone(club) == "America/New_York"


async def test_what_is_no_zone_is_refused_with_examples(club, manager):
    assert "`Asia/Tokyo`" in (await manager.slash("ristiseiska settings", time_zone="Tokio")).text
    for typed in ("../x", "Europe", "localtime", "GMT+2", "@everyone"):
        assert "don't know" in (await manager.slash("ristiseiska settings", time_zone=typed)).text
    assert "Manage Server" in (await club.person().slash("ristiseiska settings", time_zone="Paris")).text
    assert await zone(club) == "UTC"

import pytest


@pytest.mark.parametrize("earlier_title", [None, "Ristiseiska with Aino", "Ristiseiska, isäntänä Aino"])
async def test_an_erased_hosts_name_is_not_in_their_threads_title(club, earlier_title):
    aino, _ = await club.start(2, pace="slow")
    (thread,) = club.channel.threads
    if earlier_title:
        await club.env.bot.http.edit_channel(thread.id, name=earlier_title, archived=True)
    asked = await aino.click(await aino.slash("ristiseiska preferences"), "Erase me")
    await aino.click(asked, "Erase me for good")
    title = (await club.env.bot.fetch_channel(thread.id)).name
    assert title.startswith("Ristiseiska") and "Aino" not in title

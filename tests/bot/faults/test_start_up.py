"""A start repairs the tables that are behind, and only those."""

from bot.model.limits import HOUR
from tests.support.mishaps import counting_requests, shows_whose_turn, shut_down, slow_down


async def test_only_the_table_that_is_behind_is_edited(club):
    await club.start(3, "matkalippu")
    club.channel = club.server.create_text_channel("lobby")
    await club.lobby(2)
    club.channel = club.server.create_text_channel("behind")
    await club.start(3, "matkalippu")
    first = await club.on_turn()
    club.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await first.move("bid 6 own")
    assert not await shows_whose_turn(club)
    await shut_down(club)
    club.env.backend.faults.clear()
    requests = counting_requests(club)
    await club.restart()
    assert await shows_whose_turn(club)
    edited = [path for method, path in requests() if method == "PATCH"]
    assert edited == [f"/channels/{club.channel.id}/messages/{club.board.id}"]

    requests = counting_requests(club)
    await club.restart()
    assert not [path for _, path in requests() if "/channels/" in path]


async def test_results_that_were_never_shown_are_posted_in_order(club):
    (aino,) = await club.start(1, "matkalippu", computers=2, rounds=2)
    for method in ("PATCH", "POST"):
        club.env.inject_error(method, "/channels/*", status=503, times=None)
    while not (await club.table()).closed:
        await (aino.move() if aino.panel.moves else aino.click(aino.panel, "Next round"))
    assert (await club.table()).status == "finished" and len(club.public) == 1
    await shut_down(club)
    club.env.backend.faults.clear()
    await club.restart()
    first, second, standings = club.public
    assert "Round 1" in first.text and "Round 2" in second.text and "Review" in first.buttons
    assert "Rematch" in standings.buttons


async def test_results_that_come_late_do_not_bury_the_next_table(club):
    (aino,) = await club.start(1, "matkalippu", computers=2, rounds=2)
    for method in ("PATCH", "POST"):
        club.env.inject_error(method, "/channels/*", status=503, times=None)
    while not (await club.table()).closed:
        await (aino.move() if aino.panel.moves else aino.click(aino.panel, "Next round"))
    await club.lobby(2)
    await shut_down(club)
    club.env.backend.faults.clear()
    await club.restart()
    standings, lobby = club.public
    assert "Rematch" in standings.buttons and "Start" in lobby.buttons


async def test_a_look_at_ones_hand_after_a_start_leaves_an_old_table_where_it_is(club):
    aino, _ = await club.start(2)
    await slow_down(club)
    await club.env.advance_time(2 * HOUR)
    await club.restart()
    requests = counting_requests(club)
    await aino.click(club.board, "My hand")
    assert not [path for _, path in requests() if "/channels/" in path]

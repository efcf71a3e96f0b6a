import re

from tests.support.past import had_played

WIN, LOSS = (0, 0, 0), (4, 4, 4)


async def test_stats_tell_wins_par_streaks_rivals_and_the_rating_over_time(club):
    aino, eero = club.person(), club.person()
    results = [(WIN, LOSS), (WIN, LOSS), (WIN, LOSS), (LOSS, WIN), (LOSS, LOSS)]
    await had_played(
        club,
        *({aino: hers, eero: his, "computer": (1, 1, 1)} for hers, his in results),
        {aino: WIN, "computer": LOSS},
    )
    seen = await eero.slash("ristiseiska stats", player=aino.member)
    ratings = [r for (r,) in club.query("SELECT rating FROM results WHERE user_id = ? AND rating", aino.id)]
    for told in (
        "Aino in Ristiseiska",
        "**3 wins** of 5\nWin rate 60% · par 33%\nStreak: 2 without a win · best 3",
        "15 rounds · 24 pts · 1.6 a round",
        f"Rating: **{ratings[-1]}**",
        f"last 5 rated matches: from {ratings[0]} to {ratings[-1]}, lowest {min(ratings)}, highest {ratings[2]}",
        "Eero: 3–1–1",
        "**Against computers**\n**1 win** of 1",
    ):
        assert told in seen.text
    assert seen.has_picture and seen.private
    assert "Aino: 1–1–3" in (await eero.slash("ristiseiska stats")).text
    assert "matches of Aino" in (await eero.click(seen, "History")).text


async def test_stats_show_the_most_met_rivals_and_the_reader(club):
    aino, eero = club.person(), club.person()
    await had_played(
        club, {aino: WIN, eero: LOSS}, *({aino: WIN, f"P{n}": LOSS} for n in range(7) for _ in range(n))
    )
    seen = await eero.slash("ristiseiska stats", player=aino.member)
    assert re.findall(r"(\w+): \d+–", seen.text) == ["P6", "P5", "P4", "P3", "P2", "Eero"]


async def test_someone_new_has_no_stats_and_a_new_server_no_history(club):
    aino = club.person()
    assert "Aino has not finished a round" in (await aino.slash("matkalippu stats")).text
    assert "No match has ended" in (await aino.slash("matkalippu history")).text


async def test_history_turns_both_ways_for_the_server_and_for_one_player(club):
    aino = club.person()
    await had_played(club, *({f"P{n}": WIN, aino if n % 2 else "Eero": LOSS} for n in range(12)))

    def winners(seen):
        return [int(number) for number in re.findall(r"🏆 \*\*P(\d+)", seen.text)]

    seen = await aino.slash("ristiseiska history")
    assert winners(seen) == [11, 10, 9, 8, 7] and "Newer" not in seen.buttons
    seen = await aino.click(await aino.click(seen, "Older"), "Older")
    assert winners(seen) == [1, 0] and "Older" not in seen.buttons
    assert winners(await aino.click(seen, "Newer")) == [6, 5, 4, 3, 2]
    seen = await aino.slash("ristiseiska history", player=aino.member)
    assert winners(seen) == [11, 9, 7, 5, 3]
    assert winners(await aino.click(seen, "Older")) == [1]


async def test_a_past_match_opens_its_score_sheet_and_each_round_its_review_on_its_own_server_only(club):
    (aino,) = await club.start(1, computers=2, rounds=3)
    await club.hurry(until=lambda table: table.sheet)
    assert "No match has ended" in (await aino.slash("ristiseiska history")).text
    await aino.click(await aino.slash("ristiseiska stop"), "Stop the match")
    await club.restart()
    eero = club.person()
    seen = await eero.slash("ristiseiska history")
    assert "1 round · ended early" in seen.text
    (options,) = seen.selects.values()
    sheet = await eero.click(seen, next(iter(options)))
    assert re.search("1 +" + " +".join(map(str, (await club.table()).sheet[0])), sheet.text)
    assert "Round 1 · after move 0" in (await eero.click(sheet, "Review round 1")).text

    elsewhere = club.env.create_guild("Elsewhere")
    channel, stranger = elsewhere.create_text_channel("cards"), club.person("Leo", elsewhere)
    theirs = await stranger.slash("ristiseiska history", channel)
    assert "doesn't work" in (await stranger.press(theirs, f"1:-:match:{(await club.table()).id}")).text
    assert "doesn't work" in (await stranger.press(theirs, f"1:-:matches-of:ristiseiska:{'9' * 19}")).text
    assert "no matches here" in (await stranger.press(theirs, f"1:-:matches-of:ristiseiska:{aino.id}")).text

import asyncio
import re

from bot.tables.coach import Coach
from tests.support.club import cards_in


def has_a_choice(table):
    return len(table.play.round.legal) > 1


async def test_a_hint_gives_a_legal_move_and_a_reason_when_playing_alone(club):
    (aino,) = await club.start(1, computers=3)
    await club.hurry(until=has_a_choice)
    before = await club.table()
    hinted = await aino.click(aino.panel, "Hint")
    move, why = re.search(r"💡 \*\*(.*)\*\*: (.*)", hinted.text).groups()
    assert move in hinted.moves.values() and len(why) > 10 and await club.table() == before
    rival = re.search(
        r"Chance to win the round: \S+%, (?:or \S+%|and the same) with \*\*(.*)\*\*", hinted.text
    )[1]
    offered = [cards_in(label) for label in hinted.moves.values()]
    assert move not in why and cards_in(move) != cards_in(rival) in offered
    assert "💡" not in (await aino.move()).text


async def test_a_hint_does_not_follow_its_panel_into_a_rematch(club):
    people = await club.lobby(3, "matkalippu", practice=True)
    club.env.bot.rng.seed(0)
    await people[0].click(club.board, "Start")
    first = await club.on_turn()
    hinted = await first.click(first.panel, "Hint")
    for person in people:
        await person.click(await person.slash("matkalippu stop"), "Stop the match")
    other = next(person for person in people if person is not first)
    await other.click(club.board, "Rematch")
    club.env.bot.rng.seed(0)
    await other.click(club.board, "Start")
    assert first.panel.id == hinted.id and first.panel.moves and "💡" not in first.panel.text


async def test_among_people_there_are_hints_only_in_practice(club):
    people = await club.start(2, computers=1)
    await club.hurry(until=has_a_choice)
    person, table = await club.on_turn(), await club.table()
    assert "Hint" not in person.panel.buttons
    assert "Hints are for" in (await person.press(person.panel, f"1:{table.id}:hint:{table.moves}")).text

    for person in people:
        await person.click(await person.slash("ristiseiska stop"), "Stop the match")
    await club.start(2, "matkalippu", computers=1, rules=["Make it practice: hints, no rating"])
    person = await club.on_turn()
    assert "practice" in club.board.text and "💡" in (await person.click(person.panel, "Hint")).text


async def test_a_review_steps_privately_through_a_round_with_all_hands_open(club):
    (aino,) = await club.start(1, computers=2, rounds=1)
    await club.hurry()
    step = await aino.click(club.public[0], "Review")
    hands = "\n".join(line for line in step.text.splitlines() if re.match(r"\d ", line))
    assert step.private and len(cards_in(hands)) == 52 and re.search(r"### .*: 7♣", step.text)
    step = await aino.click(step, "Next")
    assert "after move 1 of" in step.text
    while not re.search("### .*wins? the round", step.text):
        step = await aino.click(step, "+10")
    assert cards_in(club.public[0].text) <= cards_in(step.text)


async def test_a_review_marks_a_costly_decision_for_its_maker_alone(club):
    (aino,) = await club.start(1, "matkalippu", computers=2, rounds=1)
    await club.play(choose=lambda person, offered: max(offered, key=lambda move: (move[:3] == "bid", move)))
    await aino.click(club.public[0], "Review")
    step = next(aino.private_messages())
    count, seen = int(re.search(r"mistake 1 of ([123])", next(iter(step.buttons)))[1]), set()
    told = r"### You: .*\n(-# )?⚠️ \*\*.*\*\* was better\..*\n"
    told += r"-# (Chance to gain chips: \S+% with .*, \S+% with|Chips to .*\n-# Chances: \S+% against \S+%)"
    for number in range(1, count + 1):
        if not re.search(told, step.text) or seen:
            step = await aino.click(step, f"⚠️ Go to mistake {number} of {count}")
        assert re.search(told, step.text)
        seen.add(re.search(r"after move (\d+)", step.text)[1])
    assert len(seen) == count
    table = await club.table()
    assert re.search(told, (await aino.press(step, f"1:{table.id}:step:1:0", picked=seen.pop())).text)
    eero = club.person()
    assert "⚠️" not in str(await eero.click(club.public[0], "Review"))


async def test_the_cards_come_at_once_and_the_chances_join_the_step_that_is_then_shown(club, monkeypatch):
    (aino,) = await club.finished_match(computers=2)
    ready, verdicts = asyncio.Event(), Coach.verdicts

    async def when_ready(*question):
        await ready.wait()
        return await verdicts(*question)

    monkeypatch.setattr(Coach, "verdicts", when_ready)
    first = await aino.click(aino.panel, "Review")
    assert (
        len(cards_in(first.text)) == 52 and len(cards_in(first.written)) == 1 and "working out" in first.text
    )
    await aino.click(first, "Next")
    ready.set()
    await club.env.settle()
    now = next(aino.private_messages())
    assert now.id == first.id and "after move 1 of" in now.text and "working out" not in now.text
    assert re.search(r"Chance to win the round: \S+% → ", now.text)
    assert "at first" in (await aino.click(now, "Previous")).written


async def test_a_round_in_play_cannot_be_reviewed(club):
    (aino,) = await club.start(1, computers=2)
    table = await club.table()
    for action in ("review:1", "review:0", "step:1:1:3"):
        answer = await aino.press(club.board, f"1:{table.id}:{action}")
        assert "Only a finished round" in answer.text

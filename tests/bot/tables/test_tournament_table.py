"""A table that a tournament has seated waits for nobody, and its players have no power over it."""

from dataclasses import replace
from random import Random

import pytest

from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.model.setup import Setup
from bot.model.table import Table
from bot.tables import lobby, play, powers, seating
from bot.tables.timing import scheduled
from engine.game import Length
from engine.games import GAMES

PAUSE = 2


def seated(people=4, here=()):
    setup = replace(Setup.usual(GAMES["ristiseiska"]), chosen_length=Length(2), pace="quick")
    seats = tuple(
        Player(name=str(seat), user_id=seat + 1 if seat < people else None, seat=seat, invited=seat < people)
        for seat in range(4)
    )
    table = Table(id="t", guild_id=1, channel_id=1, setup=setup, host_id=0, seats=seats, tournament_id="n")
    table = play.start(table, Random(1))
    for user_id in here:
        table = seating.come_back(table, user_id)
    return table


def run(table, until=lambda table: table.closed):
    """Those who have shown up move at once. Gives the table and how long it waited for the others' clocks."""
    waited = 0
    while not until(table):
        due = scheduled(table, PAUSE, lone_card=False)
        if due.kind == "deal":
            table = play.deal(table, Random(2))
            continue
        maker = "person" if due.kind == "clock" and not table.to_act.invited else due.kind
        waited += due.after * (maker == "clock")
        table = play.make(table, due.move or table.play.round.legal[0], maker)
    return table, waited


def refusal(change, *arguments):
    with pytest.raises(Refusal) as refused:
        change(*arguments)
    return refused.value.code


def test_three_no_shows_are_waited_for_once():
    table, waited = run(seated(here=[1]))
    assert (table.status, waited) == ("finished", 120)
    assert [one.user_id for one in table.result.contenders] == [1]


def test_a_table_to_which_nobody_comes_closes():
    table, waited = run(seated())
    assert (table.status, waited, table.sheet) == ("stopped", 120, ())


def test_one_person_with_computers_has_a_clock_and_no_hints():
    table, _ = run(
        seated(people=1, here=[1]), lambda table: scheduled(table, PAUSE, lone_card=False).kind == "clock"
    )
    assert scheduled(table, PAUSE, lone_card=False).after == 45
    assert not (table.solo or table.offers_hints or table.has_room)


def test_a_no_show_can_come_only_until_the_first_round_ends():
    covered, _ = run(seated(here=[1, 2, 3]), lambda table: table.seats[3].presence == "away")
    assert seating.come_back(covered, 4).seats[3].contender
    later, _ = run(covered, lambda table: table.sheet)
    assert refusal(seating.come_back, later, 4) == "tournament-missed"


def test_leaving_is_a_forfeit_for_good_even_for_the_last_one_playing():
    table = seating.leave(seating.leave(seated(people=2, here=[1, 2]), 1), 2)
    assert [one.departure for one in table.people] == ["forfeit", "forfeit"]
    assert (table.status, table.settled_after) == ("playing", None)
    assert scheduled(table, PAUSE, lone_card=False).after == 0
    for user_id in (1, 9):
        assert refusal(seating.join, table, Player.person(user_id, "x")) == "tournament-seats"


def test_nobody_can_stop_slow_or_repeat_it():
    table = seated(here=[1, 2, 3, 4])
    for member in (powers.Member(1), powers.Member(1, moderator=True)):
        assert refusal(powers.stop, table, member) == "tournament-table"
        assert refusal(powers.set_pace, table, member, "slow") == "tournament-table"
        assert refusal(powers.as_host, table, member, play.stop, True) == "tournament-table"
    assert refusal(lobby.rematch, play.stop(table), table.seats[0], 0) == "tournament-table"


def test_once_time_is_called_computers_play_every_round_that_is_left():
    table = seating.play_out(seated(here=[1, 2, 3, 4]))
    assert seating.come_back(table, 1) == table
    table, _ = run(table)
    assert (table.status, len(table.sheet), len(table.result.contenders)) == ("finished", 2, 4)
    assert {one.maker for one in table.play.made} == {"computer"}

"""A hundred people with the longest names still fit Discord's limits, at every phase and in every language."""

from dataclasses import replace
from io import BytesIO
from random import Random
from zoneinfo import ZoneInfo

import pytest
from PIL import Image

from bot.delivery.transport.components import layout
from bot.locales import Words
from bot.model.league import league
from bot.model.preferences import LANGUAGES
from bot.model.ranking import Bulletin
from bot.model.setup import Setup
from bot.model.tournament import Entrant, GivenOrder, Outcome, Plan, Tournament
from bot.screens.parts import Select
from bot.screens.tournament.league import league_page, league_screen
from bot.screens.tournament.organiser import options
from bot.screens.tournament.records import past_tournaments
from bot.screens.tournament.standings import standings_page, tournament_screen
from bot.tournaments import stages
from engine.games import GAMES

ID = 2**62
NAMES = {ID + number: f"{'🂡' * 12} @{'_' * 29}{number:03}" for number in range(100)}


def phases():
    """All are level throughout, so all share the title."""
    plan = Plan(stages=10, stage_limit=5400, starts_at=2e9, weekly_from=2e9)
    tournament = Tournament(
        id="f" * 12, guild_id=ID, channel_id=ID, organiser_id=ID, setup=Setup.usual(GAMES["matkalippu"]), plan=plan,
        entrants=tuple(map(Entrant, NAMES)), threads=(ID,) * 32, series_id="f" * 12, week=12,
        orders=tuple(GivenOrder("remove", ID, 1, ID + 1) for _ in range(20)),
    )  # fmt: skip
    yield tournament
    while not tournament.ending:
        yield (tournament := stages.seat_next(tournament, Random(1)))
        for group in tournament.stages[-1]:
            tournament = stages.score(tournament, group.table_id, (Outcome(18),) * len(group.people))
        yield tournament


PHASES = list(phases())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits(language):
    words, last = Words(language), Bulletin(PHASES[-1], NAMES, 2e9)
    screens = [past_tournaments(words, "matkalippu", [last] * 6, ID, 1)]
    season = league([PHASES[-1]] * 12, NAMES, hidden=())
    screens += [
        league_screen(words, season),
        league_page(words, season, None, ID, [PHASES[-1]], ZoneInfo("UTC")),
    ]
    for tournament in (PHASES[0], *PHASES[-5:], replace(PHASES[-3], ending="cancelled")):
        bulletin = Bulletin(tournament, NAMES)
        screens += [
            tournament_screen(words, bulletin, 2 * 10**9, no_threads=True),
            standings_page(words, bulletin, None, ID + 50),
            options(words, bulletin, 2e9),
        ]
    for screen in screens:
        text = "".join(part for part in screen.parts if isinstance(part, str))
        assert len(text.encode("utf-16-le")) // 2 <= 4000
        assert layout(screen).total_children_count <= 40
        for select in (part for part in screen.parts if isinstance(part, Select)):
            assert len(select.options) <= 25 and len(select.placeholder.encode("utf-16-le")) // 2 <= 150


def test_every_one_of_the_hundred_finds_their_own_row():
    bulletin = Bulletin(PHASES[-1], {user_id: f"P{user_id - ID}x" for user_id in NAMES})
    for user_id, name in bulletin.names.items():
        assert f"▸ **1\\.** {name} · **180**" in "".join(
            map(str, standings_page(Words("en"), bulletin, None, user_id).parts)
        )


def test_a_crowded_podium_is_drawn():
    picture = tournament_screen(Words("fi"), Bulletin(PHASES[-1], NAMES), 0).picture
    assert Image.open(BytesIO(picture.png())).size == (720, 620)

from dataclasses import replace
from datetime import UTC
from random import Random
from zoneinfo import ZoneInfo

from bot.model.calls import Called
from bot.model.league import league as league_of
from bot.model.ranking import Bulletin, Titles
from bot.model.setup import Setup
from bot.model.tournament import Entrant, GivenOrder, Outcome, Plan, Tournament
from bot.screens.club.history import history
from bot.screens.club.stats import stats
from bot.screens.parts import Screen
from bot.screens.tournament import calls, league, organiser, records, standings
from bot.tournaments import stages
from tests.support.gallery import entry
from tests.support.gallery.samples import NOW, PEOPLE, is_over, position, scene, table_of
from tests.support.gallery.samples import RISTISEISKA as GAME
from tests.support.largest import largest_history, largest_stats

NAMES = {person.user_id: person.name for person in PEOPLE} | {1: "Pekkaツ", 2: "山田", 3: "佐藤"}
SIGNING_UP = Tournament(
    id="t", guild_id=1, channel_id=1, organiser_id=1, setup=Setup.usual(GAME), entrants=tuple(map(Entrant, NAMES)),
    plan=Plan(stages=1, stage_limit=5400, starts_at=NOW + 7200, weekly_from=NOW + 7200), threads=(1, 2),
    series_id="t", week=12, orders=(GivenOrder("move", 4, 0), GivenOrder("end-stage", 5, 1)),
)  # fmt: skip
PLAYING = stages.seat_next(SIGNING_UP, Random(1))


def played_out(tournament):
    for group in tournament.stages[-1]:
        outcomes = tuple(Outcome(20 - 2 * user_id) for user_id in group.people)
        tournament = stages.score(tournament, group.table_id, outcomes)
    return Bulletin(tournament, NAMES, NOW)


ENDED = played_out(PLAYING)
SEASON = league_of([ENDED.tournament] * 12, NAMES, hidden=())


@entry
def signing_up(words):
    return standings.tournament_screen(words, Bulletin(SIGNING_UP, NAMES), 0)


@entry
def role_call(words):
    return calls.role_call(words, replace(SIGNING_UP, plan=replace(SIGNING_UP.plan, role_id=1)))


@entry
def table_call(words):
    return calls.table_call(words, scene(table_of(position(GAME, 4, is_over))), [1, 2, 3, 4])


@entry
def stage(words):
    return standings.tournament_screen(words, Bulletin(PLAYING, NAMES), NOW + 600, no_threads=True)


@entry
def ended(words):
    return standings.tournament_screen(words, ENDED, 0)


@entry
def own_standings(words):
    return standings.standings_page(words, ENDED, None, 4)


@entry
def options(words):
    return organiser.options(words, Bulletin(SIGNING_UP, NAMES), NOW)


@entry
def cancel_question(words):
    return organiser.cancel_question(words, PLAYING).screen


@entry
def past_tournaments(words):
    return records.past_tournaments(words, GAME.name, [ENDED], 4, 1)


@entry
def under_history(words):
    return records.with_latest(words, history(words, GAME.name, largest_history(GAME), None, UTC), ENDED, 4)


@entry
def titles_in_stats(words):
    return records.with_titles(words, stats(words, largest_stats(GAME), text_only=True), Titles(2, 9, 1))


@entry
def end_question(words):
    return organiser.end_question(words, PLAYING, [scene(table_of(position(GAME, 4, is_over)))]).screen


@entry
def skip_question(words):
    return organiser.skip_question(words, SIGNING_UP).screen


@entry
def moved(words):
    return organiser.moved(words, SIGNING_UP, weekly=True)


@entry
def asleep(words):
    plan = replace(SIGNING_UP.plan, asleep=True)
    return standings.tournament_screen(words, Bulletin(replace(SIGNING_UP, plan=plan), NAMES), 0)


@entry
def reminder(words):
    return calls.reminder(words, SIGNING_UP, "moved", NAMES)


@entry
def shortage(words):
    short = replace(SIGNING_UP, entrants=SIGNING_UP.entrants[:3])
    return calls.shortage(words, short, Called("willing", tuple(NAMES)))


@entry
def league_after_a_night(words):
    return league.league_screen(words, replace(SEASON, last_week=SIGNING_UP, weeks_gone=11))


@entry
def league_podium(words):
    return league.league_screen(words, SEASON)


@entry
def own_league(words):
    return league.league_page(
        words, SEASON, None, 4, [replace(SIGNING_UP, week=1, series_id="u")], ZoneInfo("UTC")
    )


@entry
def no_league(words):
    return league.no_league(words, GAME.name)


@entry
def under_the_leaderboard(words):
    return league.with_league(words, Screen.of("…"), SEASON)

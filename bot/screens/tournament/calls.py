"""The mentions that call people to a tournament and to their tables. None is edited, so each says what stays true."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from bot.locales import Words
from bot.model.calls import Called
from bot.model.scene import Scene
from bot.model.tournament import PEOPLE, Tournament
from bot.screens.buttons import my_hand
from bot.screens.calls.messages import call_screen
from bot.screens.parts import Screen, lines
from bot.screens.tournament.common import game_name, join_button, starts, withdraw_button
from bot.screens.writing import mentions_of

News: TypeAlias = Literal["soon", "moved", "off"]


def role_call(words: Words, tournament: Tournament) -> Screen:
    plan, game = tournament.plan, game_name(words, tournament)
    return Screen.of(
        words("tournament-role-call", role=f"<@&{plan.role_id}>", game=game),
        starts(words, plan.starts_at) if plan.starts_at else None,
        (join_button(words, tournament, "primary"),),
    )


def reminder(words: Words, tournament: Tournament, news: News, user_ids: Iterable[int]) -> Screen:
    starts_at, is_on = tournament.plan.starts_at, news != "off"
    return Screen.of(
        mentions_of(user_ids),
        words(f"reminder-{news}", game=game_name(words, tournament)),
        starts(words, starts_at) if starts_at and is_on else None,
        (withdraw_button(words, tournament),) if is_on else None,
    )


def shortage(words: Words, tournament: Tournament, called: Called) -> Screen:
    """How many more it needs: to be played at all, or else for a full table."""
    game, starts_at = game_name(words, tournament), tournament.plan.starts_at
    if (missing := PEOPLE[0] - len(tournament.ready)) > 0:
        text = words("shortage-to-play", count=missing, game=game)
    else:
        text = words("shortage-for-table", count=tournament.short_by, game=game)
    text = lines(text, starts(words, starts_at) if starts_at else None)
    return call_screen(
        words, text, join_button(words, tournament, "primary"), tournament.setup.game.name, called
    )


def table_call(words: Words, scene: Scene, user_ids: list[int]) -> Screen:
    text = words("tournament-table-call", mentions=mentions_of(user_ids))
    return Screen.of(text, (my_hand(words, scene.table_id),))

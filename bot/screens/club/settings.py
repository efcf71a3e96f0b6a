"""A server's settings for one game."""

from datetime import datetime
from functools import partial

from bot.locales import LANGUAGE_NAMES, Words
from bot.model.preferences import Language
from bot.model.setup import Setup
from bot.model.time_zone import COMMON_ZONES
from bot.screens.club import actions
from bot.screens.daily.actions import DAILY_SETTINGS
from bot.screens.house_rules import setup_selects
from bot.screens.paging import paged
from bot.screens.parts import Button, Option, Screen, Select, lines, small
from bot.screens.question import Question


def settings(
    words: Words, game: str, language: Language | None, now: datetime, season: int, news: str | None
) -> Screen:
    """`now` is in the server's time zone."""
    zone = str(now.tzinfo)
    return Screen.of(
        lines(_title(words, game), news or words("settings-season", number=season)),
        (
            Button(words("button-house-rules"), actions.SETTINGS_PAGE(game, ""), "primary"),
            Button(words("button-daily-settings"), DAILY_SETTINGS(game)),
        ),
        (
            Button(words("button-boards-settings"), actions.BOARDS_SETTINGS(game)),
            Button(words("button-new-season"), actions.SEASON(game)),
        ),
        f"**{words('button-language')}**",
        Select(actions.SERVER_LANGUAGE.select(game), language_options(language), words("button-language")),
        lines(words("zone-now", zone=f"`{zone}`", time=f"{now:%H:%M}"), small(words("zone-other"))),
        Select(actions.TIME_ZONE.select(game), zone_options(zone)),
    )


def default_rules(words: Words, setup: Setup, showing: str = "") -> Screen:
    game = setup.game.name
    title = lines(_title(words, game), words("settings-about"))
    selects = setup_selects(words, setup, lambda *setting: actions.DEFAULT.select(game, *setting))
    back = (Button(words("button-settings"), actions.SETTINGS(game)),)
    return paged(words, [title], selects, [back], showing, partial(actions.SETTINGS_PAGE, game))


def language_options(chosen: Language | None) -> tuple[Option, ...]:
    return tuple(Option(name, code, chosen=code == chosen) for code, name in LANGUAGE_NAMES.items())


def zone_options(chosen: str | None) -> tuple[Option, ...]:
    names = dict.fromkeys((*COMMON_ZONES, chosen) if chosen else COMMON_ZONES)
    return tuple(Option(name, name, chosen=name == chosen) for name in names)


def season_confirmation(words: Words, game: str, number: int) -> Screen:
    text = lines(
        words("season-confirm", number=number, game=words(f"game-{game}")), words("season-confirm-podium")
    )
    label, cancel = (
        words("button-begin-season", number=number),
        Button(words("button-cancel"), actions.SETTINGS(game)),
    )
    return Question(text, label, actions.SEASON_NOW(game, number), cancel).screen


def _title(words: Words, game: str) -> str:
    return f"### {words('settings-title', game=words(f'game-{game}'))}"

"""A server's settings for its boards."""

from datetime import datetime

from bot.locales import Words
from bot.screens.actions import NO_TABLE, action
from bot.screens.parts import Button, Option, Screen, Select, lines, small

COMMON_ZONES = (
    "UTC",
    *(f"Europe/{city}" for city in ("Helsinki", "Stockholm", "Paris", "Berlin", "London", "Moscow")),
    *(f"America/{city}" for city in ("Toronto", "New_York", "Chicago", "Denver", "Los_Angeles", "Sao_Paulo")),
    *(f"Asia/{city}" for city in ("Dubai", "Kolkata", "Bangkok", "Singapore", "Tokyo")),
    "Australia/Sydney",
    "Pacific/Auckland",
)


def boards_settings(words: Words, game: str, now: datetime, news: str | None) -> Screen:
    """`now` is in the server's time zone."""
    zone = str(now.tzinfo)
    zones = (Option(one, one, chosen=one == zone) for one in dict.fromkeys((*COMMON_ZONES, zone)))
    return Screen.of(
        lines(f"### {words('boards-title', game=words(f'game-{game}'))}", news),
        lines(words("zone-now", zone=f"`{zone}`", time=f"{now:%H:%M}"), small(words("zone-other"))),
        Select(action(NO_TABLE, "time-zone", game), tuple(zones)),
        (Button(words("button-settings"), action(NO_TABLE, "settings", game)),),
    )

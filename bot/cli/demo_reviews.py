"""Lets the demo's page show a review's cards at once, and its analysis when that is ready.

SimCord redraws the page only when the bot is at rest, and gives up on a click that keeps it busy for too long.
"""

import asyncio
from contextlib import suppress
from contextvars import copy_context

from simcord import Env, SetupError
from simcord.preview import Preview

from bot.model.table import Play, Table
from bot.runtime.tasks import Tasks
from bot.tables.coach import Coach
from engine.game import Seat
from engine.review import Verdict


def analyse_in_the_background(coach: Coach, env: Env, preview: Preview, redrawing: Tasks) -> None:
    """SimCord tells the bot's work by its context, so the search runs in the context of this call."""
    verdicts, outside_the_bot = coach.verdicts, copy_context()

    async def redraw() -> None:
        with suppress(SetupError):  # a click is being answered, which redraws the page anyway
            await preview.refresh()

    async def in_the_background(table: Table, play: Play, seat: Seat) -> list[Verdict] | None:
        search = outside_the_bot.run(asyncio.create_task, verdicts(table, play, seat))
        search.add_done_callback(lambda _: redrawing.start(redraw()), context=outside_the_bot)
        found: list[Verdict] | None = await env.external_wait(search, reason="the analysis of a review")
        return found

    coach.verdicts = in_the_background  # type: ignore[method-assign]

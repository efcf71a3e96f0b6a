"""`ristiseiska demo`."""

import asyncio
import threading
import webbrowser
from contextlib import AsyncExitStack
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.failure import Failure, one_line_on_failure
from bot.cli.logs import start_logging
from bot.cli.stopping import serve_until_signal, uninterrupted

if TYPE_CHECKING:
    from simcord import ChannelHandle, Env, MemberActor


PEOPLE = ("Player 1", "Player 2", "Player 3", "Player 4")
SETTLING_SECONDS = 10
"""How long a click may keep the bot busy. The page also waits for any timer that is due this soon."""
EXTRA = ("simcord", "av", "linkify_it", "regex")
"""What `simcord[preview]` adds to the bot's own libraries."""
HOW_TO_PLAY = """\
  The bot has just been added, and has posted its front door: press Play, and you hold cards.
  Type / in the message box for the commands, such as /ristiseiska help or /matkalippu start.
  Switch "Viewing as" to join and play as a friend. Only Player 1 may change the server's settings.
  Nothing is kept, and Discord is not contacted. Ctrl-C ends the demo."""


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, metavar="N", help="A free one by default.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play in the browser, against the real bot on a simulated server."""
    with one_line_on_failure():
        if not all(map(find_spec, EXTRA)):
            raise Failure("The demo needs the `demo` extra. In the project's folder: pip install '.[demo]'")
        serve_until_signal(lambda: _serve(port, browser))


def gather(env: "Env") -> tuple["ChannelHandle", list["MemberActor"]]:
    """A server with one channel and its people, of whom the first may manage it."""
    import discord

    server = env.create_guild("Card club")
    managers = server.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    you, *friends = map(env.create_user, PEOPLE)
    people = [server.add_member(you, roles=[managers]), *map(server.add_member, friends)]
    return server.create_text_channel("card-table"), people


async def _serve(port: int | None, browser: bool) -> None:
    import simcord

    from bot.cli.demo_reviews import analyse_in_the_background
    from bot.cli.demo_style import keep_room_for_pictures
    from bot.client import CardBot
    from bot.model.preferences import Preferences
    from bot.runtime.tasks import Tasks

    start_logging("WARNING")
    async with AsyncExitStack() as held:
        folder = held.enter_context(TemporaryDirectory(prefix="ristiseiska-demo-"))
        keep_room_for_pictures(Path(folder))
        # The page redraws only once the bot is at rest, so a pause before each move would show nothing.
        bot = await uninterrupted(CardBot.on(Path(folder, "demo.db"), pause=0))
        held.push_async_callback(bot.store.database.close)
        env = await held.enter_async_context(simcord.run(bot, shard_count=1, settle_timeout=SETTLING_SECONDS))
        held.push_async_callback(bot.close)
        channel, people = gather(env)
        for person in people:
            # A mention that is about to be sent would hold up the page, and there is no phone to notify.
            await bot.store.choices.set_preferences(person.id, Preferences(nudge="never"))
        await env.settle()
        try:
            preview = await held.enter_async_context(
                env.preview(channel, viewers=people, layout="channel", port=port)
            )
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise Failure(
                f"Port {port} is in use or not allowed. Choose another, or leave out --port."
            ) from None
        redrawing = Tasks()
        held.push_async_callback(redrawing.close)
        analyse_in_the_background(bot.app.coach, env, preview, redrawing)
        print(f"The demo is at {preview.url}\n{HOW_TO_PLAY}", flush=True)
        if browser:
            # With a text browser, `open` does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        await asyncio.Event().wait()

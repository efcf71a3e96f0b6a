"""`ristiseiska demo`."""

import asyncio
import sys
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

PEOPLE = ("You", "Friend 1", "Friend 2", "Friend 3")


def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="A free one by default.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play in the browser, against the real bot on a simulated server."""
    if find_spec("simcord") is None:
        sys.exit("error: the demo needs SimCord. In the project's folder, run: pip install '.[demo]'")
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Path(folder, "demo.db"), port, browser))


async def _serve(database: Path, port: int | None, browser: bool) -> None:
    import simcord

    from bot.client import CardBot

    # The page redraws only once the bot is at rest, so a pause before each move would show nothing.
    bot = await CardBot.on(database, pause=0)
    async with simcord.run(bot, shard_count=1, settle_timeout=60) as env:
        try:
            server = env.create_guild("Card club")
            channel = server.create_text_channel("card-table")
            people = [server.add_member(env.create_user(name)) for name in PEOPLE]
            await people[0].slash(channel, "ristiseiska start", computers=3)
            async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                print(f"The demo is at {preview.url}", flush=True)
                if browser:
                    webbrowser.open(preview.url)
                await asyncio.Event().wait()
        finally:
            await bot.close()

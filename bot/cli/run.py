"""`ristiseiska run`."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

from bot.settings import Settings


def run() -> None:
    """Run the bot, and register its slash commands."""
    settings = Settings()
    if settings.discord_token is None:
        sys.exit("error: DISCORD_TOKEN is not set. Put your bot's token in .env, or try `ristiseiska demo`.")
    logging.basicConfig(level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Below INFO these two log whole requests and statements, with hands and tokens in them.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    asyncio.run(_serve(settings, settings.discord_token.get_secret_value()))


async def _serve(settings: Settings, token: str) -> None:
    import discord
    from discord.gateway import DiscordWebSocket
    from yarl import URL

    from bot.client import CardBot
    from bot.store.schema import UnusableDatabase

    if settings.discord_api_url:
        base = URL(settings.discord_api_url)
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
        DiscordWebSocket.DEFAULT_GATEWAY = base.origin().with_scheme(
            "wss" if base.scheme == "https" else "ws"
        )
    try:
        bot = await CardBot.on(settings.database_path, settings.move_pause_seconds)
    except UnusableDatabase as error:
        sys.exit(f"error: {error}")
    serving = asyncio.current_task()
    assert serving is not None
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    try:
        async with bot:
            await bot.start(token)
    except asyncio.CancelledError:
        pass
    except discord.LoginFailure:
        sys.exit(
            "error: Discord refused DISCORD_TOKEN. Reset the token on the bot's page and put the new one in .env."
        )

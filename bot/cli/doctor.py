"""`ristiseiska doctor`: what stands between these settings and a running bot. It changes nothing."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import typer

from bot.cli.failure import Failure
from bot.cli.logs import start_logging
from bot.settings import BadSettings, Settings, load_settings
from bot.store import schema

LITTLE_ROOM = 20 * 10**6


class Finding(NamedTuple):
    sound: bool
    subject: str
    text: str


def doctor() -> None:
    """Check the settings, the database and the token, and print the invite link."""
    start_logging("CRITICAL")
    if not asyncio.run(_report()):
        raise typer.Exit(1)


async def _report() -> bool:
    well = True
    async for sound, subject, text in _findings():
        print(f"{'ok' if sound else 'FAULT':5} {subject}: {text}", flush=True)
        well &= sound
    return well


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except BadSettings as error:
        for fault in error.faults:
            yield Finding(False, "Settings", fault)
        yield Finding(False, "Database and token", "not checked until the settings are mended")
        return
    file = Path(".env").resolve()
    sources = f"the environment and {file}" if file.is_file() else f"the environment; there is no {file}"
    yield Finding(True, "Settings", f"read from {sources}")
    yield await _database(settings.database_path)
    async for finding in _application(settings):
        yield finding


async def _database(path: Path) -> Finding:
    try:
        version = await schema.inspect(path)
        path = path.resolve()
        folder = next(parent for parent in path.parents if parent.exists())
        free = shutil.disk_usage(folder).free
    except schema.UnusableDatabase as error:
        return Finding(False, "Database", str(error))
    except OSError as error:
        return Finding(False, "Database", f"{path} is out of reach ({error.strerror}). Check DATABASE_PATH.")
    if not folder.is_dir():
        return Finding(False, "Database", f"{folder} is a file, not a folder. Check DATABASE_PATH.")
    for place in (folder, path):
        if place.exists() and not os.access(place, os.W_OK):
            return Finding(False, "Database", f"This user cannot write to {place}. Check its owner and mode.")
    if free < LITTLE_ROOM:
        return Finding(False, "Database", f"The disk of {folder} has {free // 10**6} MB left. Make room.")
    if not version:
        return Finding(True, "Database", f"{path} will be created at the first run")
    older = ", and will be upgraded at the next run" if version < len(schema.migrations()) else ""
    return Finding(True, "Database", f"{path} is sound{older}")


async def _application(settings: Settings) -> AsyncIterator[Finding]:
    import discord

    from bot.cli.login import explained, invite_link, log_in

    try:
        with explained(settings):
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                application = await log_in(client, settings)
    except Failure as error:
        yield Finding(False, "Token", str(error))
        return
    yield Finding(True, "Token", f"accepted for {application.name}")
    if application.interactions_endpoint_url:
        mend = 'Commands go to a web address, not to the bot. Clear "Interactions Endpoint URL" on its page.'
        yield Finding(False, "Application", mend)
    if application.bot_require_code_grant:
        mend = 'The invite link will not work. Turn off "Requires OAuth2 Code Grant" on the Bot page.'
        yield Finding(False, "Application", mend)
    yield Finding(True, "Invite link", invite_link(application.id))

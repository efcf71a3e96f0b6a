"""Tournaments: announcing one, taking part, and running it."""

from bot.commands.tournament import announcing, organising, taking_part  # noqa: F401

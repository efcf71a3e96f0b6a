"""The card club: standings, history, and what people and servers choose."""

from bot.commands.club import leaderboard, moderation, preferences, records, settings

__all__ = ["leaderboard", "moderation", "preferences", "records", "settings"]

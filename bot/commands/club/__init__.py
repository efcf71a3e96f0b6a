"""The card club: standings, history, and what people and servers choose."""

from bot.commands.club import leaderboard, preferences, records, settings

__all__ = ["leaderboard", "preferences", "records", "settings"]

"""The card club: standings, history, and what people and servers choose."""

from bot.commands.club import leaderboard

__all__ = ["leaderboard"]

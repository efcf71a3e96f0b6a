"""Slash commands and buttons: parse, call, answer. Importing a module here registers its handlers."""

from bot.commands import hand, lobby, review, rules, start, table

__all__ = ["hand", "lobby", "review", "rules", "start", "table"]

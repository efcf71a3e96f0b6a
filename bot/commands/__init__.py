"""Slash commands and buttons: parse, call, answer. Importing a module here registers its handlers."""

from bot.commands import club, hand, lobby, more, review, rules, start, table

__all__ = ["club", "hand", "lobby", "more", "review", "rules", "start", "table"]

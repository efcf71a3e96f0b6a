"""Slash commands and buttons: parse, call, answer. Importing a module here registers its handlers."""

from bot.commands import club, hand, lobby, review, rules, start, table

__all__ = ["club", "hand", "lobby", "review", "rules", "start", "table"]

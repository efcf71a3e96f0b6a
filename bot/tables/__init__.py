"""Lobbies, seats, clocks and computers' turns. Nothing here knows of Discord."""

"""One module to a game: its table as a seat or a spectator sees it."""

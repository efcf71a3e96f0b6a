"""The card club: standings, history, and what people and servers choose."""

"""Tournaments: a listener on the room, which seats tables and scores them. It knows nothing of Discord."""

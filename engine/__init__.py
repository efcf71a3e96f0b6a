"""The rules of both games: no Discord, database, clock, global randomness or display text."""

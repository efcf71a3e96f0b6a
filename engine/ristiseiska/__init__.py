"""Ristiseiska: build each suit outward from its seven."""

"""Ristiseiska on a screen."""

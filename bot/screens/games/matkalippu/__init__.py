"""Matkalippu on a screen."""

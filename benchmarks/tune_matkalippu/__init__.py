"""Fitting Matkalippu's weights. `__main__.py` says how to run it."""

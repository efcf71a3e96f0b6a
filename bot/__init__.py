"""The Discord bot and its command line."""

import engine  # noqa: F401 (it keeps this package's released import paths working too)

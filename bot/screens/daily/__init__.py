"""The daily deal's screens. None is given a card."""

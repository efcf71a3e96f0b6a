"""The values that the rest of the bot passes around. All of them are immutable."""

"""The boards and the history of matches, all derived from the stored tables."""

"""What `doctor` finds, and its trial of a channel."""

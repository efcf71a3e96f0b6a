"""Getting screens to Discord: sending, editing, coalescing and repairing messages."""

"""A scene in, a screen out. Nothing here sends anything or sees a hidden card."""

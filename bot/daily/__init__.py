"""The daily deal: drawing it, each person's one try, its par and the end of its day."""

"""The computer players. The rules never import them."""

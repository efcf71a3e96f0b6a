"""Matkalippu: bid for at least six of nine tricks."""

"""Moved to game_py/shelf.py."""

from game_py.shelf import is_count, section

__all__ = ["is_count", "section"]

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Told what is being worked on, such as "Pictures", how many are done, and how many there are."""

"""A game as data: its shape, its options and limits, its checks, and what is worked out from it."""

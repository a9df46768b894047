"""A game as data: its format, its checks, and the page that it makes together with a player."""

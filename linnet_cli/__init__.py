"""Pack a game of pairs into one HTML file."""

__version__ = "1.0.0"

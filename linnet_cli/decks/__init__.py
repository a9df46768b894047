"""Decks: the built-in ones, and those read from a word list or a folder of pictures."""

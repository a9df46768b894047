"""Emoji as pictures: finding one for a word, and decks of them to start from."""

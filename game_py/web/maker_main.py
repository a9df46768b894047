"""Starts the maker."""

from game_py.web.maker.root import MakerRoot

MakerRoot().start()

"""Starts the maker."""

from game_py.web.maker.frame import Frame

Frame().start()

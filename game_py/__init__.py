"""The game. Every module runs under Brython, and all outside `web` under CPython too."""

"""Starts the classic table."""

from game_py.classic import Classic
from game_py.web.events import Controls
from game_py.web.screen import PageScreen
from game_py.web.world import BrowserClock, BrowserHost, read_document

document = read_document()
if document:
    screen = PageScreen()
    Controls(Classic(document, screen, BrowserClock(), BrowserHost()), screen).start()

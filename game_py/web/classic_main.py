"""Starts the classic table."""

from game_py.presenter import Presenter
from game_py.web.events import Controls
from game_py.web.screen import PageScreen
from game_py.web.world import BrowserClock, BrowserHost, read_document

document = read_document()
if document:
    screen = PageScreen()
    Controls(Presenter(document, screen, BrowserClock(), BrowserHost()), screen).start()

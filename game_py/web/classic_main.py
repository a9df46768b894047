"""Starts the classic table."""

from game_py.presenter import Presenter
from game_py.web.events import run
from game_py.web.screen import PageScreen
from game_py.web.world import BrowserClock, BrowserHost, read_config

screen = PageScreen()
run(Presenter(read_config(), screen, BrowserClock(), BrowserHost()), screen)

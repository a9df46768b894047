"""Starts home."""

from collections.abc import Callable
from typing import Any

from browser import document
from javascript import JSON

from game_py.home.home import Home
from game_py.plumbing import from_json, imported, to_json
from game_py.ports import Json
from game_py.schema import Document, Tree
from game_py.web.home_world import BrowserSite, chosen_in_this_tab
from game_py.web.parlour_world import BrowserStorage
from game_py.web.world import BrowserClock, BrowserHost, bridge
from game_py.words import Words


class HomePage:
    def set_text(self, element_id: str, text: str) -> None:
        bridge.setText(element_id, text)

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        bridge.setAttribute(element_id, name, False if value is None else value)

    def show(self, element_id: str, visible: bool) -> None:
        bridge.setAttribute(element_id, "hidden", False if visible else "")

    def focus(self, element_id: str) -> None:
        bridge.focusById(element_id, False)

    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None:
        bridge.home.fill(element_id, to_json(trees))

    def show_dialog(self, element_id: str, is_open: bool) -> None:
        bridge.showDialog(element_id, is_open)

    def field(self, element_id: str) -> str:
        typed: str = bridge.field(element_id)
        return typed

    def set_field(self, element_id: str, text: str) -> None:
        document.getElementById(element_id).value = text


class LateOpener:
    """Its program is fetched only once home is ready."""

    def link(self, link: str, use: Callable[[Document], None], refuse: Callable[[str], None]) -> None:
        self._with(lambda opener: opener.link(link, use, refuse))

    def page(self, found: Json, use: Callable[[Document], None], refuse: Callable[[str], None]) -> None:
        self._with(lambda opener: opener.page(found, use, refuse))

    def play(self, document: Document) -> None:
        self._with(lambda opener: opener.play(document))

    def _with(self, action: Callable[[Any], None]) -> None:
        bridge.site.withOpener(lambda: action(imported("game_py.web.link_main:SiteOpener")()))


def start() -> None:
    language = JSON.parse(bridge.home.language)
    words = Words(language["words"], language["locale"])
    home = Home(
        BrowserStorage(), HomePage(), words, BrowserClock(), BrowserSite(), LateOpener(), BrowserHost().random_seed
    )
    bridge.who.listen(home.press, lambda: home.who.current)
    bridge.home.listen(home.press, lambda: home.arrive(chosen_in_this_tab()), home.draw)
    bridge.home.takeFiles(lambda found: home.open_page(from_json(found)), home.open_saved, home.refuse)
    home.say_why(bridge.home.fault)
    home.arrive(chosen_in_this_tab())
    bridge.ready()
    BrowserClock().after(0, home.check_storage)
    bridge.home.offerEarlierLinks(lambda fields, done: home.take_earlier_links(from_json(fields), done))


start()

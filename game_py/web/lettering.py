"""Writes words and attributes on the page, by element id. It keeps nothing, so anyone may make one."""

from game_py.web.world import bridge


class PageLettering:
    def set_text(self, element_id: str, text: str) -> None:
        bridge.setText(element_id, text)

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        bridge.setAttribute(element_id, name, False if value is None else value)

    def set_sentences(self, element_id: str, text: str) -> None:
        bridge.setSentences(element_id, text)

    def announce(self, text: str) -> None:
        bridge.announce(text)

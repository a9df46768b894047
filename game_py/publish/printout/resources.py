"""The shape of what a printout is made from. Types only: never packed."""

from typing import TypedDict

from game_py.document.resources import Font


class PrintResources(TypedDict):
    version: str
    template: str
    icon: str
    style: str
    fonts: dict[str, Font]  # The player's "sans" and "sans-latin".
    widths: list[int]  # Of each of the letters of "sans-latin", in thousandths of an em.
    notices: str

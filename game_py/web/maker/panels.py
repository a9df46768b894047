"""The maker's panels, and the others that each is handed. None is imported until it is needed."""

from collections.abc import Callable
from typing import Any

from game_py.web.maker.desk import Desk
from game_py.web.maker.panel import Panel


def new_panel(name: str, desk: Desk, panel: Callable[[str], Any]) -> Panel:
    """A panel is handed only those above it here, so none can need another that needs it."""
    if name == "table":
        from game_py.web.maker.table import TablePanel

        return TablePanel(desk)
    if name == "menu":
        from game_py.web.maker.row_menu import MenuPanel

        return MenuPanel(desk, panel("table"))
    if name == "tools":
        from game_py.web.maker.tools import ToolsPanel

        return ToolsPanel(desk)
    if name == "preview":
        from game_py.web.maker.preview import PreviewPanel

        return PreviewPanel(desk)
    if name == "reading":
        from game_py.web.maker.reading import ReadingPanel

        return ReadingPanel(desk)
    if name == "look":
        from game_py.web.maker.look import LookPanel

        return LookPanel(desk, panel("reading"))
    if name == "list":
        from game_py.web.maker.list_box import ListPanel

        return ListPanel(desk, panel("table"))
    if name == "drafts":
        from game_py.web.maker.drafts import DraftsPanel

        return DraftsPanel(desk, panel("reading"))
    if name == "files":
        from game_py.web.maker.files import FilesPanel

        return FilesPanel(desk, panel("reading"), panel("table"), panel("list"), panel("drafts"))
    if name == "card":
        from game_py.web.maker.card import CardPanel

        return CardPanel(desk, panel("reading"), panel("files"))
    if name == "drops":
        from game_py.web.maker.drops import DropsPanel

        return DropsPanel(desk, panel("reading"), panel("list"), panel("files"), panel("card"), panel("drafts"))
    if name == "suggest":
        from game_py.web.maker.suggest import SuggestPanel

        return SuggestPanel(desk)
    if name == "voice":
        from game_py.web.maker.voice import VoicePanel

        panel("look")  # It draws the languages, which this sheet shows too.
        return VoicePanel(desk)
    if name == "starters":
        from game_py.web.maker.starters import StartersPanel

        return StartersPanel(desk, panel("table"))
    if name == "finish":
        from game_py.web.maker.finish import FinishPanel

        return FinishPanel(desk, panel("reading"), panel("table"), panel("list"))
    if name == "share":
        from game_py.web.maker.share import SharePanel

        return SharePanel(desk, panel("finish"))
    if name == "give":
        from game_py.web.maker.give import GivePanel

        return GivePanel(desk, panel("finish"))
    if name == "class":
        from game_py.web.maker.class_view import ClassPanel

        return ClassPanel(desk, panel("drafts"))
    raise KeyError(name)

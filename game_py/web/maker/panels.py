"""The panels that are loaded on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game_py.web.maker.frame import Frame
    from game_py.web.maker.panel import Panel


def new_panel(name: str, frame: Frame) -> Panel:
    if name == "preview":
        from game_py.web.maker.preview import Preview

        return Preview(frame)
    if name == "list":
        from game_py.web.maker.list_box import ListBox

        return ListBox(frame)
    if name == "files":
        from game_py.web.maker.files import Files

        return Files(frame)
    if name == "card":
        from game_py.web.maker.card import CardSheet

        return CardSheet(frame)
    if name == "look":
        from game_py.web.maker.look import Look

        return Look(frame)
    if name == "share":
        from game_py.web.maker.share import Share

        return Share(frame)
    from game_py.web.maker.drafts import Drafts

    return Drafts(frame)

"""A printout at one go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.publish.printout.job import PrintChoices, PrintJob

if TYPE_CHECKING:
    from game_py.document.kit import Language
    from game_py.document.schema import Document
    from game_py.publish.printout.kit import PrintKit
    from game_py.publish.printout.layout import Layout

_small: list[str] = []


def printout(kit: PrintKit, document: Document, language: Language, paper: str, card_mm: float, backs: bool) -> str:
    job = PrintJob(kit, document, language, PrintChoices(paper, card_mm, backs))
    page = job.page()
    _small[:] = job.small_print
    return page


def small_print(kit: PrintKit, document: Document, layout: Layout) -> list[str]:
    return _small

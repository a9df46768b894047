"""A draft for a gradebook, for paper or for a web page, by the packer's own writers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.maker.publish import file_name, game_document, language_of
from game_py.plumbing import zip_base64
from game_py.publish.page import assemble, page_title
from game_py.publish.printout.layout import Layout
from game_py.publish.printout.page import printout, small_print
from game_py.publish.scorm.package import scorm_files
from game_py.publish.snippet import iframe

if TYPE_CHECKING:
    from game_py.maker.draft import Draft
    from game_py.maker.ports import MakerKit


def scorm_package(draft: Draft, kit: MakerKit) -> str:
    """In base64. Only the parlour keeps a score."""
    document = game_document(draft.with_option("edition", "parlour"), kit)
    return zip_base64(scorm_files(kit.player(), document, language_of(draft, kit)))


def cards_to_print(draft: Draft, kit: MakerKit, paper: str, card_mm: float, backs: bool) -> tuple[str, list[str]]:
    """The page, and the texts that are hard to read on it."""
    print_kit, document = kit.print_kit(), game_document(draft, kit)
    page = printout(print_kit, document, language_of(draft, kit), paper, card_mm, backs)
    return page, small_print(print_kit, document, Layout(paper, card_mm))


def embed_code(draft: Draft, kit: MakerKit, inline: bool) -> str:
    document = game_document(draft, kit)
    source = ("srcdoc", assemble(kit.player(), document)) if inline else ("src", file_name(draft, ".html"))
    return iframe(document["options"]["edition"], page_title(document), source, False)

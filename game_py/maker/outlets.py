"""A draft for a gradebook, for paper or for a web page, by the packer's own writers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.lists.spreadsheet import deck_csv
from game_py.maker.publish import file_name, game_document, game_of, language_of, shortened
from game_py.plumbing import zip_base64
from game_py.publish.page import assemble, page_title
from game_py.publish.printout.job import PrintChoices, PrintJob
from game_py.publish.scorm.package import scorm_files
from game_py.publish.snippet import iframe

if TYPE_CHECKING:
    from game_py.maker.draft import Draft
    from game_py.maker.ports import MakerKit

ROWS_FOR_A_TITLE = 30  # A frame that only names its game needs no more of it.


def scorm_package(draft: Draft, kit: MakerKit) -> str:
    """In base64. Only the parlour keeps a score."""
    document = game_document(draft.with_option("edition", "parlour"), kit)
    return zip_base64(scorm_files(kit.player(), document, language_of(draft, kit)))


def print_job(draft: Draft, kit: MakerKit, choices: PrintChoices) -> PrintJob:
    return PrintJob(kit.print_kit(), game_document(draft, kit), language_of(draft, kit), choices)


def spreadsheet(draft: Draft, kit: MakerKit) -> str:
    game = game_of(draft, kit)
    return deck_csv(game.pairs, game.units, game.options["deck_languages"])


def embed_code(draft: Draft, kit: MakerKit, inline: bool) -> str:
    document = game_document(draft if inline else shortened(draft, ROWS_FOR_A_TITLE), kit)
    source = ("srcdoc", assemble(kit.player(), document)) if inline else ("src", file_name(draft, ".html"))
    return iframe(document["options"]["edition"], page_title(document), source, False)

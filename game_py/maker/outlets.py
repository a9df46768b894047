"""A draft for a gradebook, for paper or for a web page, by the packer's own writers."""

from game_py.document.schema import Document
from game_py.lists.spreadsheet import deck_csv
from game_py.maker.draft import Draft
from game_py.maker.ports import MakerKit
from game_py.maker.publish import file_name, game_of, language_of
from game_py.plumbing import zip_base64
from game_py.publish.page import assemble, page_title
from game_py.publish.scorm.package import scorm_files
from game_py.publish.snippet import iframe


def scorm_package(document: Document, draft: Draft, kit: MakerKit) -> str:
    """In base64."""
    return zip_base64(scorm_files(kit.player(), document, language_of(draft, kit)))


def spreadsheet(draft: Draft, kit: MakerKit) -> str:
    game = game_of(draft, kit)
    return deck_csv(game.pairs, game.units, game.options["deck_languages"])


def embed_code(document: Document, draft: Draft, kit: MakerKit, inline: bool) -> str:
    source = ("srcdoc", assemble(kit.player(), document)) if inline else ("src", file_name(draft, ".html"))
    return iframe(document["options"]["edition"], page_title(document), source, False)

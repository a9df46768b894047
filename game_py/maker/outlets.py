"""A draft for a gradebook, for paper or for a web page, by the packer's own writers."""

from game_py.lists.spreadsheet import deck_csv
from game_py.maker.draft import Draft
from game_py.maker.ports import MakerKit
from game_py.maker.publish import file_name, game_of, language_of
from game_py.plumbing import zip_base64
from game_py.publish.page import assemble, page_title
from game_py.publish.scorm.package import scorm_files
from game_py.publish.snippet import iframe
from game_py.schema import Document


def scorm_package(document: Document, draft: Draft, resources: MakerKit) -> str:
    """In base64."""
    return zip_base64(scorm_files(resources.player(), document, language_of(draft, resources)))


def spreadsheet(draft: Draft, resources: MakerKit) -> str:
    game = game_of(draft, resources)
    return deck_csv(game.pairs, game.units, game.options["deck_languages"])


def embed_code(document: Document, draft: Draft, resources: MakerKit, inline: bool) -> str:
    source = ("srcdoc", assemble(resources.player(), document)) if inline else ("src", file_name(draft, ".html"))
    return iframe(document["options"]["edition"], page_title(document), source, False)
